package fx

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of a run's larger moments.
var (
	LevelUp  = Play{Draw: levelUp, Seconds: 0.9, Follows: true}
	Rise     = Play{Draw: rise, Seconds: 1.1, Follows: true, Flash: 0.2}
	Fall     = Play{Draw: fall, Seconds: 0.7, Shake: 8, Flash: 0.2}
	Soul     = Play{Draw: soul, Seconds: 1.8}
	Treasure = Play{Draw: treasure, Seconds: 1.4, Shake: 3, Flash: 0.15}
)

func levelUp(s *layer.Stage, e *Effect) {
	e.Shockwave(s.Air, 110)
	Pillar(s.Danger, e.Pos, 64*(1-e.Age*e.Age), 280, e.Color.Fade(2*e.Left()))
	for i := range 3 { // chevrons climb the pillar
		climbed := paint.Ramp(e.Age, 0.14*float64(i), 0.7+0.14*float64(i))
		tip, color := e.Pos.Up(30+130*paint.EaseOut(climbed)-22*float64(i)), e.Color.Fade(e.Strength*paint.Clamp(2*paint.Hump(climbed)))
		for _, side := range [...]float64{-22, 22} {
			s.Danger.Streak(paint.End{At: tip, Width: 9, Color: color}, paint.End{At: tip.Add(paint.XY(side, 16)), Width: 4, Color: color})
		}
	}
	e.Sparks(s.Air, 14, 120)
	e.Twinkles(s, 12, 44, 90)
	s.Flare(e.Pos, 220, e.Color, 0.7*e.Left())
}

func rise(s *layer.Stage, e *Effect) {
	e.Shockwave(s.Air, 170)
	Pillar(s.Danger, e.Pos, 70*(1-e.Age*e.Age), 460, e.Color.Mix(paint.White, 0.5).Fade(e.Left()))
	e.Twinkles(s, 22, 70, 150)
	s.Flare(e.Pos, 340, paint.White, e.Left())
}

func fall(s *layer.Stage, e *Effect) {
	e.Shockwave(s.Air, 130)
	e.Sparks(s.Danger, 18, 110)
	s.Flare(e.Pos, 320, e.Color, e.Left())
}

func soul(s *layer.Stage, e *Effect) {
	pose := paint.Pose{At: e.Pos.Up(130 * e.Age), Lean: 0.15 * paint.Wave(2*e.Age), Grow: paint.XY(-0.3*e.Age, 0.5*e.Age)}
	s.Marks.Silhouette(e.Sprite, pose, paint.Frost.Fade(0.7*(1-e.Age)))
	e.Twinkles(s, 10, 26, 130)
}

func treasure(s *layer.Stage, e *Effect) {
	const rays, coins = 9, 16
	chest := e.Pos.Up(20 + 40*paint.EaseOut(2*e.Age))
	for i := range rays {
		tip := chest.Step((float64(i)/rays+e.Age/5)*paint.Turn, 190*paint.EaseOut(3*e.Age))
		s.Air.Streak(paint.End{At: chest, Width: 4, Color: e.Color.Shine(0.7 * e.Left())}, paint.End{At: tip, Width: 56})
	}
	solid := paint.White.Fade(4 * (1 - e.Age))
	s.Air.Sprite(s.Atlas.Sprite("pickup/chest"), paint.Pose{At: chest, Frame: 1}, solid)
	for i := range coins {
		seed := e.Seed.With(i)
		flown := paint.Ramp(e.Age, 0.3*seed.Share(0), 1)
		at := e.Pos.Add(paint.XY(130*seed.Spread(1), 70*seed.Share(2)).Mul(flown)).Up(50 + (50+70*seed.Share(3))*paint.Hump(flown))
		s.Air.Sprite(s.Atlas.Sprite("pickup/coin"), paint.Pose{At: at, Frame: i + int(20*e.Age)}, solid.Fade(20*flown))
	}
	s.Flare(e.Pos, 300, e.Color, e.Left())
}
