package hazard

import (
	"altair/assets"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func (h *instance) drawStar(dc *layer.Context, points int, traced float64, color paint.Color) {
	dc.Danger.StarPolygon(paint.Arc{Center: h.pos, Radius: h.radius - 3, Start: h.seed.Float(0)*paint.FullTurn + 0.4*dc.RunSeconds()}, points, traced, color)
}

// drawHexWarning traces a star, which is whole when the hex falls.
func drawHexWarning(dc *layer.Context, h instance) {
	dc.Danger.Ring(h.circle(), paint.ArtPixel, h.edgeColor())
	h.drawStar(dc, 5, h.age, h.warningColor(0.7))
}

func drawHex(dc *layer.Context, h instance) {
	h.drawOutline(dc, 1-h.age)
	h.drawStar(dc, 5, 1, paint.Green.Fade(1.5*(1-h.age)))
	dc.Floor.Glow(h.pos, 1.5*h.radius, paint.Purple.Additive(1-h.age))
	h.asEffect(paint.Green).DrawTwinkles(dc, 8, h.radius, 50)
}

func drawTeleportWarning(dc *layer.Context, h instance) {
	drawCircleWarning(dc, h)
	h.drawStar(dc, 7, h.age, paint.Green.Fade(0.7))
}

func drawTeleport(dc *layer.Context, h instance) {
	drawBlast(dc, h)
	h.drawStar(dc, 7, 1, paint.White.Fade(1-h.age))
	fx.DrawLightPillar(dc.Danger, h.pos, 1.3*h.radius*(1-h.age), 320, paint.Green.Fade(1-h.age))
	h.asEffect(paint.Green).DrawSparks(dc.Danger, 18, 1.2*h.radius)
	dc.AddFlashLight(h.pos, 3*h.radius, paint.Green, 1-h.age)
}

// drawBloodRainWarning drops the blood from above, to land as the warning ends.
func drawBloodRainWarning(dc *layer.Context, h instance) {
	h.edgeOpacity *= 0.4 + 0.6*h.age // the drops that come first stand out
	h.fillOpacity *= 0.5 * h.age * h.age
	drawCircleWarning(dc, h)
	if fallen := paint.Ramp(h.age, 0.6, 1); fallen > 0 {
		drop := h.pos.Up(300 * (1 - fallen*fallen))
		dc.Danger.TaperedLine(paint.LineEnd{Pos: drop, Width: 8, Color: paint.Red.Fade(0.7 * fallen)}, paint.LineEnd{Pos: drop.Up(80), Width: 2})
		drawOutlinedSprite(dc, "hazard/drop", paint.Pose{Pos: drop}, 4*fallen)
	}
}

func drawBloodRain(dc *layer.Context, h instance) {
	dc.Floor.Puddle(h.pos, h.radius*(0.6+0.4*paint.EaseOut(h.age)), h.seed.Float(0), paint.FromRGBA(assets.Blood[1]).Fade(0.8*(1-h.age)))
	h.drawOutline(dc, 1.5*(1-h.age))
	const drops = 9
	for i := range drops {
		pos := h.pos.AddPolar((float64(i)+h.seed.Float(i))/drops*paint.FullTurn, h.radius*h.age).Up(34 * paint.Parabola(h.age))
		dc.Danger.Dot(pos, 6, paint.Red)
	}
}
