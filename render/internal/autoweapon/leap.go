package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	leapStart = fx.Animation{Draw: drawLeapStart, Seconds: 0.5}
	slam      = fx.Animation{Draw: drawSlam, Seconds: 0.75, Shake: 10}
	crater    = fx.Animation{Draw: drawCrater, Seconds: 1.6}
)

// drawLeapStart kicks up dust, and shows where the hero will come down.
func drawLeapStart(dc *layer.Context, e *fx.Effect) {
	e.DrawSmoke(dc, 8, 40, paint.Gray)
	landing := e.Pos.AddPolar(e.Heading, e.Reach)
	dc.Floor.DashedCircle(landing, 70-40*e.Age, 3*e.Age, 6, e.Color.Fade(e.LateFadeOut()))
	drawAbilityIcon(dc, e)
}

func drawSlam(dc *layer.Context, e *fx.Effect) {
	const rocks = 18
	drawCracks(dc, e.Pos, e.Reach*paint.EaseOut(4*e.Age), 11, e.Seed, paint.Gold.Mix(darkOrange, 2*e.Age).Fade(e.LateFadeOut()))
	e.DrawShockwave(dc.Air, e.Reach)
	e.DrawSmoke(dc, 16, 0.9*e.Reach, paint.Gray.Fade(0.75))
	for i := range rocks {
		pose := paint.Pose{Pos: debrisPos(e, i, e.Reach), Frame: i, Angle: 8 * e.Age * e.Seed.SignedFloat(i), Stretch: paint.UniformStretch(1 + e.Seed.Float(-i))}
		dc.Air.Sprite(dc.Atlas.Sprite("effect/rock"), pose, paint.White.Fade(e.LateFadeOut()))
	}
	dc.AddFlashLight(e.Pos, 1.7*e.Reach, e.Color, 0.8*e.FadeOut())
}

func drawCrater(dc *layer.Context, e *fx.Effect) {
	const rocks = 14
	dc.Floor.Puddle(e.Pos, 0.85*e.Reach, e.Seed.Float(0), paint.Black.Fade(0.6*e.LateFadeOut()))
	for i := range rocks {
		pos := e.Pos.AddPolar((float64(i)+0.6*e.Seed.Float(i))/rocks*paint.FullTurn, 0.85*e.Reach*paint.EaseOut(12*e.Age))
		dc.Floor.Sprite(dc.Atlas.Sprite("effect/rock"), paint.Pose{Pos: pos, Frame: i, Stretch: paint.UniformStretch(1 + 0.6*e.Seed.Float(-i))}, paint.White.Fade(e.LateFadeOut()))
	}
}
