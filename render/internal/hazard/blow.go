package hazard

import (
	"altair/render/internal/fx"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

func drawOrb(s *stage.Stage, t threat) {
	orb := s.Atlas.Sprite("effect/hostile-orb")
	opacity := paint.Ramp(t.age, 1, 0.97)
	color := paint.Danger.Fade(opacity)
	s.Danger.Streak(paint.End{At: t.at, Width: 1.8 * t.radius, Color: color.Fade(0.7)}, paint.End{At: t.at.Step(t.heading, -4.5*t.radius), Width: 2})
	s.Danger.Glow(t.at, 2.6*t.radius, color.Fade(0.6))
	const rim = 2 * paint.ArtPixel // the dark outline lies outside what hurts
	zoom := (2*t.radius + rim) / float64(orb.Size.X*paint.ArtPixel)
	s.Danger.Sprite(orb, paint.Pose{At: t.at, Frame: int(10 * s.Time), Grow: paint.Zoom(max(zoom, 1))}, paint.White.Fade(opacity))
}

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
	s.Danger.Band(paint.Sector(t.at, t.reach, t.heading, t.arc), t.reach, paint.Danger.Fade(0.4*(1-t.age)), paint.Clear)
	blade := fx.Effect{Pos: t.at, Heading: t.heading, Reach: t.reach, Color: paint.Danger, Strength: 1, Age: 0.85 * t.age}
	blade.Swipe(s.Danger, t.arc)
	s.Light(t.at, 2*t.reach, paint.Danger, 0.5*(1-t.age))
}

func drawBlast(s *stage.Stage, t threat) {
	strength := paint.Ramp(t.age, 1, 0.7)
	s.Danger.Band(paint.Circle(t.at, t.radius), t.radius, paint.Danger.Fade(0.6*strength), paint.White.Fade(0.8*strength))
	s.Danger.Ring(paint.Circle(t.at, t.radius), 3, paint.Danger.Fade(strength))
}

func drawBeam(s *stage.Stage, t threat) {
	end, strength := t.at.Step(t.heading, t.reach), paint.Ramp(t.age, 1, 0.7)
	s.Danger.Line(t.at, end, 2*t.radius, paint.Danger.Fade(0.6*strength))
	s.Danger.Line(t.at, end, t.radius*strength*(0.8+0.15*paint.Wave(9*s.Time)), paint.White.Fade(strength))
}
