package entity

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// portray poses a creature by what it is doing.
func portray(s *layer.Stage, e *world.Enemy, look *costume) portrayal {
	p := portrayal{sprite: look.walk, opacity: 1, tint: paint.White}
	switch {
	case !e.Alive():
		sunk := s.Progress(e.Timer, s.World.Rules.Director.Stagger*s.World.Pace())
		p.pose.Lean, p.pose.Grow = -0.45*paint.EaseOut(sunk), paint.XY(0.1, -0.25).Mul(sunk)
		p.wash = paint.Ink.Fade(0.45 * sunk)
	case e.Frozen:
	case staggered(s, e):
		p.pose.Lean, p.pose.Grow = 0.1*paint.Wave(0.7*s.Time), paint.XY(0.08, -0.16)
		p.wash = paint.Gold.Shine(0.15 + 0.1*paint.Wave(2*s.Time))
	case e.StunFor > 0:
		p.pose.Lean = 0.12 * paint.Wave(2*s.Time+paint.Seed(e.ID).Share(0))
	case e.Action == world.WindingUp:
		wound := s.Progress(e.Timer, s.World.Rules.Attacks[e.Attack].Windup)
		p.sprite, p.pose.Grow = look.windup, paint.XY(0.08, -0.08).Mul(wound)
		p.pose.At.X = 1.5 * wound * paint.Wave(14*s.Time)
	case e.Action == world.Striking:
		p.sprite, p.pose.Lean = look.strike, 0.12
	case e.Action == world.Recovering:
		p.pose.Grow = paint.XY(0.04, -0.06)
	default:
		p.pose = stride(s, e, look)
	}
	if s.World.KindOf(e).Lurks > 0 {
		p.rim = paint.Dust.Fade(0.5) // it is as dark as the ground, and would be lost in the gloom
	}
	if e.Faded {
		p.opacity = 0.3
	}
	return p
}

// stride goes by the run's clock, so that the horde stands still in a pause.
func stride(s *layer.Stage, e *world.Enemy, look *costume) paint.Pose {
	pace := min(0.9+0.55*e.Speed.Float(), 3) * min(90/look.size.Y, 1) // giants take slow steps
	cycles := pace*s.Clock() + paint.Seed(e.ID).Share(0)
	pose := paint.Pose{Frame: paint.FrameAt(look.walk, cycles)}
	if look.floats {
		pose.At.Y = -7 + 3*paint.Wave(cycles/2)
	} else {
		pose.At.Y, pose.Lean = -2*paint.Hump(paint.Fraction(2*cycles)), 0.04*paint.Wave(cycles)
	}
	return pose
}

// facesLeft goes by intent and not by movement, which flickers in a jostling crowd.
func facesLeft(s *layer.Stage, e *world.Enemy) bool {
	if e.Action == world.Walking || !e.Alive() {
		return s.World.Heroes[e.Target].Pos.X < e.Pos.X
	}
	return paint.Polar(e.Aim.Radians(), 1).X < 0
}
