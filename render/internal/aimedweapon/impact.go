package aimedweapon

import (
	"math"

	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of a bolt's end.
var (
	impactPlay = fx.Play{Draw: impact, Seconds: 0.22}
	blastPlay  = fx.Play{Draw: blast, Seconds: 1.4, Shake: 10}
)

func impact(s *layer.Stage, e *fx.Effect) {
	e.Sparks(s.Air, 6, 30)
	s.Air.Glow(e.Pos, 22, e.Color.Shine(0.8*e.Left()))
	s.Flare(e.Pos, 80, e.Color, 0.6*e.Left())
}

// blast is over in a third of its time. The rest is smoke, and a scorch that fades.
func blast(s *layer.Stage, e *fx.Effect) {
	scorch := paint.Ink.Fade(1.2 * (1 - e.Age))
	s.Floor.Glow(e.Pos, 0.9*e.Reach, scorch)
	for i := range 6 {
		s.Floor.Fissure(paint.End{At: e.Pos, Width: 8, Color: scorch}, (float64(i)+e.Seed.Share(i))/6*paint.Turn, 0.7*e.Reach, e.Seed.With(i))
	}
	if smoke := *e; e.Age < 0.7 {
		smoke.Age /= 0.7
		smoke.Smoke(s, 11, 0.75*e.Reach, paint.Dust.Mix(paint.Ink, 0.35).Fade(0.9))
	}
	if fire := *e; e.Age < 0.33 {
		fire.Age /= 0.33
		fireball(s, &fire)
		fire.Shockwave(s.Air, e.Reach)
		fire.Sparks(s.Danger, 18, 1.5*e.Reach)
		s.Flare(e.Pos, 3*e.Reach, e.Color, fire.Left())
	}
}

// fireball is billows of many sizes that swell, cool from the outside in, and shrink.
func fireball(s *layer.Stage, e *fx.Effect) {
	const billows = 22
	s.Danger.Glow(e.Pos, 1.4*e.Reach, e.Color.Shine(0.6*e.Left()))
	soot := paint.Ink.Mix(paint.Blood, 0.3)
	for layer, color := range [...]paint.Color{soot, paint.Blood.Mix(paint.Ember, 0.4), paint.Ember, paint.Gold, paint.Bone} {
		heat := float64(layer)
		size := e.Reach * (0.3 - 0.04*heat) * paint.Ramp(e.Age, 1-0.13*heat, 0.35-0.07*heat) * paint.Ramp(e.Age, -0.1, 0.08)
		for i := 0; i < billows && size > 1; i++ {
			seed := e.Seed.With(i)
			far := math.Sqrt(float64(i) / billows) // a sunflower's spiral leaves no gaps
			at := e.Pos.Step(2.4*float64(i)+0.5*seed.Share(0), e.Reach*far*(0.78-0.06*heat)*paint.EaseOut(0.15+2*e.Age))
			radius := size * (1.15 - 0.5*far) * (0.7 + 0.5*seed.Share(1))
			s.Danger.Ring(paint.Circle(at.Up(2*heat+20*e.Age*seed.Share(2)), radius), radius, color)
		}
	}
}
