// Package walledmap draws a walled map: its floor and walls, and all that is built or laid out there.
//
// A wall's top and face both lie within its own tile, and are painted into the ground. What looks
// solid therefore is, and no wall can hide anyone.
//
// Start with Site. PaintOver colours the ground pixel by pixel, from a plan of the grid and a theme.
// Draw adds what moves or shines: fittings, gates, prizes and the crystal.
package walledmap

import (
	"altair/data/tilemap"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Site is the look of one floor.
type Site struct {
	plan
	theme    *theme
	fittings []fitting
	cover    []tilemap.Cell // the farthest first

	crystal crystal
	undrawn []tilemap.Cell // of the cover, in this frame
}

// SiteOf is the world's site, or nil on open land. It keeps the last one if that still fits.
func SiteOf(w *world.World, last *Site) *Site {
	switch {
	case w.Floor() == nil:
		return nil
	case last != nil && last.floor == w.Floor():
		return last
	}
	t := &Site{plan: newPlan(w.Floor()), theme: themeOf(w.Rules.Maps[w.Run.Map].Look)}
	t.fittings = t.fit()
	for cell := range t.cells() {
		if t.floor.At(cell) == tilemap.Cover {
			t.cover = append(t.cover, cell)
		}
	}
	return t
}

// Clears reports whether the land's props must keep away from a place. The tallest would reach
// over the near wall from some way off.
func (t *Site) Clears(at paint.Vec) bool {
	const tallest, broadest = 80, 20 // in world pixels, and in art pixels from its foot
	out := min(t.outside(t.pixelAt(at)), t.outside(t.pixelAt(at.Up(tallest))))
	return t.theme.beyond == bedrock || out < broadest || t.theme.beyond == moat && t.outside(t.pixelAt(at)) < moatWidth+broadest
}

// Draw lays out all that does not stand. What does is left to DrawBehind.
func (t *Site) Draw(s *layer.Stage) {
	if s.Dark() {
		t.drawCandles(s)
	}
	for i := range t.fittings {
		if f := &t.fittings[i]; s.Camera.Sees(f.at, lampReach) {
			f.draw(s, t.theme)
		}
	}
	if s.World.Mode().HasWaves() {
		t.drawGates(s)
	}
	t.drawSpots(s)
	t.crystal.begin(s)
	t.undrawn = t.cover
}

// DrawBehind draws what has not been drawn yet and stands farther off than a depth.
func (t *Site) DrawBehind(s *layer.Stage, depth float64) {
	for ; len(t.undrawn) > 0; t.undrawn = t.undrawn[1:] {
		cell := t.undrawn[0]
		centre := paint.At(t.floor.Centre(cell))
		if centre.Y >= depth {
			break
		}
		if s.Camera.Sees(centre, tileSize) {
			pose := paint.Pose{At: centre.Up(-tileSize / 2), Standing: true, Frame: int(seedOf(cell) >> 40)}
			s.Bodies.Sprite(s.Atlas.Sprite(t.theme.cover), pose, coverTint)
		}
	}
	t.crystal.drawBehind(s, depth)
}

// coverTint dims cover toward the walls, so that it is not taken for a creature.
var coverTint = paint.Color{R: 0.84, G: 0.85, B: 0.86, A: 1}

func seedOf(cell tilemap.Cell) paint.Seed { return forCells.With(int(cell.X)).With(int(cell.Y)) }
