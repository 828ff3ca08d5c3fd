package figure

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/pageant"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

// staggered reports whether an enemy is resting from an attack that leaves it open.
func staggered(s *stage.Stage, e *world.Enemy) bool {
	return e.Action == world.Recovering && s.World.Rules.Attacks[e.Attack].Exposes > 0
}

// fallen reports whether the host has confirmed a boss's death.
func fallen(s *stage.Stage, boss *world.Enemy) bool {
	fight := s.Confirmed.FightOf(boss)
	return fight != nil && fight.Won
}

// drawBossSigns shows how a fight stands: its phase, and whatever guards the boss.
func drawBossSigns(s *stage.Stage, e *world.Enemy, fight *world.Fight, look *costume, at paint.Vec) {
	kind := s.World.KindOf(e)
	color := pageant.Of(kind.Look).Color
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
			way := paint.Polar((0.2*s.Time+float64(i)/3)*paint.Turn, body.Radius)
			s.Air.Sprite(s.Atlas.Sprite("hazard/resistance"), paint.Pose{At: body.Centre.Add(way), Frame: int(fight.Resists)}, paint.White)
		}
	}
	if staggered(s, e) {
		drawStars(s, e, look.crown(at), 7, look.size.X/3)
		s.Floor.Dashes(at, body.Radius, s.Time, 10, paint.Gold)
		s.Light(at, 2*body.Radius, paint.Gold, 0.8)
	}
}

// drawShield is a bubble, whose rim is as full as the shield is.
func drawShield(s *stage.Stage, bubble paint.Arc, share float64, color paint.Color) {
	s.Air.Band(bubble, 26, color.Fade(0.2+0.35*share), paint.Clear)
	s.Air.Crescent(paint.Sector(bubble.Centre, bubble.Radius-10, -2.3, 0.9), 6, paint.White.Fade(0.7))
	s.Air.Ring(paint.Sector(bubble.Centre, bubble.Radius, paint.Turn/4, paint.Turn*paint.Clamp(share)), 4, color.Mix(paint.White, 0.35))
}

// drawWard cages a body in a turning hexagon.
func drawWard(s *stage.Stage, cage paint.Arc, color paint.Color) {
	const sides = 6
	for i := range sides {
		angle := 0.5*s.Time + float64(i)/sides*paint.Turn
		corner := cage.Centre.Step(angle, cage.Radius)
		s.Air.Line(corner, cage.Centre.Step(angle+paint.Turn/sides, cage.Radius), paint.ArtPixel, color.Fade(0.7))
		fx.Twinkle(s, corner, 0.3, color)
	}
}

// drawLink streams a phylactery's life to the master that it keeps.
func drawLink(s *stage.Stage, ward *world.Enemy) {
	master := s.World.Enemy(ward.Master)
	if master == nil || !ward.Alive() || !s.Camera.Sees(paint.At(ward.Pos), 2*s.World.KindOf(ward).KeepAway.Float()) {
		return
	}
	from, to, color := s.Enemy(ward), s.Enemy(master), paint.Arcane.Mix(paint.White, 0.3)
	if kind := s.World.KindOf(master); kind.IsBoss() {
		color = pageant.Of(kind.Look).Color
	}
	way := to.Sub(from)
	s.Floor.Glow(from, 4*s.World.KindOf(ward).Radius.Float(), color.Shine(0.5))
	s.Light(from, 110, color, 0.6)
	s.Air.Streak(paint.End{At: from.Toward(to, 0.1), Width: 3, Color: color.Fade(0.6)}, paint.End{At: to, Width: 2})
	beads := 2 + int(s.World.KindOf(ward).KeepAway.Float()/22)
	for i := range beads {
		along := (float64(i) + paint.Fraction(3*s.Time)) / float64(beads)
		bead := from.Toward(to, along).Step(way.Across().Angle(), 7*paint.Wave(3*along-s.Time))
		s.Air.Dot(bead, 4, color.Fade(1.5*paint.Hump(along)))
	}
}
