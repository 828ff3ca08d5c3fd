package hazard

import (
	"math"

	"altair/assets"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawBeam is a lane of the danger colour round a burning core.
func (h *instance) drawBeam(dc *layer.Context, core paint.Color) {
	end, strength := h.pos.AddPolar(h.heading, h.reach), paint.Ramp(h.age, 1, 0.7)
	muzzle := h.pos.AddPolar(h.heading, 2*h.radius) // clear of its caster, which is what to shoot at
	dc.Danger.Line(muzzle, end, 2*h.radius*(0.5+0.5*strength), dc.DangerColor.Fade(0.75*strength*h.edgeOpacity))
	dc.Danger.Line(muzzle, end, 1.2*h.radius*strength, core.Fade(strength*h.edgeOpacity))
	dc.Danger.Line(muzzle, end, h.radius*strength*(0.5+0.15*paint.Sine(dc.IfFlashesOn(9*dc.Time))), paint.White.Fade(strength))
	for _, tip := range [...]paint.Vec{muzzle, end} {
		dc.Danger.Glow(tip, 3*h.radius, dc.DangerColor.Fade(strength))
		dc.Danger.Glow(tip, 1.8*h.radius, paint.White.Fade(strength))
	}
	dc.AddFlashLight(h.pos.Lerp(end, 0.5), h.reach/2, core, 0.4*strength)
}

func drawLaser(dc *layer.Context, h instance) { h.drawBeam(dc, dc.DangerColor.Mix(paint.White, 0.4)) }

func drawSoulBeam(dc *layer.Context, h instance) {
	const souls = 7
	h.drawBeam(dc, paint.Green)
	for i := range souls {
		along := paint.Fract(1.5*dc.RunSeconds() + float64(i)/souls)
		pos := h.pos.AddPolar(h.heading, h.reach*along).Add(paint.Polar(h.heading, h.radius*paint.Sine(3*along)).Perp())
		drawOutlinedSprite(dc, "hazard/skull", paint.Pose{Pos: pos}, paint.Ramp(h.age, 1, 0.7))
	}
}

// drawTendrilWarning also shows which way the tendril will sweep.
func drawTendrilWarning(dc *layer.Context, h instance) {
	dc.Danger.Tentacle(paint.LineEnd{Pos: h.pos, Width: 2 * h.radius, Color: h.fillColor(0.4)}, h.heading, h.reach*paint.EaseOut(h.age), dc.RunSeconds())
	dc.Danger.Line(h.pos, h.pos.AddPolar(h.heading, h.reach), paint.ArtPixel, h.edgeColor())
	dc.Danger.Crescent(paint.Arc{Center: h.pos, Radius: h.reach, Start: h.heading, Sweep: math.Copysign(0.45*h.age, h.turn)}, 8, h.warningColor(0.9))
}

func drawTendril(dc *layer.Context, h instance) {
	const body, suckers = 56, 11 // it grows from the edge of its owner, and does not hide it
	root, length, phase := h.pos.AddPolar(h.heading, body), (h.reach-body)*h.fadeInOut(), 1.5*dc.RunSeconds()+h.seed.Float(0)
	wake := paint.Arc{Center: h.pos, Radius: body + length, Start: h.heading, Sweep: math.Copysign(0.16, -h.turn)}
	dc.Danger.GradientRing(wake, length, dc.DangerColor.Fade(0.08), paint.Transparent)
	side := paint.Polar(h.heading, 1).Perp()
	for _, stroke := range [...]paint.LineEnd{
		{Pos: root, Width: 2*h.radius + 9, Color: dc.DangerColor},
		{Pos: root, Width: 2*h.radius + 3, Color: paint.Black},
		{Pos: root, Width: 2*h.radius - 1, Color: voidColor},
		{Pos: root.Sub(side.Mul(2)), Width: 1.2 * h.radius, Color: paint.FromRGBA(assets.Arcane[1])},
	} {
		dc.Danger.Tentacle(stroke, h.heading, length, phase)
	}
	for i := range suckers {
		fraction := float64(i+2) / (suckers + 3)
		pos := root.AddPolar(h.heading, length*fraction).Add(side.Mul(paint.TentacleOffset(fraction, phase) + 0.45*h.radius*(1-fraction*fraction)))
		dc.Danger.Dot(pos, 6-3*fraction, paint.FromRGBA(assets.Blood[3]))
	}
}
