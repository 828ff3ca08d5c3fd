package power

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// cast is one use of a power. Its figures are the row's, at the level held, with the hero's stats.
type cast struct {
	data.Figures
	w    *world.World
	hero *world.Hero
	slot world.Slot
	row  *data.Power

	area    fixed.Num // Radius includes it; a behaviour applies it to a reach that is an area
	shots   int32     // Count, with the hero's extra projectiles
	surging bool
}

func newCast(w *world.World, h *world.Hero, slot world.Slot) cast {
	row := &w.Rules.Powers[h.Powers[slot].ID]
	c := cast{Figures: row.AtLevel(h.Powers[slot].Level, &w.Rules.Hero.Levels), w: w, hero: h, slot: slot, row: row}
	c.area, c.shots = h.Stats.Area, min(c.Count+h.Stats.Projectiles.Floor(), maxTargets)
	c.Damage = c.Damage.Mul(h.Might())
	c.Duration = c.Duration.Mul(h.Stats.Duration)
	c.Cooldown = c.Cooldown.Mul(h.Stats.Cooldown)
	if row.IsWeapon {
		c.Cooldown = c.Cooldown.Div(h.Stats.AttackSpeed)
		c.Speed = c.Speed.Mul(h.Stats.ProjectileSpeed)
	}
	// What never stops is no attack, and could not spend a surge.
	if c.surging = row.IsWeapon && row.Cooldown > 0 && h.Surge.Attacks > 0; c.surging {
		c.Damage = c.Damage.Mul(fixed.One + h.Surge.Damage)
		c.area = c.area.Mul(fixed.One + h.Surge.Area)
	}
	c.Radius = c.Radius.Mul(c.area)
	return c
}

func (c *cast) finish() {
	held := &c.hero.Powers[c.slot]
	held.Cooldown, held.Recharge = c.Cooldown, c.Cooldown
	if c.surging {
		c.hero.Surge.Attacks--
	}
}

func (c *cast) id() data.PowerID { return c.hero.Powers[c.slot].ID }

func (c *cast) dice() fixed.Dice {
	return c.w.Dice(world.ForPower, world.ID(c.hero.Seat)<<8|world.ID(c.slot))
}

// announce shows the power going off at the hero.
func (c *cast) announce(heading fixed.Angle, reach fixed.Num) {
	event := c.w.Emit(world.EventKey{Kind: world.PowerFired, Seat: c.hero.Seat, Power: c.id()}, c.hero.Pos)
	event.Heading, event.Reach = heading, reach
}

// land shows the power coming down on an enemy from afar.
func (c *cast) land(on *world.Enemy) {
	c.w.Emit(world.EventKey{Kind: world.PowerLanded, Seat: c.hero.Seat, Power: c.id(), Subject: on.ID}, on.Pos).Reach = c.Radius
}

// strike hits each of the targets at once.
func (c *cast) strike(hit *targets, from fixed.Vec) {
	blow := combat.Blow{By: c.hero, Slot: c.slot, Power: c.id(), From: from, Damage: c.Damage}
	for _, e := range hit.all() {
		combat.Strike(c.w, e, &blow)
	}
}

// shot is a shot of this cast, at the hero, for a behaviour to adjust and add.
func (c *cast) shot(life fixed.Ticks) world.Shot {
	return world.Shot{
		Entity: world.Entity{Pos: c.hero.Pos}, Owner: c.hero.Seat, Slot: c.slot, Power: c.id(),
		Speed: c.Speed.PerTick(), Radius: c.Radius, Damage: c.Damage, Targets: c.Targets, Life: life,
	}
}

func strikeWith(w *world.World, s *world.Shot, e *world.Enemy, from fixed.Vec) {
	combat.Strike(w, e, &combat.Blow{By: &w.Heroes[s.Owner], Slot: s.Slot, Power: s.Power, Shot: s.ID, From: from, Damage: s.Damage})
}
