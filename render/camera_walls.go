package render

import (
	"altair/data"
	"altair/data/tilemap"
	"altair/game/view"
	"altair/render/internal/paint"
)

// maxHeroOffset is how far from the middle a hero by the outer wall is drawn, as a share of the way to the
// screen's edge. The HUD has the rest.
var maxHeroOffset = paint.XY(0.5, 0.4)

// clampToWalls holds a view's centre back from a contest's outer wall, so that the screen shows the
// floor and not the land outside. Half is of the view's size. Survival's camera never stops, since its
// enemies appear just outside a view that is centred on the hero.
func (c *cameraController) clampToWalls(v *view.View, focus Focus, center, half paint.Vec, seconds float64) paint.Vec {
	w := v.World
	if w.TileMap() == nil || w.Mode().Spawning == data.DirectorSpawns {
		return center
	}
	slide := paint.XY(maxHeroOffset.X*half.X, maxHeroOffset.Y*half.Y)
	if focus.Split { // the HUD takes more of a half of the window, and more again of a quarter
		slide.X *= 0.75
		if half.Y < half.X {
			slide.Y *= 0.5
		}
	}
	// Cards, and the news of one's own fall, lie just under the middle of the screen.
	raise := 0.0
	if w.Mode().Loadout.Cards || v.Confirmed.SeatsOnMap()&focus.Own == 0 {
		raise = 1
	}
	c.bottomRecenter = paint.Approach(c.bottomRecenter, raise, zoomRate, seconds)

	// The grid's middle is the world's origin.
	inside := paint.FromFixed(w.TileMap().CellCorner(tilemap.Cell{X: 1, Y: 1})).Mul(-1)
	maxX, up, down := max(inside.X-slide.X, 0), max(inside.Y-slide.Y, 0), max(inside.Y-slide.Y*(1-c.bottomRecenter), 0)
	return paint.XY(min(max(center.X, -maxX), maxX), min(max(center.Y, -up), down))
}
