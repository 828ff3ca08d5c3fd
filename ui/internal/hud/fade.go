package hud

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	// fadedOpacity is the opacity of a panel with danger beneath it.
	fadedOpacity = 0.4
	// fadeDistance is how near danger comes, in units, before a panel begins to fade.
	fadeDistance = 24
)

// panelOpacity fades a panel as a boss or a hostile shot comes beneath it, or a hero of a shared view.
func (h *HUD) panelOpacity(panel image.Rectangle) float64 {
	w, opacity := h.View.World, h.sharedViewOpacity(panel)
	fadeNear := func(pos fixed.Vec) { opacity = min(opacity, opacityByDistance(panel, h.worldToCanvas(pos))) }
	for boss := range activeBosses(w) {
		fadeNear(boss.Pos)
	}
	for i := range w.Hazards {
		if hazard := &w.Hazards[i]; hazard.Shape == world.Missile {
			fadeNear(hazard.Pos)
		}
	}
	return opacity
}

// sharedViewOpacity fades a panel for the heroes of a shared view, which keeps none of them in its middle.
func (h *HUD) sharedViewOpacity(panel image.Rectangle) float64 {
	opacity := 1.0
	for id := range (h.sharedViewSeats() & h.View.World.SeatsOnMap()).All() {
		opacity = min(opacity, opacityByDistance(panel, h.worldToCanvas(h.View.HeroPos(id))))
	}
	return opacity
}

// drawStackedBanner is Banner.DrawStacked, faded over the heroes of a shared view.
func (h *HUD) drawStackedBanner(banner widget.Banner, area *image.Rectangle, align canvas.Align) bool {
	c, opacity := h.Canvas, h.Canvas.Opacity
	defer func() { c.Opacity = opacity }()
	c.Opacity = min(opacity, h.sharedViewOpacity(banner.StackedBox(c, *area, align)))
	return banner.DrawStacked(c, area, align)
}

// opacityByDistance goes by distance, so that a passing shot does not make the panel blink.
func opacityByDistance(panel image.Rectangle, danger image.Point) float64 {
	gap := max(panel.Min.X-danger.X, danger.X-panel.Max.X, panel.Min.Y-danger.Y, danger.Y-panel.Max.Y, 0)
	return min(fadedOpacity+(1-fadedOpacity)*float64(gap)/fadeDistance, 1)
}
