package spell

import (
	"math"

	"altair/render/internal/fx"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

func drawPool(s *stage.Stage, it shot) {
	const spreadTicks, dryTicks = 12, 18
	wet := paint.Ramp((1-it.age)*it.span, 0, dryTicks)
	radius := it.radius * paint.EaseOut(it.age*it.span/spreadTicks) * (0.8 + 0.2*wet)
	strength, phase := it.strength*wet, 0.5*s.Time+it.seed.Share(0)
	foam := it.color.Mix(paint.Frost, 0.8)

	s.Floor.Puddle(it.at, radius, phase, foam.Fade(0.55*strength))
	s.Floor.Puddle(it.at, radius-4, phase, it.color.Mix(paint.Ink, 0.62).Fade(0.8*strength))
	s.Floor.Glow(it.at, radius, it.color.Fade(0.45*strength))
	ripple := paint.Fraction(1.6 * phase)
	s.Floor.Ring(paint.Circle(it.at, 0.9*radius*ripple), paint.ArtPixel, foam.Fade(0.3*strength*(1-ripple)))

	bubble := s.Atlas.Sprite("effect/bubble")
	for i := range min(int(radius/4.5), 24) {
		cycles := 1.3*s.Time + it.seed.Share(i)
		seed, age := it.seed.With(i).With(int(cycles)), paint.Fraction(cycles)
		at := it.at.Step(seed.Share(0)*paint.Turn, 0.85*radius*math.Sqrt(seed.Share(1)))
		if i%4 == 0 {
			fx.Twinkle(s, at.Up(30*age), age, foam.Fade(strength))
		} else {
			s.Floor.Sprite(bubble, paint.Pose{At: at, Frame: int(age * float64(len(bubble.Frames)))}, foam.Fade(0.9*strength))
		}
	}
	s.Light(it.at, 1.7*radius, foam, 0.25*strength)
}

func drawNova(s *stage.Stage, it shot) {
	const stars = 28
	strength, edge := it.strength*paint.Ramp(it.age, 1, 0.7), paint.Circle(it.at, it.radius)
	s.Air.Band(edge, 70, it.color.Shine(0.6*strength), paint.Clear)
	s.Air.Ring(edge, 9, it.color.Fade(0.8*strength))
	s.Air.Ring(edge, 3, paint.Frost.Mix(paint.White, 0.6).Fade(strength))
	for i := range stars {
		at := it.at.Step((float64(i)/stars+it.age/12)*paint.Turn, it.radius*(0.97-0.2*it.seed.Share(i)))
		fx.Twinkle(s, at, paint.Fraction(3*it.age+it.seed.Share(-i)), paint.Frost.Fade(strength))
	}
	s.Light(it.at, 1.5*it.radius, it.color, 0.5*strength)
}
