package hazard

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// whirl winds arcs in from a radius, so many times a second.
func (t *threat) whirl(s *layer.Stage, on *paint.Canvas, radius, pace float64, color paint.Color) {
	const arms = 6
	for i := range arms {
		drawn := paint.Fraction(pace*s.Clock() + float64(i)/arms)
		arm := paint.Arc{Centre: t.at, Radius: radius * (1 - 0.85*drawn), From: 2.4*float64(i) + 4*drawn + t.seed.Share(0), Sweep: 2}
		on.Crescent(arm, 6, color.Fade(1.5*paint.Hump(drawn)))
	}
}

// inrush streams specks in from as far as the pull reaches.
func (t *threat) inrush(s *layer.Stage, count int, color paint.Color) {
	const speed, length = 420, 0.07
	for i := range count {
		cycles := speed/max(t.reach, speed/1.5)*s.Clock() + t.seed.Share(i)
		drawn, heading := paint.Fraction(cycles), t.seed.With(i).Share(int(cycles))*paint.Turn
		place := func(share float64) paint.Vec {
			return t.at.Step(heading+0.5*share*share, t.reach+(t.radius-t.reach)*share)
		}
		s.Danger.Streak(paint.End{At: place(drawn), Width: 1 + 3*drawn, Color: color.Fade(2 * drawn)}, paint.End{At: place(drawn - length), Width: 1})
	}
}

func warnWell(s *layer.Stage, t threat) {
	warnCircle(s, t)
	s.Danger.Dashes(t.at, t.reach, -0.3*s.Clock(), 24, t.danger(0.45))
	t.whirl(s, s.Floor, t.reach, 0.4, paint.Arcane.Fade(0.6*t.age))
}

func drawWell(s *layer.Stage, t threat) {
	standing := t.standing()
	s.Floor.Glow(t.at, 1.5*t.reach, paint.Ink.Fade(0.8*standing))
	s.Floor.Puddle(t.at, t.radius, s.Clock(), paint.Ink.Fade(standing))
	t.whirl(s, s.Air, t.reach, 0.9, paint.Arcane.Mix(paint.White, 0.2).Fade(0.8*standing))
	t.inrush(s, 16, paint.Frost.Fade(0.6*standing))
	s.Danger.Dashes(t.at, t.reach, -s.Clock(), 24, s.Hostile.Fade(0.45*standing))
	s.Danger.Band(t.circle(), 14, s.Hostile.Fade(0.6*standing), paint.Clear)
	t.rim(s, standing)
}

func warnConsume(s *layer.Stage, t threat) {
	warnCircle(s, t)
	t.inrush(s, 30, paint.Bone.Fade(0.4*t.age))
	t.teeth(s, t.radius+90*(1-t.age), t.danger(1))
}

func drawConsume(s *layer.Stage, t threat) {
	standing := t.standing()
	s.Floor.Glow(t.at, 5*t.radius, paint.Ink.Fade(0.9*standing))
	for i := range 3 {
		drawn := paint.Fraction(0.7*s.Clock() + float64(i)/3)
		wave := paint.Circle(t.at, t.reach*0.7+(t.radius-t.reach*0.7)*drawn)
		s.Danger.Band(wave, 44, paint.Clear, paint.Arcane.Fade(0.4*drawn*standing))
	}
	t.whirl(s, s.Danger, 3*t.radius, 0.8, paint.Arcane.Mix(paint.White, 0.4).Fade(0.6*standing))
	t.inrush(s, 110, paint.Bone.Mix(s.Hostile, 0.35).Fade(0.7*standing))
	t.teeth(s, t.radius+6*paint.Wave(3*s.Clock()), s.Hostile.Fade(standing))
	s.Danger.Ring(t.circle(), 3, s.Hostile.Fade(standing))
}

// teeth point inward at a radius, the way that the pull goes.
func (t *threat) teeth(s *layer.Stage, radius float64, color paint.Color) {
	const count = 16
	for i := range count {
		heading := float64(i)/count*paint.Turn + 0.5*s.Clock()
		s.Danger.Streak(paint.End{At: t.at.Step(heading, radius+30), Width: 20, Color: color.Fade(0.3)}, paint.End{At: t.at.Step(heading, radius+2), Color: color})
	}
}
