package bossfx

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func (style Style) entrance() fx.Play {
	return fx.Play{Seconds: 2, Shake: 12, Flash: 0.35, Draw: func(s *layer.Stage, e *fx.Effect) {
		style.flourish(s, e)
		burst := between(e, 0, 0.6)
		burst.Shockwave(s.Air, e.Reach)
		burst.Sparks(s.Air, 26, 300)
		fx.Pillar(s.Air, e.Pos.Up(-30), 130*(1-burst.Age), 600, e.Color.Fade(burst.Left()))
		s.Flare(e.Pos, e.Reach, e.Color, e.Left())
	}}
}

// rage throws the boss's own shape outward, three times over.
func (style Style) rage() fx.Play {
	return fx.Play{Seconds: 1.4, Shake: 10, Flash: 0.25, Draw: func(s *layer.Stage, e *fx.Effect) {
		style.flourish(s, e)
		for i := range 3 {
			if echo := between(e, 0.15*float64(i), 0.6+0.15*float64(i)); echo.Age > 0 {
				s.Danger.Silhouette(e.Sprite, paint.Pose{At: e.Pos.Up(20), Grow: paint.Zoom(1 + 1.3*paint.EaseOut(echo.Age))}, e.Color.Shine(0.3*echo.Left()))
				echo.Shockwave(s.Floor, e.Reach/2)
			}
		}
		s.Flare(e.Pos, e.Reach, e.Color, e.Left())
	}}
}

// downfall cracks the boss open with light, and then bursts it.
func (style Style) downfall() fx.Play {
	const bursts = 0.4
	return fx.Play{Seconds: 3.2, Shake: 16, Flash: 0.6, FlashAt: bursts, Draw: func(s *layer.Stage, e *fx.Effect) {
		if e.Age < bursts {
			throes := between(e, 0, bursts)
			drawThroes(s, &throes)
			return
		}
		after := between(e, bursts, 1)
		s.Air.Glow(e.Pos, 620, paint.Ink.Fade(0.7-after.Age))
		style.flourish(s, &after)
		after.Shatter(s, 6, 240)
		after.Shockwave(s.Danger, e.Reach)
		after.Sparks(s.Danger, 60, 460)
		s.Danger.Glow(e.Pos, 380, paint.White.Shine(s.Flicker(paint.Ramp(after.Age, 0.2, 0))))
		s.Flare(e.Pos, e.Reach, paint.White, after.Left())
		after.Color = paint.Gold
		after.Twinkles(s, 40, 220, 140)
	}}
}

func drawThroes(s *layer.Stage, e *fx.Effect) {
	const rays = 11
	s.Air.Glow(e.Pos, 620, paint.Ink.Fade(0.7*paint.Clamp(3*e.Age)))
	for i := range rays {
		grown := paint.EaseOut(4 * (e.Age - float64(i)/rays))
		tip := e.Pos.Step(2.4*float64(i)+0.3*e.Age, (220+200*e.Seed.Share(i))*grown)
		s.Danger.Streak(paint.End{At: e.Pos, Width: 6, Color: e.Color.Mix(paint.White, 0.5).Shine(0.9)}, paint.End{At: tip, Width: 50 * grown})
	}
	pose := paint.Pose{At: e.Pos.Up(20+24*e.Age).Step(0, 6*e.Age*paint.Wave(19*s.Time)), Grow: paint.Zoom(1 + 0.15*e.Age*e.Age)}
	s.Danger.Sprite(e.Sprite, pose, paint.White)
	s.Danger.Silhouette(e.Sprite, pose, paint.White.Fade(e.Age*e.Age*e.Age))
	s.Light(e.Pos, 250+400*e.Age, e.Color, 1)
}

// between is a part of an effect's life, as an effect of its own.
func between(e *fx.Effect, from, to float64) fx.Effect {
	part := *e
	part.Age = min(paint.Ramp(e.Age, from, to), 0.999)
	if e.Age >= to {
		part.Strength = 0
	}
	return part
}
