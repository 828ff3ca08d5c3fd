package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// cast is one use of a power. Its figures are the row's, at the level held, with the hero's stats.
type cast struct {
	data.WeaponParams
	w    *world.World
	hero *world.Hero
	slot world.Slot
	id   data.AutoWeaponID // the slot's own, or an effect's
	row  *data.AutoWeapon

	origin

	area      fixed.Num // Radius includes it; a behaviour applies it to a reach that is an area
	shotCount int32     // Count, with the hero's extra projectiles
	surging   bool
}

// origin is where a cast goes off: at the hero, unless it is an effect.
type origin struct {
	at           fixed.Vec
	heading      fixed.Angle
	cause        world.ID // the shot or enemy that set an effect off, which tells its events apart
	ignoredEnemy world.ID // the enemy that its missiles burst from
}

func newCast(w *world.World, h *world.Hero, slot world.Slot, id data.AutoWeaponID) cast {
	row := &w.Rules.AutoWeapons[id]
	c := cast{w: w, hero: h, slot: slot, id: id, row: row, origin: origin{at: h.Pos, heading: h.Facing}}
	c.WeaponParams = row.ParamsAtLevel(max(h.AutoWeapons[slot].Level, 1), &w.Rules.Hero.Levels)
	for _, step := range row.StepLevels {
		if h.Level >= step {
			c.AddStep(&row.Step)
		}
	}
	c.area, c.shotCount = h.Stats.Area, min(c.Count, maxTargets)
	c.Damage = c.Damage.Mul(h.Might())
	c.Duration = c.Duration.Mul(h.Stats.Duration)
	c.Cooldown = c.Cooldown.Mul(h.Stats.Cooldown)
	if row.IsWeapon {
		c.shotCount = min(c.Count+h.Stats.Projectiles.Floor(), maxTargets)
		c.Cooldown = c.Cooldown.Div(h.Stats.AttackSpeed + h.Buffs[world.HasteBuff].Amount)
		c.Speed = c.Speed.Mul(h.Stats.ProjectileSpeed)
	}
	// What never stops is no attack, and could not spend a surge.
	if c.surging = row.IsWeapon && row.Cooldown > 0 && h.Surge.Attacks > 0; c.surging {
		c.Damage = c.Damage.Mul(fixed.One + h.Surge.Damage)
		c.area = c.area.Mul(fixed.One + h.Surge.Area)
	}
	c.Radius, c.Reach, c.Speed = c.scaleByArea(c.Radius), min(c.Reach, data.MaxValue), min(c.Speed, data.MaxValue)
	c.Duration = min(c.Duration, fixed.Hour)
	return c
}

// scaleByArea stops at a size that can be added to any place on a map.
func (c *cast) scaleByArea(size fixed.Num) fixed.Num { return min(size.Mul(c.area), data.MaxValue) }

// startCooldown starts the cooldown, and sets off the row's effect if its turn has come.
func (c *cast) startCooldown() {
	held := &c.hero.AutoWeapons[c.slot]
	held.Cooldown, held.CooldownTotal = c.Cooldown, c.Cooldown
	if c.surging {
		c.hero.Surge.Attacks--
	}
	if held.FireCount++; held.FireCount%max(c.row.OnFireEvery, 1) == 0 && c.row.Behaviour != data.Leap {
		triggerEffect(c.w, c.hero, c.slot, c.row.OnFire, c.origin)
	}
}

func (c *cast) rng() fixed.RNG {
	return c.w.RNG(world.ForAutoWeapon, c.cause<<12|world.ID(c.hero.Seat)<<8|world.ID(c.slot))
}

// emitFired shows the power going off.
func (c *cast) emitFired(heading fixed.Angle, reach fixed.Num) *world.Event {
	event := c.w.Emit(world.EventKey{Kind: world.AutoWeaponFired, Seat: c.hero.Seat, AutoWeapon: c.id, Cause: c.cause}, c.at)
	event.From, event.Heading, event.Reach = c.at, heading, reach
	return event
}

// emitLanded shows the power coming down on an enemy from afar.
func (c *cast) emitLanded(on *world.Enemy, from fixed.Vec) {
	event := c.w.Emit(world.EventKey{Kind: world.AutoWeaponLanded, Seat: c.hero.Seat, AutoWeapon: c.id, Subject: on.ID, Cause: c.cause}, on.Pos)
	event.From, event.Reach = from, c.Radius
}

func (c *cast) newHit(from fixed.Vec) combat.AutoHit {
	return combat.AutoHit{By: c.hero, Slot: c.slot, Weapon: c.id, Shot: c.cause, From: from, Damage: c.Damage}
}

// hitTargets hits each of the targets at once.
func (c *cast) hitTargets(found *targetList, from fixed.Vec) {
	hit := c.newHit(from)
	for _, e := range found.all() {
		hitEnemy(c.w, e, &hit)
	}
}

// hitCircle hits the nearest targets in a circle.
func (c *cast) hitCircle(center fixed.Vec, radius fixed.Num) {
	var found targetList
	found.findInCircle(c.w, center, radius, c.Targets)
	c.hitTargets(&found, center)
}

// newShot is a shot of this cast, where it goes off, for a behaviour to adjust and add.
func (c *cast) newShot(life fixed.Ticks) world.Shot {
	return world.Shot{
		Entity: world.Entity{Pos: c.at}, Owner: c.hero.Seat, Slot: c.slot, Weapon: c.id,
		Speed: c.Speed.PerTick(), Radius: c.Radius, Damage: c.Damage, Targets: c.Targets, HP: c.HP, Life: life,
	}
}
