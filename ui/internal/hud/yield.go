package hud

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
)

const (
	// yielded is the opacity of a panel with danger beneath it.
	yielded = 0.4
	// yieldWithin is how near danger comes, in units, before a panel begins to fade.
	yieldWithin = 24
)

// opacityOver fades a panel as a boss or a hostile shot comes beneath it.
func (h *HUD) opacityOver(panel image.Rectangle) float64 {
	w, opacity := h.View.World, 1.0
	yieldTo := func(place fixed.Vec) { opacity = min(opacity, opacityNear(panel, h.onCanvas(place))) }
	for boss := range bosses(w) {
		yieldTo(boss.Pos)
	}
	for i := range w.Hazards {
		if hazard := &w.Hazards[i]; hazard.Shape == world.Missile {
			yieldTo(hazard.Pos)
		}
	}
	return opacity
}

// opacityNear goes by distance, so that a passing shot does not make the panel blink.
func opacityNear(panel image.Rectangle, danger image.Point) float64 {
	gap := max(panel.Min.X-danger.X, danger.X-panel.Max.X, panel.Min.Y-danger.Y, danger.Y-panel.Max.Y, 0)
	return min(yielded+(1-yielded)*float64(gap)/yieldWithin, 1)
}
