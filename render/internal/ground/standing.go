package ground

import (
	"image"
	"math"

	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// standing is the sprite on a solid cell. That of a block of cells belongs to the one at its top left.
type standing struct {
	placed bool
	sprite *atlas.Sprite // may be nil
	frame  int
	size   image.Point // in cells
	onFace bool        // it is an ornament on a wall
	faded  float64     // from 0 to 1
}

func (t landscape) cellSeed(pos image.Point) paint.Seed {
	return t.seed.Derive(noiseCells).Derive(pos.X).Derive(pos.Y)
}

// place picks the sprite of a solid cell. A cell that its look leaves bare gets the default one, so that it is never invisible.
func (s *standing) place(t landscape, tiles tileSource, c *cell) {
	seed, tile := t.cellSeed(c.pos), c.tile
	same := func(pos image.Point) bool {
		other := tiles(pos)
		return other.Solid && other.Look == c.source.Look
	}
	*s = standing{placed: true, frame: int(seed >> 40), size: image.Pt(1, 1), faded: s.faded}
	pick := func(from []look.Sprite) *atlas.Sprite { return pickByFraction(from, seed.Float(0)).Sprite }
	switch size := image.Pt(tile.Size[0], tile.Size[1]); {
	case tile.Wall != nil:
		wall, isFoot := tile.Wall, !tiles(c.pos.Add(image.Pt(0, 1))).Solid
		_, phase := floorDivMod(c.pos.X, wall.OrnamentEvery)
		isMidRow, isTop := isFilled(same, c.pos.Sub(image.Pt(1, 0)), image.Pt(3, 1)), isFilled(same, c.pos, image.Pt(1, 2+wall.Height/cellPixels))
		if isFoot && isMidRow && phase == 0 && len(wall.Ornaments) > 0 {
			s.sprite, s.onFace = pick(wall.Ornaments), true
		} else if isTop && len(tile.Sprites) > 0 && seed.Float(1) < wall.SpriteChance {
			s.sprite = pick(tile.Sprites)
		}
	case tile.Joined != nil:
		s.sprite, s.frame = tile.Joined.Sprite, joinedFrame(same, c.pos)
	case len(tile.Leftovers) > 0 && !isInBlock(same, c.pos, size):
		s.sprite = pick(tile.Leftovers)
	case len(tile.Sprites) == 0 || !isInBlock(same, c.pos, size):
		s.sprite = pick(t.looks.defaultSolid.Sprites)
	case blockCorner(same, c.pos, size) == c.pos:
		s.sprite, s.size = pick(tile.Sprites), size
	}
}

// joinedFrame has a bit for each neighbour of the same look: east, west, south and north, from the lowest. Frames wrap around, so
// a sprite with four ignores the last two.
func joinedFrame(same func(image.Point) bool, pos image.Point) (frame int) {
	for bit, side := range [...]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		if same(pos.Add(side)) {
			frame |= 1 << bit
		}
	}
	return frame
}

// blockCorner is the top left of the block that a cell is in, if blocks are laid from the top left of its run.
func blockCorner(same func(image.Point) bool, pos, size image.Point) image.Point {
	const longestRun = 16 // an endless one is divided from the world's origin instead
	offset := func(step image.Point, length, coordinate int) int {
		for run := range longestRun {
			if !same(pos.Sub(step.Mul(run + 1))) {
				return run % length
			}
		}
		_, rest := floorDivMod(coordinate, length)
		return rest
	}
	if size == image.Pt(1, 1) {
		return pos
	}
	return pos.Sub(image.Pt(offset(image.Pt(1, 0), size.X, pos.X), offset(image.Pt(0, 1), size.Y, pos.Y)))
}

// isInBlock reports whether a whole block covers a cell.
func isInBlock(same func(image.Point) bool, pos, size image.Point) bool {
	corner := blockCorner(same, pos, size)
	return isFilled(same, corner, size) && blockCorner(same, corner, size) == corner
}

func isFilled(same func(image.Point) bool, corner, size image.Point) bool {
	for i := range size.X * size.Y {
		if !same(corner.Add(image.Pt(i%size.X, i/size.X))) {
			return false
		}
	}
	return true
}

// markOccupied notes the cells that hold something which scenery must not hide.
func (g *cellGrid) markOccupied(dc *layer.Context) {
	mark := func(pos paint.Vec) {
		if at := image.Pt(int(math.Floor(pos.X/cellSize)), int(math.Floor(pos.Y/cellSize))); at.In(g.bounds) {
			g.at(at).occupied = true
		}
	}
	w := dc.World
	for i := range w.Enemies {
		if !w.Enemies[i].Hidden {
			mark(paint.FromFixed(w.Enemies[i].Pos))
		}
	}
	for i := range w.Pickups {
		mark(paint.FromFixed(w.Pickups[i].Pos))
	}
	for id := range w.SeatsOnMap().All() {
		mark(dc.HeroDrawPos(id))
	}
}

// hidesSomething reports whether a cell that the upper part of a sprite overlaps is occupied.
func (g *cellGrid) hidesSomething(c *cell) bool {
	const slack = 10 // art pixels that a sprite may stick out without hiding much
	s := &c.standing
	extra := s.sprite.OpaqueBounds.Size().Sub(s.size.Mul(cellPixels))
	up, side := (extra.Y+cellPixels-slack-1)/cellPixels, max((extra.X/2+cellPixels-slack-1)/cellPixels, 0)
	for y := c.pos.Y - up; y < c.pos.Y; y++ {
		for x := c.pos.X - side; x < c.pos.X+s.size.X+side; x++ {
			if g.at(image.Pt(x, y)).occupied {
				return true
			}
		}
	}
	return false
}

// drawCells draws the flat sprites of the cells in view, and queues the standing ones.
func (g *Ground) drawCells(dc *layer.Context) {
	g.cells.markOccupied(dc)
	bounds := g.cells.bounds
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c := g.cells.at(image.Pt(x, y))
			if len(c.tile.Decals) > 0 {
				g.drawDecal(dc, c)
			}
			if c.standing.sprite != nil {
				g.queueStanding(dc, c)
			}
		}
	}
}

// lightReach is how far outside the view a lamp still counts.
const lightReach = 130

func (g *Ground) drawDecal(dc *layer.Context, c *cell) {
	seed := g.landscape.cellSeed(c.pos)
	sprite := pickByFraction(c.tile.Decals, seed.Float(2)).Sprite
	foot := paint.FromPoint(c.pos.Mul(cellPixels).Add(image.Pt(cellPixels/2, (cellPixels+sprite.Size.Y)/2))).Mul(paint.ArtPixel)
	if dc.Camera.InView(foot, lightReach) {
		decal := flatProp{prop{sprite, foot, seed | 1}, 0.85, c.tile.FPS} // an odd seed is not mirrored
		decal.draw(dc, g.landscape.looks.lamps[sprite])
	}
}

func (g *Ground) queueStanding(dc *layer.Context, c *cell) {
	const fadeRate, fadedOpacity = 7, 0.42
	s, corner := &c.standing, paint.FromPoint(c.pos).Mul(cellSize)
	p := prop{s.sprite, corner.Add(paint.XY(float64(s.size.X)/2, float64(s.size.Y)).Mul(cellSize)), g.landscape.cellSeed(c.pos) | 1}
	if !dc.Camera.InView(p.foot.Up(float64(s.sprite.Size.Y)), float64(max(s.sprite.Size.X, s.sprite.Size.Y, lightReach))) {
		return
	}
	if s.onFace {
		ornament := flatProp{p, 1, c.tile.FPS}
		ornament.draw(dc, g.landscape.looks.lamps[s.sprite])
		return
	}
	target := 0.0
	if g.cells.hidesSomething(c) {
		target = 1
	}
	if s.faded = paint.Approach(s.faded, target, fadeRate, dc.Delta); s.faded < 0.01 && target == 0 {
		s.faded = 0
	}
	// It is sorted by its back row, so whatever stands beside it or flies over it is drawn in front.
	tall := tallProp{
		prop: p, frame: s.frame, depth: corner.Y + cellSize/2, tint: solidTint,
		opacity: 1 - (1-fadedOpacity)*s.faded, base: s.size.Y * cellPixels,
	}
	if c.tile.Joined == nil {
		tall.fps = c.tile.FPS
	}
	g.tallProps = append(g.tallProps, tall)
}
