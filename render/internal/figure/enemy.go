package figure

import (
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

var chilled = paint.Color{R: 0.55, G: 0.8, B: 1, A: 1}

// portrayal is how an enemy looks in this frame.
type portrayal struct {
	sprite  *atlas.Sprite
	pose    paint.Pose // as if it faced right
	opacity float64
	wash    paint.Color // laid over its colours
}

func (c *Cast) drawEnemy(s *stage.Stage, e *world.Enemy, at paint.Vec) {
	look, kind := &c.enemies[e.Kind], s.World.KindOf(e)
	p := portray(s, e, look)
	if h, struck := c.hits[e.ID]; struck {
		flash := h.strength * paint.Ramp(s.Time-h.time, flashSeconds, flashSeconds/4)
		if kind.IsBoss() {
			flash *= 0.25 // it is hit without pause, and must stay readable
		}
		p.wash = p.wash.Mix(paint.White, 0.7*flash)
		p.pose.Grow = p.pose.Grow.Add(paint.XY(0.16, -0.14).Mul(flash))
	}
	p.pose.At, p.pose.Standing = look.foot(at).Add(p.pose.At), true
	if p.pose.Mirror = facesLeft(s, e); p.pose.Mirror {
		p.pose.Lean = -p.pose.Lean
	}
	tint := paint.White
	if e.SlowFor > 0 {
		tint, p.wash = chilled, p.wash.Mix(paint.Water, 0.3)
	}

	castShadow(s.Floor, c.shadow, look.foot(at), 2.4*kind.Radius.Float(), p.opacity)
	s.Bodies.Sprite(p.sprite, p.pose, tint.Fade(p.opacity))
	if p.wash != paint.Clear {
		s.Bodies.Silhouette(p.sprite, p.pose, p.wash.Fade(p.opacity))
	}
	if e.Action == world.WindingUp {
		s.Bodies.Outline(p.sprite, p.pose, paint.Danger.Fade(0.8))
	}
	if fight := s.World.FightOf(e); fight != nil {
		drawBossAura(s, fight, look, at)
	}
	if e.Alive() {
		drawAfflictions(s, e, look, at)
	}
}

func portray(s *stage.Stage, e *world.Enemy, look *costume) portrayal {
	p := portrayal{sprite: look.walk, opacity: 1}
	switch {
	case !e.Alive():
		fallen := s.Progress(e.Timer, s.World.Rules.Director.Stagger*s.World.Pace())
		p.pose.Lean, p.pose.Grow = -0.45*paint.EaseOut(fallen), paint.XY(0.1, -0.25).Mul(fallen)
		p.wash = paint.Ink.Fade(0.45 * fallen)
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
	if e.Faded {
		p.opacity = 0.3
	}
	return p
}

// stride goes by the run's clock, so that the horde stands still in a pause.
func stride(s *stage.Stage, e *world.Enemy, look *costume) paint.Pose {
	pace := min(0.9+0.55*e.Speed.Float(), 3) * min(90/look.size.Y, 1) // giants take slow steps
	cycles := pace*s.Clock() + paint.Seed(e.ID).Share(0)
	pose := paint.Pose{Frame: int(cycles * float64(len(look.walk.Frames)))}
	if look.floats {
		pose.At.Y = -7 + 3*paint.Wave(cycles/2)
	} else {
		pose.At.Y, pose.Lean = -2*paint.Hump(paint.Fraction(2*cycles)), 0.04*paint.Wave(cycles)
	}
	return pose
}

// facesLeft goes by intent and not by movement, which flickers in a jostling crowd.
func facesLeft(s *stage.Stage, e *world.Enemy) bool {
	if e.Action == world.Walking || !e.Alive() {
		return s.World.Heroes[e.Target].Pos.X < e.Pos.X
	}
	return paint.Polar(e.Aim.Radians(), 1).X < 0
}
