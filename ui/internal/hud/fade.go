package hud

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	// yielded is the opacity of a panel with danger beneath it.
	yielded = 0.4
	// yieldWithin is how near danger comes, in units, before a panel begins to fade.
	yieldWithin = 24
)

// opacityOver fades a panel as a boss or a hostile shot comes beneath it, or a hero of a shared view.
func (h *HUD) opacityOver(panel image.Rectangle) float64 {
	w, opacity := h.View.World, h.opacityOverCouch(panel)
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

// opacityOverCouch fades a panel for the heroes of a shared view, which keeps none of them in its middle.
func (h *HUD) opacityOverCouch(panel image.Rectangle) float64 {
	opacity := 1.0
	for id := range (h.cornered() & h.View.World.OnMap()).All() {
		opacity = min(opacity, opacityNear(panel, h.onCanvas(h.View.HeroPos(id))))
	}
	return opacity
}

// stack is Banner.Stack, faded over the heroes of a shared view.
func (h *HUD) stack(banner widget.Banner, room *image.Rectangle, align canvas.Align) bool {
	c, opacity := h.Canvas, h.Canvas.Opacity
	defer func() { c.Opacity = opacity }()
	c.Opacity = min(opacity, h.opacityOverCouch(banner.Place(c, *room, align)))
	return banner.Stack(c, room, align)
}

// opacityNear goes by distance, so that a passing shot does not make the panel blink.
func opacityNear(panel image.Rectangle, danger image.Point) float64 {
	gap := max(panel.Min.X-danger.X, danger.X-panel.Max.X, panel.Min.Y-danger.Y, danger.Y-panel.Max.Y, 0)
	return min(yielded+(1-yielded)*float64(gap)/yieldWithin, 1)
}
