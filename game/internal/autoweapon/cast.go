package autoweapon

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
	id   data.PowerID // the slot's own, or an effect's
	row  *data.Power

	origin

	area    fixed.Num // Radius includes it; a behaviour applies it to a reach that is an area
	shots   int32     // Count, with the hero's extra projectiles
	surging bool
}

// origin is where a cast goes off: at the hero, unless it is an effect.
type origin struct {
	at      fixed.Vec
	heading fixed.Angle
	cause   world.ID // the shot or enemy that set an effect off, which tells its events apart
	spares  world.ID // the enemy that its missiles burst from
}

func newCast(w *world.World, h *world.Hero, slot world.Slot, id data.PowerID) cast {
	row := &w.Rules.Powers[id]
	c := cast{w: w, hero: h, slot: slot, id: id, row: row, origin: origin{at: h.Pos, heading: h.Facing}}
	c.Figures = row.AtLevel(max(h.Powers[slot].Level, 1), &w.Rules.Hero.Levels)
	for _, step := range row.Steps {
		if h.Level >= step {
			c.Grow(&row.Step)
		}
	}
	c.area, c.shots = h.Stats.Area, min(c.Count, maxTargets)
	c.Damage = c.Damage.Mul(h.Might())
	c.Duration = c.Duration.Mul(h.Stats.Duration)
	c.Cooldown = c.Cooldown.Mul(h.Stats.Cooldown)
	if row.IsWeapon {
		c.shots = min(c.Count+h.Stats.Projectiles.Floor(), maxTargets)
		c.Cooldown = c.Cooldown.Div(h.Stats.AttackSpeed + h.Buffs[world.HasteBuff].Amount)
		c.Speed = c.Speed.Mul(h.Stats.ProjectileSpeed)
	}
	// What never stops is no attack, and could not spend a surge.
	if c.surging = row.IsWeapon && row.Cooldown > 0 && h.Surge.Attacks > 0; c.surging {
		c.Damage = c.Damage.Mul(fixed.One + h.Surge.Damage)
		c.area = c.area.Mul(fixed.One + h.Surge.Area)
	}
	c.Radius, c.Reach, c.Speed = c.widened(c.Radius), min(c.Reach, data.MostFigure), min(c.Speed, data.MostFigure)
	c.Duration = min(c.Duration, fixed.Hour)
	return c
}

// widened stops at a size that can be added to any place on a map.
func (c *cast) widened(size fixed.Num) fixed.Num { return min(size.Mul(c.area), data.MostFigure) }

// finish starts the cooldown, and sets off the row's effect if its turn has come.
func (c *cast) finish() {
	held := &c.hero.Powers[c.slot]
	held.Cooldown, held.Recharge = c.Cooldown, c.Cooldown
	if c.surging {
		c.hero.Surge.Attacks--
	}
	if held.Firings++; held.Firings%max(c.row.Every, 1) == 0 && c.row.Behaviour != data.Leap {
		setOff(c.w, c.hero, c.slot, c.row.Then, c.origin)
	}
}

func (c *cast) dice() fixed.Dice {
	return c.w.Dice(world.ForPower, c.cause<<12|world.ID(c.hero.Seat)<<8|world.ID(c.slot))
}

// announce shows the power going off.
func (c *cast) announce(heading fixed.Angle, reach fixed.Num) *world.Event {
	event := c.w.Emit(world.EventKey{Kind: world.PowerFired, Seat: c.hero.Seat, Power: c.id, Cause: c.cause}, c.at)
	event.From, event.Heading, event.Reach = c.at, heading, reach
	return event
}

// land shows the power coming down on an enemy from afar.
func (c *cast) land(on *world.Enemy, from fixed.Vec) {
	event := c.w.Emit(world.EventKey{Kind: world.PowerLanded, Seat: c.hero.Seat, Power: c.id, Subject: on.ID, Cause: c.cause}, on.Pos)
	event.From, event.Reach = from, c.Radius
}

func (c *cast) blow(from fixed.Vec) combat.Blow {
	return combat.Blow{By: c.hero, Slot: c.slot, Power: c.id, Shot: c.cause, From: from, Damage: c.Damage}
}

// strike hits each of the targets at once.
func (c *cast) strike(found *targets, from fixed.Vec) {
	blow := c.blow(from)
	for _, e := range found.all() {
		hit(c.w, e, &blow)
	}
}

// burst hits the nearest targets in a circle.
func (c *cast) burst(centre fixed.Vec, radius fixed.Num) {
	var found targets
	found.gather(c.w, centre, radius, c.Targets)
	c.strike(&found, centre)
}

// shot is a shot of this cast, where it goes off, for a behaviour to adjust and add.
func (c *cast) shot(life fixed.Ticks) world.Shot {
	return world.Shot{
		Entity: world.Entity{Pos: c.at}, Owner: c.hero.Seat, Slot: c.slot, Power: c.id,
		Speed: c.Speed.PerTick(), Radius: c.Radius, Damage: c.Damage, Targets: c.Targets, HP: c.HP, Life: life,
	}
}
