package entity

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// creatureAppearance poses a creature by what it is doing.
func creatureAppearance(dc *layer.Context, e *world.Enemy, b *body) enemyAppearance {
	p := enemyAppearance{sprite: b.walk, opacity: 1, tint: paint.White}
	switch {
	case !e.Alive():
		sunk := dc.TimerProgress(e.Timer, dc.World.Rules.Director.DyingDuration*dc.World.TicksPerFrame())
		p.pose.Skew, p.pose.Stretch = -0.45*paint.EaseOut(sunk), paint.XY(0.1, -0.25).Mul(sunk)
		p.overlay = paint.Black.Fade(0.45 * sunk)
	case e.Frozen:
	case isStaggered(dc, e):
		p.pose.Skew, p.pose.Stretch = 0.1*paint.Sine(0.7*dc.Time), paint.XY(0.08, -0.16)
		p.overlay = paint.Gold.Additive(0.15 + 0.1*paint.Sine(2*dc.Time))
	case e.StunTimer > 0:
		p.pose.Skew = 0.12 * paint.Sine(2*dc.Time+paint.Seed(e.ID).Float(0))
	case e.Action == world.WindingUp:
		windup := dc.TimerProgress(e.Timer, dc.World.Rules.Attacks[e.Attack].Windup)
		p.sprite, p.pose.Stretch = b.windup, paint.XY(0.08, -0.08).Mul(windup)
		p.pose.Pos.X = 1.5 * windup * paint.Sine(14*dc.Time)
	case e.Action == world.Striking:
		p.sprite, p.pose.Skew = b.strike, 0.12
	case e.Action == world.Recovering:
		p.pose.Stretch = paint.XY(0.04, -0.06)
	default:
		p.pose = walkPose(dc, e, b)
	}
	if dc.World.KindOf(e).RevealDistance > 0 {
		p.outline = paint.Gray.Fade(0.5) // it is as dark as the ground, and would be lost in the gloom
	}
	if e.Faded {
		p.opacity = 0.3
	}
	return p
}

// walkPose goes by the run's clock, so that the horde stands still in a pause.
func walkPose(dc *layer.Context, e *world.Enemy, b *body) paint.Pose {
	pace := min(0.9+0.55*e.Speed.Float(), 3) * min(90/b.size.Y, 1) // giants take slow steps
	cycles := pace*dc.RunSeconds() + paint.Seed(e.ID).Float(0)
	pose := paint.Pose{Frame: paint.FrameAt(b.walk, cycles)}
	if b.floats {
		pose.Pos.Y = -7 + 3*paint.Sine(cycles/2)
	} else {
		pose.Pos.Y, pose.Skew = -2*paint.Parabola(paint.Fract(2*cycles)), 0.04*paint.Sine(cycles)
	}
	return pose
}

// facesLeft goes by intent and not by movement, which flickers in a jostling crowd.
func facesLeft(dc *layer.Context, e *world.Enemy) bool {
	if e.Action == world.Walking || !e.Alive() {
		return dc.World.Heroes[e.Target].Pos.X < e.Pos.X
	}
	return paint.Polar(e.Aim.Radians(), 1).X < 0
}
