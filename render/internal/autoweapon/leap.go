package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	takeOff = fx.Play{Draw: drawTakeOff, Seconds: 0.5}
	slam    = fx.Play{Draw: drawSlam, Seconds: 0.75, Shake: 10}
	crater  = fx.Play{Draw: drawCrater, Seconds: 1.6}
)

// drawTakeOff kicks up dust, and shows where the hero will come down.
func drawTakeOff(s *layer.Stage, e *fx.Effect) {
	e.Smoke(s, 8, 40, paint.Dust)
	landing := e.Pos.Step(e.Heading, e.Reach)
	s.Floor.Dashes(landing, 70-40*e.Age, 3*e.Age, 6, e.Color.Fade(e.Lasting()))
	drawIcon(s, e)
}

func drawSlam(s *layer.Stage, e *fx.Effect) {
	const rocks = 18
	drawCracks(s, e.Pos, e.Reach*paint.EaseOut(4*e.Age), 11, e.Seed, paint.Gold.Mix(cinder, 2*e.Age).Fade(e.Lasting()))
	e.Shockwave(s.Air, e.Reach)
	e.Smoke(s, 16, 0.9*e.Reach, paint.Dust.Fade(0.75))
	for i := range rocks {
		pose := paint.Pose{At: thrown(e, i, e.Reach), Frame: i, Angle: 8 * e.Age * e.Seed.Spread(i), Grow: paint.Zoom(1 + e.Seed.Share(-i))}
		s.Air.Sprite(s.Atlas.Sprite("effect/rock"), pose, paint.White.Fade(e.Lasting()))
	}
	s.Flare(e.Pos, 1.7*e.Reach, e.Color, 0.8*e.Left())
}

func drawCrater(s *layer.Stage, e *fx.Effect) {
	const rocks = 14
	s.Floor.Puddle(e.Pos, 0.85*e.Reach, e.Seed.Share(0), paint.Ink.Fade(0.6*e.Lasting()))
	for i := range rocks {
		at := e.Pos.Step((float64(i)+0.6*e.Seed.Share(i))/rocks*paint.Turn, 0.85*e.Reach*paint.EaseOut(12*e.Age))
		s.Floor.Sprite(s.Atlas.Sprite("effect/rock"), paint.Pose{At: at, Frame: i, Grow: paint.Zoom(1 + 0.6*e.Seed.Share(-i))}, paint.White.Fade(e.Lasting()))
	}
}
