package fx

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of a run's larger moments.
var (
	LevelUp    = Animation{Draw: drawLevelUp, Seconds: 0.9, FollowsHero: true}
	Revive     = Animation{Draw: drawRevive, Seconds: 1.1, FollowsHero: true, Flash: 0.2}
	HeroDowned = Animation{Draw: drawHeroDowned, Seconds: 0.7, Shake: 8, Flash: 0.2}
	HeroDeath  = Animation{Draw: drawHeroDeath, Seconds: 1.8}
	ChestOpen  = Animation{Draw: drawChestOpen, Seconds: 1.4, Shake: 3, Flash: 0.15}
)

func drawLevelUp(dc *layer.Context, e *Effect) {
	e.DrawShockwave(dc.Air, 110)
	DrawLightPillar(dc.Danger, e.Pos, 64*(1-e.Age*e.Age), 280, e.Color.Fade(2*e.FadeOut()))
	for i := range 3 { // chevrons climb the pillar
		climbed := paint.Ramp(e.Age, 0.14*float64(i), 0.7+0.14*float64(i))
		tip, color := e.Pos.Up(30+130*paint.EaseOut(climbed)-22*float64(i)), e.Color.Fade(e.Opacity*paint.Clamp01(2*paint.Parabola(climbed)))
		for _, side := range [...]float64{-22, 22} {
			dc.Danger.TaperedLine(paint.LineEnd{Pos: tip, Width: 9, Color: color}, paint.LineEnd{Pos: tip.Add(paint.XY(side, 16)), Width: 4, Color: color})
		}
	}
	e.DrawSparks(dc.Air, 14, 120)
	e.DrawTwinkles(dc, 12, 44, 90)
	dc.AddFlashLight(e.Pos, 220, e.Color, 0.7*e.FadeOut())
}

func drawRevive(dc *layer.Context, e *Effect) {
	e.DrawShockwave(dc.Air, 170)
	DrawLightPillar(dc.Danger, e.Pos, 70*(1-e.Age*e.Age), 460, e.Color.Mix(paint.White, 0.5).Fade(e.FadeOut()))
	e.DrawTwinkles(dc, 22, 70, 150)
	dc.AddFlashLight(e.Pos, 340, paint.White, e.FadeOut())
}

func drawHeroDowned(dc *layer.Context, e *Effect) {
	e.DrawShockwave(dc.Air, 130)
	e.DrawSparks(dc.Danger, 18, 110)
	dc.AddFlashLight(e.Pos, 320, e.Color, e.FadeOut())
}

func drawHeroDeath(dc *layer.Context, e *Effect) {
	pose := paint.Pose{Pos: e.Pos.Up(130 * e.Age), Skew: 0.15 * paint.Sine(2*e.Age), Stretch: paint.XY(-0.3*e.Age, 0.5*e.Age)}
	dc.Marks.Silhouette(e.Sprite, pose, paint.Frost.Fade(0.7*(1-e.Age)))
	e.DrawTwinkles(dc, 10, 26, 130)
}

func drawChestOpen(dc *layer.Context, e *Effect) {
	const rays, coins = 9, 16
	chest := e.Pos.Up(20 + 40*paint.EaseOut(2*e.Age))
	for i := range rays {
		tip := chest.AddPolar((float64(i)/rays+e.Age/5)*paint.FullTurn, 190*paint.EaseOut(3*e.Age))
		dc.Air.TaperedLine(paint.LineEnd{Pos: chest, Width: 4, Color: e.Color.Additive(0.7 * e.FadeOut())}, paint.LineEnd{Pos: tip, Width: 56})
	}
	solid := paint.White.Fade(4 * (1 - e.Age))
	dc.Air.Sprite(dc.Atlas.Sprite("pickup/chest"), paint.Pose{Pos: chest, Frame: 1}, solid)
	for i := range coins {
		seed := e.Seed.Derive(i)
		flown := paint.Ramp(e.Age, 0.3*seed.Float(0), 1)
		pos := e.Pos.Add(paint.XY(130*seed.SignedFloat(1), 70*seed.Float(2)).Mul(flown)).Up(50 + (50+70*seed.Float(3))*paint.Parabola(flown))
		dc.Air.Sprite(dc.Atlas.Sprite("pickup/coin"), paint.Pose{Pos: pos, Frame: i + int(20*e.Age)}, solid.Fade(20*flown))
	}
	dc.AddFlashLight(e.Pos, 300, e.Color, e.FadeOut())
}
