package hazard

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func drawBlast(s *layer.Stage, t threat) {
	strength := paint.Ramp(t.age, 1, 0.5)
	s.Danger.Band(t.circle(), min(t.radius, 50), s.Hostile.Fade(0.5*strength*t.density), paint.Clear)
	s.Danger.Ring(t.circle(), 3, s.Hostile.Fade(strength*t.boldness))
}

// cracks spread over the ground that a slam shakes.
func (t *threat) cracks(on *paint.Canvas, width, share float64, color paint.Color) {
	const count = 7
	for i := range count {
		heading := (float64(i) + t.seed.Share(i)) / count * paint.Turn
		on.Fissure(paint.End{At: t.at, Width: width, Color: color}, heading, t.radius*share, t.seed.With(i))
	}
}

func warnSlam(s *layer.Stage, t threat) {
	t.cracks(s.Floor, 6, t.age, paint.Ink.Fade(0.6))
	warnCircle(s, t)
}

func drawSlam(s *layer.Stage, t threat) {
	drawBlast(s, t)
	t.cracks(s.Floor, 11, 1, paint.Ink)
	t.cracks(s.Danger, 4, 1, s.Hostile.Fade(t.boldness*(1-t.age)))
	quake := t.effect(paint.Bone)
	quake.Smoke(s, 12, t.radius*0.9, paint.Dust.Fade(0.8))
	quake.Sparks(s.Air, 14, t.radius)
}

// warnScream fills nothing, since it covers most of the screen. Her breath draws in toward her.
func warnScream(s *layer.Stage, t threat) {
	s.Danger.Dashes(t.at, t.radius, 0.1*s.Clock(), 48, t.danger(0.8))
	for i := range 3 {
		drawn := paint.Fraction(2*t.age + float64(i)/3)
		t.ripple(s, 20+70*(1-drawn), t.danger(drawn))
	}
	s.Danger.Ring(paint.Arc{Centre: t.at, Radius: 34, From: -paint.Turn / 4, Sweep: paint.Turn * t.age}, 4, t.edge())
}

func drawScream(s *layer.Stage, t threat) {
	t.rim(s, t.boldness*(1-t.age))
	for i := range 4 {
		radius := t.radius * paint.EaseOut(0.1+t.age) * (1 - 0.2*float64(i))
		s.Danger.Band(paint.Circle(t.at, radius), 16, paint.Frost.Shine(0.22*(1-t.age)), paint.Clear)
		t.ripple(s, radius, s.Hostile.Fade(t.boldness*(1-t.age)))
	}
}

// ripple is a pair of arcs, as sound is drawn.
func (t *threat) ripple(s *layer.Stage, radius float64, color paint.Color) {
	for _, side := range [...]float64{0, paint.Turn / 2} {
		s.Danger.Ring(paint.Sector(t.at, radius, side, 1.5), paint.ArtPixel, color)
	}
}
