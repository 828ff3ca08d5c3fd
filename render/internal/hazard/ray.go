package hazard

import (
	"math"

	"altair/assets"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// beam is a lane of the danger colour round a burning core.
func (t *threat) beam(s *layer.Stage, core paint.Color) {
	end, strength := t.at.Step(t.heading, t.reach), paint.Ramp(t.age, 1, 0.7)
	muzzle := t.at.Step(t.heading, 2*t.radius) // clear of its caster, which is what to shoot at
	s.Danger.Line(muzzle, end, 2*t.radius*(0.5+0.5*strength), s.Hostile.Fade(0.75*strength*t.boldness))
	s.Danger.Line(muzzle, end, 1.2*t.radius*strength, core.Fade(strength*t.boldness))
	s.Danger.Line(muzzle, end, t.radius*strength*(0.5+0.15*paint.Wave(s.Flicker(9*s.Time))), paint.White.Fade(strength))
	for _, tip := range [...]paint.Vec{muzzle, end} {
		s.Danger.Glow(tip, 3*t.radius, s.Hostile.Fade(strength))
		s.Danger.Glow(tip, 1.8*t.radius, paint.White.Fade(strength))
	}
	s.Flare(t.at.Toward(end, 0.5), t.reach/2, core, 0.4*strength)
}

func drawLaser(s *layer.Stage, t threat) { t.beam(s, s.Hostile.Mix(paint.White, 0.4)) }

func drawSoulBeam(s *layer.Stage, t threat) {
	const souls = 7
	t.beam(s, paint.Leaf)
	for i := range souls {
		along := paint.Fraction(1.5*s.Clock() + float64(i)/souls)
		at := t.at.Step(t.heading, t.reach*along).Add(paint.Polar(t.heading, t.radius*paint.Wave(3*along)).Across())
		edged(s, "hazard/skull", paint.Pose{At: at}, paint.Ramp(t.age, 1, 0.7))
	}
}

// warnTendril also shows which way the tendril will sweep.
func warnTendril(s *layer.Stage, t threat) {
	s.Danger.Tentacle(paint.End{At: t.at, Width: 2 * t.radius, Color: t.fill(0.4)}, t.heading, t.reach*paint.EaseOut(t.age), s.Clock())
	s.Danger.Line(t.at, t.at.Step(t.heading, t.reach), paint.ArtPixel, t.edge())
	s.Danger.Crescent(paint.Arc{Centre: t.at, Radius: t.reach, From: t.heading, Sweep: math.Copysign(0.45*t.age, t.turn)}, 8, t.danger(0.9))
}

func drawTendril(s *layer.Stage, t threat) {
	const body, suckers = 56, 11 // it grows from the edge of its owner, and does not hide it
	root, length, phase := t.at.Step(t.heading, body), (t.reach-body)*t.standing(), 1.5*s.Clock()+t.seed.Share(0)
	wake := paint.Arc{Centre: t.at, Radius: body + length, From: t.heading, Sweep: math.Copysign(0.16, -t.turn)}
	s.Danger.Band(wake, length, s.Hostile.Fade(0.08), paint.Clear)
	side := paint.Polar(t.heading, 1).Across()
	for _, coat := range [...]paint.End{
		{At: root, Width: 2*t.radius + 9, Color: s.Hostile},
		{At: root, Width: 2*t.radius + 3, Color: paint.Ink},
		{At: root, Width: 2*t.radius - 1, Color: abyss},
		{At: root.Sub(side.Mul(2)), Width: 1.2 * t.radius, Color: paint.Of(assets.Arcane[1])},
	} {
		s.Danger.Tentacle(coat, t.heading, length, phase)
	}
	for i := range suckers {
		share := float64(i+2) / (suckers + 3)
		at := root.Step(t.heading, length*share).Add(side.Mul(paint.Writhe(share, phase) + 0.45*t.radius*(1-share*share)))
		s.Danger.Dot(at, 6-3*share, paint.Of(assets.Blood[3]))
	}
}
