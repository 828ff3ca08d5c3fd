package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	emblem  = fx.Play{Draw: drawEmblem, Seconds: 0.8, Follows: true}
	shout   = fx.Play{Draw: drawShout, Seconds: 0.7, Follows: true, Shake: 6}
	gather  = fx.Play{Draw: drawGather, Seconds: 0.7, Follows: true}
	kickOff = fx.Play{Draw: drawKickOff, Seconds: 0.45}
	lockOn  = fx.Play{Draw: drawLockOn, Seconds: 0.5}
)

func drawEmblem(s *layer.Stage, e *fx.Effect) {
	e.Shockwave(s.Floor, 64)
	drawIcon(s, e)
}

// drawIcon raises the ability's icon over the hero, since nobody pressed a key to know it by.
func drawIcon(s *layer.Stage, e *fx.Effect) {
	pose := paint.Pose{At: s.Hero(e.Seat).Up(50 + 36*paint.EaseOut(e.Age)), Grow: paint.Zoom(paint.EaseOut(5 * e.Age))}
	s.Danger.Glow(pose.At, 34, e.Color.Shine(0.6*e.Left()))
	s.Marks.Sprite(e.Sprite, pose, paint.White.Fade(e.Strength*paint.Ramp(e.Age, 1, 0.7)))
}

func drawShout(s *layer.Stage, e *fx.Effect) {
	drawEmblem(s, e)
	e.Shockwave(s.Air, e.Reach)
	e.Shockwave(s.Air, 0.65*e.Reach)
	e.Sparks(s.Air, 24, e.Reach)
	s.Flare(e.Pos, 1.5*e.Reach, e.Color, 0.7*e.Left())
}

func drawGather(s *layer.Stage, e *fx.Effect) {
	drawEmblem(s, e)
	const strands = 5
	for i := range strands {
		strand := paint.Sector(e.Pos, 20+90*(1-paint.EaseOut(e.Age)), (float64(i)/strands+e.Age)*paint.Turn, 0.9)
		s.Air.Crescent(strand, 7, paint.Frost.Fade(e.Left()))
	}
	s.Flare(e.Pos, 200, e.Color, 0.7*e.Left())
}

func drawKickOff(s *layer.Stage, e *fx.Effect) {
	e.Smoke(s, 5, 24, e.Color)
	for i := range 4 {
		from := e.Pos.Step(e.Heading+paint.Turn/4, 9*float64(i)-14)
		to := from.Step(e.Heading, e.Reach*paint.EaseOut(e.Age)*(0.5+0.4*e.Seed.Share(i)))
		s.Air.Streak(paint.End{At: from.Toward(to, e.Age)}, paint.End{At: to, Width: 3, Color: paint.Bone.Fade(0.7 * e.Left())})
	}
}

func drawLockOn(s *layer.Stage, e *fx.Effect) {
	color, radius := e.Color.Fade(2*e.Left()), 26+90*(1-paint.EaseOut(e.Age))
	s.Air.Streak(paint.End{At: s.Hero(e.Seat), Width: 1}, paint.End{At: e.Pos, Width: 3, Color: color})
	s.Danger.Ring(paint.Circle(e.Pos, radius), 3, color)
	for i := range 4 {
		angle := (float64(i) + paint.EaseOut(e.Age)) * paint.Turn / 4
		s.Danger.Line(e.Pos.Step(angle, radius-12), e.Pos.Step(angle, radius+10), 4, color)
	}
}
