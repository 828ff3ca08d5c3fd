package hazard

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// spikes stand from back to front, as shares of the hazard's radius.
var spikes = [...]paint.Vec{{X: -0.3, Y: -0.4}, {X: 0.4, Y: -0.3}, {X: -0.65, Y: 0.2}, {X: 0, Y: 0.25}, {X: 0.65, Y: 0.35}, {X: -0.2, Y: 0.75}}

// warnSpikes breaks the ground with their tips. It is light, since lines of them cross.
func warnSpikes(s *layer.Stage, t threat) {
	t.density *= 0.3
	warnCircle(s, t)
	s.Floor.Puddle(t.at, t.radius*t.age, t.seed.Share(0), paint.Ink.Fade(0.4))
	for _, offset := range spikes {
		foot := t.at.Add(offset.Mul(t.radius))
		s.Floor.Streak(paint.End{At: foot, Width: 7 * t.age, Color: paint.Dust}, paint.End{At: foot.Up(11 * t.age), Color: paint.Bone})
	}
}

func drawSpikes(s *layer.Stage, t threat) {
	const riseTicks, sinkTicks = 7, 8
	ticks, standing := t.age*t.span, paint.Ramp((1-t.age)*t.span, 0, sinkTicks)
	ground := paint.Circle(t.at, t.radius)
	s.Floor.Puddle(t.at, t.radius, t.seed.Share(0), paint.Ink.Fade(0.6*standing))
	s.Danger.Band(ground, t.radius/2, s.Hostile.Fade(0.2*standing), paint.Clear)
	s.Danger.Ring(ground, paint.ArtPixel, s.Hostile.Fade(standing))
	sprite := s.Atlas.Sprite("effect/bone-spike")
	for i, offset := range spikes {
		risen := paint.Ramp(ticks-2*t.seed.Share(i), 0, riseTicks)
		height := (paint.EaseOut(risen) + 0.4*paint.Hump(risen)) * standing
		pose := paint.Pose{
			At: t.at.Add(offset.Mul(t.radius)), Standing: true, Frame: i + int(t.seed),
			Grow: paint.XY(0, height-1), Lean: 0.35 * offset.X,
		}
		s.Danger.Outline(sprite, pose, s.Hostile.Fade(0.7*standing))
		s.Danger.Sprite(sprite, pose, paint.White)
	}
	s.Light(t.at, 3*t.radius, s.Hostile, 0.3*standing)
}
