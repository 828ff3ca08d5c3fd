// Package walledmap draws a walled map: its floor, walls, decorations and objects, in a theme from assets/looks/walls.toml.
//
// A wall's top and face are both painted into the ground, within the wall's own tile. So what looks solid is solid, and a wall can't
// hide anyone.
//
// Start with Renderer. PaintOntoGround colours the ground pixel by pixel. Draw adds what moves or shines: decorations, gates, pickup spots
// and the crystal.
package walledmap

import (
	"cmp"
	"image"
	"slices"

	"altair/data/tilemap"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Renderer draws one map.
type Renderer struct {
	layout
	theme       *Theme
	objects     *Objects
	decorations []decoration
	cover       []tilemap.Cell // the farthest first

	crystal      crystal
	pendingCover []tilemap.Cell // not drawn yet in this frame
}

// RendererFor returns nil for an open map. It reuses last if the map hasn't changed.
func RendererFor(w *world.World, looks *Looks, last *Renderer) *Renderer {
	switch {
	case w.TileMap() == nil:
		return nil
	case last != nil && last.tileMap == w.TileMap():
		return last
	}
	r := &Renderer{layout: newLayout(w.TileMap()), theme: cmp.Or(looks.Look[w.Rules.Maps[w.Run.Map].Look], looks.defaultTheme)}
	r.objects, r.decorations = &looks.Object, r.placeDecorations()
	for cell := range r.cells() {
		if r.tileMap.TileAt(cell) == tilemap.Cover {
			r.cover = append(r.cover, cell)
		}
	}
	return r
}

// BlocksProp reports whether ground props must not be placed at a position. It keeps a margin, since a tall prop would overlap
// the near wall.
func (r *Renderer) BlocksProp(pos paint.Vec) bool {
	const tallest, broadest = 80, 20 // a prop's height in world pixels, and its half width in art pixels
	out := min(r.distanceOutside(r.pixelAt(pos)), r.distanceOutside(r.pixelAt(pos.Up(tallest))))
	inMoat := r.theme.exterior == exteriorMoat && r.distanceOutside(r.pixelAt(pos)) < moatWidth+broadest
	return r.theme.exterior == exteriorRock || out < broadest || inMoat
}

// Draw draws everything flat. Cover and the crystal are left for DrawBehind.
func (r *Renderer) Draw(dc *layer.Context) {
	if dc.IsDark() {
		r.drawCandles(dc)
	}
	for i := range r.decorations {
		if d := &r.decorations[i]; dc.Camera.InView(d.pos, lampRadius) {
			d.draw(dc, r.theme, r.objects)
		}
	}
	if dc.World.Mode().HasWaves() {
		r.drawGates(dc)
	}
	r.drawPickupSpots(dc)
	r.crystal.updateAndDrawBase(dc, r.objects.CrystalBase)
	r.pendingCover = r.cover
}

// DrawBehind draws whatever is farther away than depth and has not been drawn yet.
func (r *Renderer) DrawBehind(dc *layer.Context, depth float64) {
	for ; len(r.pendingCover) > 0; r.pendingCover = r.pendingCover[1:] {
		cell := r.pendingCover[0]
		center := paint.FromFixed(r.tileMap.CellCenter(cell))
		if center.Y >= depth {
			break
		}
		if dc.Camera.InView(center, tileSize) {
			pose := paint.Pose{Pos: center.Up(-tileSize / 2), AnchorBottom: true, Frame: int(cellSeed(cell) >> 40)}
			dc.Bodies.Sprite(r.theme.Cover.Sprite, pose, coverTint)
		}
	}
	r.crystal.drawBehind(dc, r.objects.Crystal.Sprite, depth)
}

// coverTint dims cover, so that it isn't mistaken for a creature.
var coverTint = paint.Color{R: 0.84, G: 0.85, B: 0.86, A: 1}

func cellSeed(cell tilemap.Cell) paint.Seed {
	return noiseCells.Derive(int(cell.X)).Derive(int(cell.Y))
}

const lampRadius = 170

// decoration is a purely cosmetic object on a wall or the floor.
type decoration struct {
	kind decorationKind
	pos  paint.Vec
	seed paint.Seed
	team int // whose side of the map it is on
}

type decorationKind uint8

const (
	wallLamp decorationKind = iota
	postLamp
	banner
	flag
	ornament
	litter
)

// placeDecorations places each kind of decoration wherever there is room, so that any map is decorated evenly.
func (r *Renderer) placeDecorations() (decorations []decoration) {
	const clearMiddle = 75 // art pixels; keeps litter off the centre mosaic
	isFace := func(pos image.Point) bool {
		return r.kindAt(pos, 0, 0) == tileWall && r.kindAt(pos, 0, tilePixels) == tileOpen
	}
	isTop := func(pos image.Point) bool { return r.isWallTop(pos, 0, 0) && !isFace(pos) }
	isBare := func(pos image.Point) bool {
		return r.kindAt(pos, 0, 0) == tileOpen && pixelNoise(pos) < 0.22 && r.offsetFromCenter(pos).Len() > clearMiddle
	}
	cells := slices.SortedFunc(r.cells(), func(a, b tilemap.Cell) int { return cmp.Compare(cellSeed(a), cellSeed(b)) })
	for _, rule := range [...]struct {
		kind, rival decorationKind
		suits       func(image.Point) bool
		apart       float64 // minimum distance in tiles from decorations of either kind
	}{
		{wallLamp, postLamp, isFace, 4.9}, {postLamp, wallLamp, isTop, 5.5},
		{banner, flag, isFace, 3.5}, {flag, banner, isTop, 4.5},
		{ornament, ornament, isFace, 1.5}, {litter, litter, isBare, 1},
	} {
		for _, cell := range cells {
			pos := paint.FromFixed(r.tileMap.CellCenter(cell))
			crowds := func(d decoration) bool {
				return d.pos == pos || (d.kind == rule.kind || d.kind == rule.rival) && d.pos.Sub(pos).Len() < rule.apart*tileSize
			}
			team, owned := r.nearestTeam(pos)
			if rule.suits(r.pixelAt(pos)) && (owned || rule.kind != banner && rule.kind != flag) && !slices.ContainsFunc(decorations, crowds) {
				decorations = append(decorations, decoration{rule.kind, pos, cellSeed(cell), team})
			}
		}
	}
	return decorations
}

// nearestTeam returns the team whose start points are nearer, and whether they are much nearer.
func (r *Renderer) nearestTeam(pos paint.Vec) (team int, owned bool) {
	const side = tilemap.StartCount / 2
	var distances [2]float64
	for i, start := range r.tileMap.Starts {
		distances[i/side] += paint.FromFixed(start).Sub(pos).Len()
	}
	if distances[1] < distances[0] {
		team = 1
	}
	return team, 1.8*distances[team] < distances[1-team]
}

func (d *decoration) draw(dc *layer.Context, t *Theme, objects *Objects) {
	onFace := paint.Pose{Pos: d.pos.Up(-12), Frame: int(d.seed >> 40)}
	switch d.kind {
	case wallLamp:
		d.drawLamp(dc, t.WallLamp.Sprite, d.pos.Up(-6), t.Glow.FixedPart())
	case postLamp:
		d.drawLamp(dc, t.PostLamp.Sprite, d.pos.Up(14), t.Glow.FixedPart())
	case banner:
		dc.Floor.Sprite(objects.Banner.Sprite, onFace, d.bannerColor(dc, t))
	case flag:
		pose := paint.Pose{Pos: d.pos.Add(paint.XY(12, -22)), Frame: onFace.Frame + int(dc.Time*5)}
		dc.Floor.Sprite(objects.Flag.Sprite, pose, d.bannerColor(dc, t))
	case ornament:
		dc.Floor.Sprite(t.Ornament.Sprite, onFace, paint.White.Fade(0.8))
	case litter:
		onFace.Pos = d.pos.Add(paint.XY(d.seed.SignedFloat(0), d.seed.SignedFloat(1)).Mul(12))
		dc.Floor.Sprite(t.Litter[d.seed>>8%paint.Seed(len(t.Litter))].Sprite, onFace, paint.White.Fade(0.45))
	}
}

// bannerColor is transparent if there are no banners.
func (d *decoration) bannerColor(dc *layer.Context, t *Theme) paint.Color {
	switch {
	case dc.World.Mode().Teams == 2:
		return paint.FromRGBA(dc.Palette.TeamColor(d.team))
	case t.AlwaysHasBanners:
		return paint.Gold.Mix(paint.Black, 0.35)
	}
	return paint.Transparent
}

// drawLamp draws nothing in darkness, where a flame that gave no light would mislead.
func (d *decoration) drawLamp(dc *layer.Context, sprite *atlas.Sprite, pos paint.Vec, glow paint.Color) {
	if dc.IsDark() {
		return
	}
	flicker := dc.FlameBrightness(d.seed)
	dc.Floor.Glow(pos.Up(-14), 90, glow.Additive(0.13*flicker))
	dc.Floor.Sprite(sprite, paint.Pose{Pos: pos, Frame: int(d.seed>>40) + int(dc.Time*7)}, paint.White)
	dc.Floor.Glow(pos.Up(4), 22, glow.Additive(0.3*flicker))
	dc.AddLight(pos.Up(-14), lampRadius, glow, 0.85*flicker)
}

// drawCandles lights the orb spots in darkness, so that a map's author can choose which places are always lit.
func (r *Renderer) drawCandles(dc *layer.Context) {
	for i, spot := range r.tileMap.PickupSpots {
		if pos := paint.FromFixed(spot.Pos); spot.IsOrb {
			dc.AddBeaconLight(pos, paint.Gold.Mix(paint.Orange, 0.4))
			dc.Floor.Glow(pos, 70, paint.Orange.Additive(0.2))
			dc.Floor.Sprite(r.objects.Candles.Sprite, paint.Pose{Pos: pos, Frame: i + int(dc.Time*6)}, paint.White)
		}
	}
}
