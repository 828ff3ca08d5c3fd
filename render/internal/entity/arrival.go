package entity

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/bossfx"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const (
	revealSeconds   = 0.45
	summonSeconds   = 0.3
	entranceSeconds = 0.9
)

// rising reports whether an enemy that its phylactery has saved is still getting up.
func rising(s *layer.Stage, e *world.Enemy) bool {
	return e.StunFor > 0 && !e.Frozen && e.WardedFor > 0 && e.HP == e.MaxHP && s.World.KindOf(e).RisesAfter > 0
}

// emerge grows a body into the world, if it has only just entered, been summoned or risen.
func (p *portrayal) emerge(s *layer.Stage, e *world.Enemy) {
	var (
		kind  = s.World.KindOf(e)
		age   = max(s.Seconds(e.Age), 0)
		from  = paint.XY(0.2, -0.9)
		color = paint.Leaf
		left  float64
	)
	switch {
	case kind.IsBoss():
		style := bossfx.Of(kind.Look)
		from, color, left = style.Arrival, style.Color, 1-paint.EaseOut(age/entranceSeconds)
	case rising(s, e):
		left = 1 - s.Progress(e.StunFor, kind.RisesAfter)
	case e.Master != 0:
		left = paint.Ramp(age, summonSeconds, 0)
	default: // it appears outside every hero's view, but a spectator's camera can be anywhere
		p.opacity *= paint.Ramp(age, 0, summonSeconds)
	}
	p.pose.Grow, p.wash = p.pose.Grow.Toward(from, left), p.wash.Mix(color, left)
}

// reveal steps a lurker out of a puff of smoke.
func (c *Cast) reveal(s *layer.Stage, e *world.Enemy, p *portrayal, at paint.Vec) {
	if hidden, lurked := c.lurked[e.ID]; lurked {
		puff := fx.Effect{Pos: at, Strength: 1, Seed: paint.Seed(e.ID), Age: min((s.Time-hidden)/revealSeconds, 0.99)}
		puff.Smoke(s, 7, 30, paint.Arcane.Mix(paint.Dust, 0.5))
		p.opacity *= paint.Clamp(0.3 + 3*puff.Age)
	}
}

// drawSummoning traces the ring in which a summoner's servants are about to rise.
func drawSummoning(s *layer.Stage, e *world.Enemy, at paint.Vec) {
	if attack := &s.World.Rules.Attacks[e.Attack]; attack.Behaviour == data.Summon {
		wound := s.Progress(e.Timer, attack.Windup)
		ring := paint.Arc{Centre: at, Radius: attack.Radius.Float(), From: s.Clock(), Sweep: paint.Turn * wound}
		s.Floor.Ring(ring, paint.ArtPixel, paint.Leaf.Fade(0.8))
		s.Floor.Sigil(ring, 5, wound, paint.Leaf.Fade(0.5))
	}
}
