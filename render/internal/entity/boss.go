package entity

import (
	"altair/game/world"
	"altair/render/internal/bossfx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// staggered reports whether an enemy is resting from an attack that leaves it open.
func staggered(s *layer.Stage, e *world.Enemy) bool {
	return e.Action == world.Recovering && s.World.Rules.Attacks[e.Attack].Exposes > 0
}

// fallen reports whether the host has confirmed a boss's death.
func fallen(s *layer.Stage, boss *world.Enemy) bool {
	fight := s.Confirmed.FightOf(boss)
	return fight != nil && fight.Won
}

// singleOut lifts a boss or a phylactery out of the crowd, with a dark halo and an edge of light.
func (p *portrayal) singleOut(s *layer.Stage, e *world.Enemy, look *costume, at paint.Vec) {
	s.Bodies.Haze(at.Up(0.1*look.size.Y), look.size.Mul(1.4), paint.Ink)
	p.rim = auraOf(s, e).Mix(paint.White, 0.3).Fade(0.7)
}

// auraOf is the colour of a boss or a lich, and of the phylacteries that keep it.
func auraOf(s *layer.Stage, e *world.Enemy) paint.Color {
	if master := s.World.Enemy(e.Master); master != nil {
		e = master
	}
	if kind := s.World.KindOf(e); kind.IsBoss() {
		return bossfx.Of(kind.Look).Color
	}
	return paint.Arcane.Mix(paint.White, 0.3)
}

// drawBossSigns shows how a fight stands: its phase, and whatever guards the boss.
func drawBossSigns(s *layer.Stage, e *world.Enemy, fight *world.Fight, look *costume, at paint.Vec) {
	kind, color := s.World.KindOf(e), auraOf(s, e)
	rage := float64(fight.Phase) / float64(max(len(kind.Phases)-1, 1))
	s.Floor.Haze(look.foot(at), paint.XY(look.size.X, look.size.X/2).Mul(1+0.4*rage), color.Shine(0.35+0.3*rage+0.08*paint.Wave(s.Time)))
	s.Light(at, 2*look.size.Y, color.Mix(paint.White, 0.6), 0.55)
	drawMotes(s, look.foot(at), look.size.Mul(1+0.3*rage), 10+int(26*rage), color)

	body := paint.Circle(look.foot(at).Up(look.size.Y/2), 0.62*max(look.size.X, look.size.Y))
	if fight.Shield > 0 {
		drawShield(s, body, fight.Shield.Float()/s.World.Stage(fight).Shield.Float(), color)
	}
	if e.WardedFor > 0 {
		drawWard(s, body, color)
	}
	if fight.Adapted {
		for i := range 3 {
			way := paint.Polar((0.2*s.Time+float64(i)/3)*paint.Turn, 1.15*body.Radius)
			s.Marks.Sprite(s.Atlas.Sprite("hazard/resistance"), paint.Pose{At: body.Centre.Add(way), Frame: int(fight.Resists)}, paint.White)
		}
	}
	if staggered(s, e) {
		drawStars(s, e, look.crown(at), 7, look.size.X/3)
		s.Floor.Dashes(at, body.Radius, s.Time, 10, paint.Gold)
		s.Light(at, 2*body.Radius, paint.Gold, 0.8)
	}
}
