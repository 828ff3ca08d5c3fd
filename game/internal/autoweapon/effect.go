package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Effect is a cast by a trigger, a reaction or a trail.
type Effect struct {
	world.Source
	At           fixed.Vec
	Heading      fixed.Angle
	Cause        world.ID // the shot or enemy that it follows from
	IgnoredEnemy world.ID // its missiles pass through this one
	ExtraDamage  fixed.Num
	Strength     fixed.Num // multiplies its damage
}

// effectWorkCost covers what an effect does besides its searches.
const effectWorkCost = 512

func CastEffect(w *world.World, effect *Effect) {
	b := &behaviours[w.Rules.AutoWeapons[effect.Weapon].Behaviour]
	if b.fire == nil || !w.TrySpendWork(effectWorkCost) {
		return
	}
	c := newCast(w, effect.Source)
	c.origin, c.isEffect = origin{effect.At, effect.Heading, effect.Cause, effect.IgnoredEnemy}, true
	c.Damage = c.Damage.AddSat(effect.ExtraDamage).Mul(effect.Strength)
	if b.fire(c); !b.manualOnFire {
		c.raiseFired()
	}
}

func castTrails(w *world.World, s *world.Shot, row *data.AutoWeapon) {
	if row.Trail.Key != "" {
		castTrail(w, s, row.Trail.ID)
	}
	if s.HasExtraTrail {
		castTrail(w, s, s.ExtraTrail)
	}
}

// castTrail offsets the clock by the shot's ID, so that orbs do not all fire at once.
func castTrail(w *world.World, s *world.Shot, trail data.AutoWeaponID) {
	if s.Depth < data.MaxTriggerDepth && (w.Run.Clock + fixed.Ticks(s.ID%64*17)).IsMultipleOf(w.Rules.AutoWeapons[trail].Cooldown) {
		effect := Effect{Source: s.Source, At: s.Pos, Heading: s.Heading, Cause: s.ID, Strength: fixed.One}
		effect.Weapon, effect.Depth = trail, s.Depth+1
		CastEffect(w, &effect)
	}
}
