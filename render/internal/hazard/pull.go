package hazard

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawVortex winds arcs in from a radius, so many times a second.
func (h *instance) drawVortex(dc *layer.Context, canvas *paint.Canvas, radius, pace float64, color paint.Color) {
	const arms = 6
	for i := range arms {
		progress := paint.Fract(pace*dc.RunSeconds() + float64(i)/arms)
		arm := paint.Arc{Center: h.pos, Radius: radius * (1 - 0.85*progress), Start: 2.4*float64(i) + 4*progress + h.seed.Float(0), Sweep: 2}
		canvas.Crescent(arm, 6, color.Fade(1.5*paint.Parabola(progress)))
	}
}

// drawPullStreaks streams specks in from as far as the pull reaches.
func (h *instance) drawPullStreaks(dc *layer.Context, count int, color paint.Color) {
	const speed, length = 420, 0.07
	for i := range count {
		cycles := speed/max(h.reach, speed/1.5)*dc.RunSeconds() + h.seed.Float(i)
		progress, heading := paint.Fract(cycles), h.seed.Derive(i).Float(int(cycles))*paint.FullTurn
		place := func(fraction float64) paint.Vec {
			return h.pos.AddPolar(heading+0.5*fraction*fraction, h.reach+(h.radius-h.reach)*fraction)
		}
		dc.Danger.TaperedLine(paint.LineEnd{Pos: place(progress), Width: 1 + 3*progress, Color: color.Fade(2 * progress)}, paint.LineEnd{Pos: place(progress - length), Width: 1})
	}
}

func drawGravityWellWarning(dc *layer.Context, h instance) {
	drawCircleWarning(dc, h)
	dc.Danger.DashedCircle(h.pos, h.reach, -0.3*dc.RunSeconds(), 24, h.warningColor(0.45))
	h.drawVortex(dc, dc.Floor, h.reach, 0.4, paint.Purple.Fade(0.6*h.age))
}

func drawGravityWell(dc *layer.Context, h instance) {
	fade := h.fadeInOut()
	dc.Floor.Glow(h.pos, 1.5*h.reach, paint.Black.Fade(0.8*fade))
	dc.Floor.Puddle(h.pos, h.radius, dc.RunSeconds(), paint.Black.Fade(fade))
	h.drawVortex(dc, dc.Air, h.reach, 0.9, paint.Purple.Mix(paint.White, 0.2).Fade(0.8*fade))
	h.drawPullStreaks(dc, 16, paint.Frost.Fade(0.6*fade))
	dc.Danger.DashedCircle(h.pos, h.reach, -dc.RunSeconds(), 24, dc.DangerColor.Fade(0.45*fade))
	dc.Danger.GradientRing(h.circle(), 14, dc.DangerColor.Fade(0.6*fade), paint.Transparent)
	h.drawOutline(dc, fade)
}

func drawConsumeWarning(dc *layer.Context, h instance) {
	drawCircleWarning(dc, h)
	h.drawPullStreaks(dc, 30, paint.Bone.Fade(0.4*h.age))
	h.drawInwardSpikes(dc, h.radius+90*(1-h.age), h.warningColor(1))
}

func drawConsume(dc *layer.Context, h instance) {
	fade := h.fadeInOut()
	dc.Floor.Glow(h.pos, 5*h.radius, paint.Black.Fade(0.9*fade))
	for i := range 3 {
		progress := paint.Fract(0.7*dc.RunSeconds() + float64(i)/3)
		wave := paint.Circle(h.pos, h.reach*0.7+(h.radius-h.reach*0.7)*progress)
		dc.Danger.GradientRing(wave, 44, paint.Transparent, paint.Purple.Fade(0.4*progress*fade))
	}
	h.drawVortex(dc, dc.Danger, 3*h.radius, 0.8, paint.Purple.Mix(paint.White, 0.4).Fade(0.6*fade))
	h.drawPullStreaks(dc, 110, paint.Bone.Mix(dc.DangerColor, 0.35).Fade(0.7*fade))
	h.drawInwardSpikes(dc, h.radius+6*paint.Sine(3*dc.RunSeconds()), dc.DangerColor.Fade(fade))
	dc.Danger.Ring(h.circle(), 3, dc.DangerColor.Fade(fade))
}

// drawInwardSpikes point inward at a radius, the way that the pull goes.
func (h *instance) drawInwardSpikes(dc *layer.Context, radius float64, color paint.Color) {
	const count = 16
	for i := range count {
		heading := float64(i)/count*paint.FullTurn + 0.5*dc.RunSeconds()
		dc.Danger.TaperedLine(paint.LineEnd{Pos: h.pos.AddPolar(heading, radius+30), Width: 20, Color: color.Fade(0.3)}, paint.LineEnd{Pos: h.pos.AddPolar(heading, radius+2), Color: color})
	}
}
