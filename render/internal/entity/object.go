package entity

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// portrayProp glints and has a warm edge, which no scenery has.
func portrayProp(s *layer.Stage, e *world.Enemy, look *costume, at paint.Vec) portrayal {
	const every, glint = 2.5, 0.15
	p := portrayal{sprite: look.walk, opacity: 1, tint: paint.White, rim: paint.Gold.Fade(0.35)}
	since := every * paint.Fraction(s.Time/every+paint.Seed(e.ID).Share(0))
	if since < glint {
		p.pose.Frame = 1
	}
	if !e.Alive() {
		p.pose.Lean = 0.15 * paint.Wave(12*s.Time)
	}
	s.Floor.Haze(look.foot(at), paint.XY(44, 26), paint.Ember.Shine(0.25))
	s.Light(at, 70, paint.Gold, 0.5)
	fx.Twinkle(s, look.crown(at).Add(paint.XY(8, 6)), since/(3*glint), paint.Gold)
	return p
}

// portrayPhylactery hovers upright, whatever it is casting.
func portrayPhylactery(s *layer.Stage, e *world.Enemy, look *costume) portrayal {
	cycles := s.Clock() + paint.Seed(e.ID).Share(0)
	pose := paint.Pose{At: paint.XY(0, -7+3*paint.Wave(cycles/2)), Frame: int(6 * cycles)}
	if e.Action == world.WindingUp || !e.Alive() {
		pose.At.X = 2 * paint.Wave(14*s.Time)
	}
	return portrayal{sprite: look.walk, pose: pose, opacity: 1, tint: paint.White}
}

// drawProjectile is above the night with the other hostile shots, though it can be shot down.
func drawProjectile(s *layer.Stage, e *world.Enemy, look *costume, at paint.Vec) {
	if !e.Alive() {
		return
	}
	radius, away := s.World.KindOf(e).Radius.Float(), at.Sub(s.Hero(e.Target)).Angle()
	s.Danger.Streak(paint.End{At: at, Width: 1.8 * radius, Color: s.Hostile.Fade(0.6)}, paint.End{At: at.Step(away, 4.5*radius), Width: 2})
	s.Danger.Glow(at, 2.6*radius, s.Hostile.Fade(0.5))
	s.Danger.Sprite(look.walk, paint.Pose{At: at, Frame: int(8*s.Clock()) + int(e.ID%2)}, paint.White)
}
