package hazard

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func drawCleave(dc *layer.Context, h instance) {
	dc.Danger.GradientRing(paint.Sector(h.pos, h.reach, h.heading, h.arc), h.reach, dc.DangerColor.Fade(0.4*h.fillOpacity*(1-h.age)), paint.Transparent)
	blade := h.asEffect(dc.DangerColor)
	blade.Age, blade.Opacity = 0.85*h.age, h.edgeOpacity
	blade.DrawSwipe(dc.Danger, h.arc)
	dc.AddFlashLight(h.pos, 2*h.reach, dc.DangerColor, 0.5*h.fillOpacity*(1-h.age))
}

// drawClawsWarning is faint, since each swipe of the three lays its own.
func drawClawsWarning(dc *layer.Context, h instance) {
	h.edgeOpacity *= 0.6
	h.fillOpacity *= 0.5
	drawFanWarning(dc, h)
}

func drawClaws(dc *layer.Context, h instance) {
	sweep := h.arc * float64(1-2*int(h.seed%2)) // left and right by turns
	for i := range 3 {
		gash := paint.Arc{Center: h.pos, Radius: h.reach - 15*float64(i), Start: h.heading - sweep/2, Sweep: sweep * paint.EaseOut(0.3+h.age)}
		dc.Danger.Crescent(gash, 10, dc.DangerColor)
		dc.Danger.Crescent(gash, 4, paint.White)
	}
}
