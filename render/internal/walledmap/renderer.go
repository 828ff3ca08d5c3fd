// Package walledmap draws a walled map: its floor and walls, and all that is built or laid out there.
//
// A wall's top and face both lie within its own tile, and are painted into the ground. What looks
// solid therefore is, and no wall can hide anyone.
//
// Start with Site. PaintOver colours the ground pixel by pixel, from a plan of the grid and a theme.
// Draw adds what moves or shines: fittings, gates, prizes and the crystal.
package walledmap

import (
	"cmp"

	"altair/data/tilemap"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Renderer is the look of one floor.
type Renderer struct {
	layout
	theme       *Theme
	decorations []decoration
	cover       []tilemap.Cell // the farthest first

	crystal      crystal
	pendingCover []tilemap.Cell // of the cover, in this frame
}

// RendererFor is the world's site, or nil on open land. It keeps the last one if that still fits.
func RendererFor(w *world.World, looks *Looks, last *Renderer) *Renderer {
	switch {
	case w.TileMap() == nil:
		return nil
	case last != nil && last.tileMap == w.TileMap():
		return last
	}
	r := &Renderer{layout: newLayout(w.TileMap()), theme: cmp.Or(looks.Look[w.Rules.Maps[w.Run.Map].Look], looks.defaultTheme)}
	r.decorations = r.placeDecorations()
	for cell := range r.cells() {
		if r.tileMap.TileAt(cell) == tilemap.Cover {
			r.cover = append(r.cover, cell)
		}
	}
	return r
}

// BlocksProp reports whether the land's props must keep away from a place. The tallest would reach
// over the near wall from some way off.
func (r *Renderer) BlocksProp(pos paint.Vec) bool {
	const tallest, broadest = 80, 20 // in world pixels, and in art pixels from its foot
	out := min(r.distanceOutside(r.pixelAt(pos)), r.distanceOutside(r.pixelAt(pos.Up(tallest))))
	return r.theme.exterior == exteriorRock || out < broadest || r.theme.exterior == exteriorMoat && r.distanceOutside(r.pixelAt(pos)) < moatWidth+broadest
}

// Draw lays out all that does not stand. What does is left to DrawBehind.
func (r *Renderer) Draw(dc *layer.Context) {
	if dc.IsDark() {
		r.drawCandles(dc)
	}
	for i := range r.decorations {
		if f := &r.decorations[i]; dc.Camera.InView(f.pos, lampRadius) {
			f.draw(dc, r.theme)
		}
	}
	if dc.World.Mode().HasWaves() {
		r.drawGates(dc)
	}
	r.drawPickupSpots(dc)
	r.crystal.updateAndDrawBase(dc)
	r.pendingCover = r.cover
}

// DrawBehind draws what has not been drawn yet and stands farther off than a depth.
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
	r.crystal.drawBehind(dc, depth)
}

// coverTint dims cover toward the walls, so that it is not taken for a creature.
var coverTint = paint.Color{R: 0.84, G: 0.85, B: 0.86, A: 1}

func cellSeed(cell tilemap.Cell) paint.Seed {
	return noiseCells.Derive(int(cell.X)).Derive(int(cell.Y))
}
