package hazard

import (
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

// spikes stand from back to front, as shares of the hazard's radius.
var spikes = [...]paint.Vec{{X: -0.3, Y: -0.4}, {X: 0.4, Y: -0.3}, {X: -0.65, Y: 0.2}, {X: 0, Y: 0.25}, {X: 0.65, Y: 0.35}, {X: -0.2, Y: 0.75}}

func drawSpikes(s *stage.Stage, t threat) {
	const riseTicks, sinkTicks = 7, 8
	ticks, standing := t.age*t.span, paint.Ramp((1-t.age)*t.span, 0, sinkTicks)
	ground := paint.Circle(t.at, t.radius)
	s.Floor.Puddle(t.at, t.radius, t.seed.Share(0), paint.Ink.Fade(0.6*standing))
	s.Danger.Band(ground, t.radius/2, paint.Danger.Fade(0.4*standing), paint.Clear)
	s.Danger.Ring(ground, paint.ArtPixel, paint.Danger.Fade(standing))
	sprite := s.Atlas.Sprite("effect/bone-spike")
	for i, offset := range spikes {
		risen := paint.Ramp(ticks-2*t.seed.Share(i), 0, riseTicks)
		height := (paint.EaseOut(risen) + 0.4*paint.Hump(risen)) * standing
		pose := paint.Pose{
			At: t.at.Add(offset.Mul(t.radius)), Standing: true, Frame: i + int(t.seed),
			Grow: paint.XY(0, height-1), Lean: 0.35 * offset.X,
		}
		s.Danger.Outline(sprite, pose, paint.Danger.Fade(0.7*standing))
		s.Danger.Sprite(sprite, pose, paint.White)
	}
	s.Light(t.at, 3*t.radius, paint.Danger, 0.3*standing)
}

func drawCleave(s *stage.Stage, t threat) {
	s.Danger.Band(paint.Sector(t.at, t.reach, t.heading, t.arc), t.reach, paint.Danger.Fade(0.4*t.density*(1-t.age)), paint.Clear)
	blade := t.effect(paint.Danger)
	blade.Age, blade.Strength = 0.85*t.age, t.boldness
	blade.Swipe(s.Danger, t.arc)
	s.Light(t.at, 2*t.reach, paint.Danger, 0.5*t.density*(1-t.age))
}

// warnClaws is faint, since each swipe of the three lays its own.
func warnClaws(s *stage.Stage, t threat) {
	t.boldness *= 0.6
	t.density *= 0.5
	warnFan(s, t)
}

func drawClaws(s *stage.Stage, t threat) {
	sweep := t.arc * float64(1-2*int(t.seed%2)) // left and right by turns
	for i := range 3 {
		gash := paint.Arc{Centre: t.at, Radius: t.reach - 15*float64(i), From: t.heading - sweep/2, Sweep: sweep * paint.EaseOut(0.3+t.age)}
		s.Danger.Crescent(gash, 10, paint.Danger)
		s.Danger.Crescent(gash, 4, paint.White)
	}
}

func drawBlast(s *stage.Stage, t threat) {
	strength := paint.Ramp(t.age, 1, 0.5)
	s.Danger.Band(t.circle(), min(t.radius, 50), paint.Danger.Fade(0.5*strength*t.density), paint.Clear)
	s.Danger.Ring(t.circle(), 3, paint.Danger.Fade(strength*t.boldness))
}

// cracks spread over the ground that a slam shakes.
func (t *threat) cracks(on *paint.Canvas, width, share float64, color paint.Color) {
	const count = 7
	for i := range count {
		heading := (float64(i) + t.seed.Share(i)) / count * paint.Turn
		on.Fissure(paint.End{At: t.at, Width: width, Color: color}, heading, t.radius*share, t.seed.With(i))
	}
}

func warnSlam(s *stage.Stage, t threat) {
	t.cracks(s.Floor, 7, t.age, paint.Ink.Fade(0.8))
	warnCircle(s, t)
}

func drawSlam(s *stage.Stage, t threat) {
	drawBlast(s, t)
	t.cracks(s.Floor, 14, 1, paint.Ink)
	t.cracks(s.Danger, 5, 1, paint.Danger.Fade(t.boldness*(1-t.age)))
	quake := t.effect(paint.Bone)
	quake.Smoke(s, 12, t.radius*0.9, paint.Dust.Fade(0.8))
	quake.Sparks(s.Air, 14, t.radius)
}

// warnScream fills nothing, since it covers most of the screen. Her breath draws in toward her.
func warnScream(s *stage.Stage, t threat) {
	s.Danger.Dashes(t.at, t.radius, 0.1*s.Clock(), 48, t.danger(0.8))
	for i := range 3 {
		drawn := paint.Fraction(2*t.age + float64(i)/3)
		t.ripple(s, 20+70*(1-drawn), t.danger(drawn))
	}
	s.Danger.Ring(paint.Arc{Centre: t.at, Radius: 34, From: -paint.Turn / 4, Sweep: paint.Turn * t.age}, 4, t.edge())
}

func drawScream(s *stage.Stage, t threat) {
	t.rim(s, t.boldness*(1-t.age))
	for i := range 4 {
		radius := t.radius * paint.EaseOut(0.1+t.age) * (1 - 0.2*float64(i))
		s.Danger.Band(paint.Circle(t.at, radius), 16, paint.Frost.Shine(0.22*(1-t.age)), paint.Clear)
		t.ripple(s, radius, paint.Danger.Fade(t.boldness*(1-t.age)))
	}
}

// ripple is a pair of arcs, as sound is drawn.
func (t *threat) ripple(s *stage.Stage, radius float64, color paint.Color) {
	for _, side := range [...]float64{0, paint.Turn / 2} {
		s.Danger.Ring(paint.Sector(t.at, radius, side, 1.5), paint.ArtPixel, color)
	}
}
