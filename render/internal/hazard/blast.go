package hazard

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func drawBlast(dc *layer.Context, h instance) {
	strength := paint.Ramp(h.age, 1, 0.5)
	dc.Danger.GradientRing(h.circle(), min(h.radius, 50), dc.DangerColor.Fade(0.5*strength*h.fillOpacity), paint.Transparent)
	dc.Danger.Ring(h.circle(), 3, dc.DangerColor.Fade(strength*h.edgeOpacity))
}

// drawCracks spread over the ground that a slam shakes.
func (h *instance) drawCracks(canvas *paint.Canvas, width, fraction float64, color paint.Color) {
	const count = 7
	for i := range count {
		heading := (float64(i) + h.seed.Float(i)) / count * paint.FullTurn
		canvas.Crack(paint.LineEnd{Pos: h.pos, Width: width, Color: color}, heading, h.radius*fraction, h.seed.Derive(i))
	}
}

func drawSlamWarning(dc *layer.Context, h instance) {
	h.drawCracks(dc.Floor, 6, h.age, paint.Black.Fade(0.6))
	drawCircleWarning(dc, h)
}

func drawSlam(dc *layer.Context, h instance) {
	drawBlast(dc, h)
	h.drawCracks(dc.Floor, 11, 1, paint.Black)
	h.drawCracks(dc.Danger, 4, 1, dc.DangerColor.Fade(h.edgeOpacity*(1-h.age)))
	quake := h.asEffect(paint.Bone)
	quake.DrawSmoke(dc, 12, h.radius*0.9, paint.Gray.Fade(0.8))
	quake.DrawSparks(dc.Air, 14, h.radius)
}

// drawScreamWarning fills nothing, since it covers most of the screen. Her breath draws in toward her.
func drawScreamWarning(dc *layer.Context, h instance) {
	dc.Danger.DashedCircle(h.pos, h.radius, 0.1*dc.RunSeconds(), 48, h.warningColor(0.8))
	for i := range 3 {
		progress := paint.Fract(2*h.age + float64(i)/3)
		h.drawSoundWave(dc, 20+70*(1-progress), h.warningColor(progress))
	}
	dc.Danger.Ring(paint.Arc{Center: h.pos, Radius: 34, Start: -paint.FullTurn / 4, Sweep: paint.FullTurn * h.age}, 4, h.edgeColor())
}

func drawScream(dc *layer.Context, h instance) {
	h.drawOutline(dc, h.edgeOpacity*(1-h.age))
	for i := range 4 {
		radius := h.radius * paint.EaseOut(0.1+h.age) * (1 - 0.2*float64(i))
		dc.Danger.GradientRing(paint.Circle(h.pos, radius), 16, paint.Frost.Additive(0.22*(1-h.age)), paint.Transparent)
		h.drawSoundWave(dc, radius, dc.DangerColor.Fade(h.edgeOpacity*(1-h.age)))
	}
}

// drawSoundWave is a pair of arcs, as sound is drawn.
func (h *instance) drawSoundWave(dc *layer.Context, radius float64, color paint.Color) {
	for _, side := range [...]float64{0, paint.FullTurn / 2} {
		dc.Danger.Ring(paint.Sector(h.pos, radius, side, 1.5), paint.ArtPixel, color)
	}
}
