package ground

import (
	"cmp"
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
	"altair/render/internal/paint"
)

const (
	cellPixels = 24 // art pixels along a cell of the rules' terrain
	cellSize   = cellPixels * paint.ArtPixel
	// The grid holds more cells than paint.MaxViewSize needs, and wraps around as the camera moves. Both are powers of two.
	gridColumns, gridRows = 128, 64
	// spreadSteps is how many times a floor is repainted while it replaces another.
	spreadSteps = 12
)

// tileSource gives the rules' tile at a cell. It is nil on a map without terrain.
type tileSource func(image.Point) *data.Tile

// tilesOf is the only place that reads the terrain. The ground follows whenever it gives another tile for a cell.
func tilesOf(w *world.World) tileSource {
	if w.Terrain().Layout == nil {
		return nil
	}
	clock := w.Run.Clock + 2*fixed.Second // water takes a moment to spread, and should show before it slows anyone
	return func(pos image.Point) *data.Tile {
		return w.FloorAt(terrain.Cell{X: int32(pos.X), Y: int32(pos.Y)}, clock)
	}
}

// cell is what is drawn on one cell of the terrain.
type cell struct {
	pos      image.Point
	source   *data.Tile
	tile     *Tile
	solid    bool
	floor    *Tile
	oldFloor *Tile   // the floor that is giving way to it, or nil
	spread   float64 // how far it has, from 0 to 1
	frame    int     // the last on which the cell was updated
	standing standing
	occupied bool // by a body or a pickup
}

// wall is the cell's tile, if it is drawn as a raised mass.
func (c *cell) wall() *Tile {
	if c.solid && c.tile.Wall != nil {
		return c.tile
	}
	return nil
}

func (c *cell) spreadStep() int { return int(c.spread * spreadSteps) }

// cellGrid mirrors the terrain around the camera.
type cellGrid struct {
	cells      [gridRows][gridColumns]cell
	bounds     image.Rectangle
	land       *Land
	frame      int
	hasTerrain bool
	changed    bool // some cell looks different from the frame before
}

// at is meaningful only within the bounds of the latest update.
func (g *cellGrid) at(pos image.Point) *cell {
	return &g.cells[pos.Y&(gridRows-1)][pos.X&(gridColumns-1)]
}

func cellOfPixel(pixel image.Point) image.Point {
	x, _ := floorDivMod(pixel.X, cellPixels)
	y, _ := floorDivMod(pixel.Y, cellPixels)
	return image.Pt(x, y)
}

// forget makes the next update treat each cell as new.
func (g *cellGrid) forget() { g.frame++ }

// update reads the terrain within the bounds.
func (g *cellGrid) update(tiles tileSource, t landscape, bounds image.Rectangle, seconds float64) {
	g.frame++
	g.bounds, g.land, g.hasTerrain, g.changed = bounds, t.Land, tiles != nil, false
	solidsChanged := false
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			solidsChanged = g.updateCell(tiles, image.Pt(x, y), seconds) || solidsChanged
		}
	}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if c := g.at(image.Pt(x, y)); c.solid && (solidsChanged || !c.standing.placed) {
				c.standing.place(t, tiles, c)
			}
		}
	}
}

// updateCell reports whether a solid has come, gone or changed.
func (g *cellGrid) updateCell(tiles tileSource, pos image.Point, seconds float64) bool {
	c := g.at(pos)
	var source *data.Tile
	if tiles != nil {
		source = tiles(pos)
	}
	isNew := c.pos != pos || c.frame != g.frame-1 || c.tile == nil
	c.frame, c.occupied = g.frame, false
	switch {
	case isNew:
		*c = g.newCell(pos, source)
	case source != c.source:
		old := *c
		*c, g.changed = g.newCell(pos, source), true
		if c.floor != old.floor && max(c.floor.SpreadSeconds, old.floor.SpreadSeconds) > 0 {
			c.oldFloor = old.floor
		}
		return c.solid || old.solid
	case c.oldFloor != nil:
		step := c.spreadStep()
		c.spread += seconds / max(c.floor.SpreadSeconds, c.oldFloor.SpreadSeconds)
		g.changed = g.changed || c.spreadStep() != step
		if c.spread >= 1 {
			c.oldFloor, c.spread = nil, 0
		}
	}
	return false
}

func (g *cellGrid) newCell(pos image.Point, source *data.Tile) cell {
	c := cell{pos: pos, source: source, tile: &g.land.looks.plain, frame: g.frame}
	if source != nil {
		c.tile, c.solid = g.land.looks.tileFor(source.Look), source.Solid
	}
	c.floor = cmp.Or(c.tile.floor, g.land.floor)
	return c
}

// cellsAffecting is the cells that the pixels of some patches depend on. A wall's face depends on those far below it.
func cellsAffecting(patches image.Rectangle) image.Rectangle {
	const reach = cellPixels + maxWarp
	first := cellOfPixel(patches.Min.Mul(patchPixels).Sub(image.Pt(reach, reach)))
	last := cellOfPixel(patches.Max.Mul(patchPixels).Add(image.Pt(reach, reach+maxWallHeight)))
	return image.Rectangle{Min: first, Max: last.Add(image.Pt(1, 1))}
}

// signature changes when anything that a patch's pixels depend on does.
func (g *cellGrid) signature(patch image.Point) (hash uint64) {
	const prime = 0x100000001b3
	bounds := cellsAffecting(image.Rectangle{Min: patch, Max: patch.Add(image.Pt(1, 1))})
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c := g.at(image.Pt(x, y))
			state := uint64(c.tile.id) << 8
			if c.oldFloor != nil {
				state += 2 * uint64(1+c.spreadStep())
			}
			if c.solid {
				state++
			}
			hash = (hash ^ state) * prime
		}
	}
	return hash
}
