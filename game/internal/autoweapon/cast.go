package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// cast is one use of an auto weapon. Its parameters are the row's, adjusted for the weapon's level and the hero's stats.
type cast struct {
	data.WeaponParams
	w    *world.World
	hero *world.Hero
	slot world.Slot
	id   data.AutoWeaponID // the slot's own, or an effect's
	row  *data.AutoWeapon

	origin

	area      fixed.Num // already applied to Radius; a behaviour may also apply it to Reach
	shotCount int32     // Count, with the hero's extra projectiles
	surging   bool
	isEffect  bool // triggered by another weapon, so it has no cooldown of its own
}

// origin is where a cast happens: at the hero, unless it is an effect.
type origin struct {
	at           fixed.Vec
	heading      fixed.Angle
	cause        world.ID // the shot or enemy that triggered an effect; it makes the event keys unique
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
	// Auras don't count as attacks, so they don't consume Mana Surge charges.
	if c.surging = row.IsWeapon && row.Cooldown > 0 && h.Surge.Attacks > 0; c.surging {
		c.Damage = c.Damage.Mul(fixed.One + h.Surge.Damage)
		c.area = c.area.Mul(fixed.One + h.Surge.Area)
	}
	c.Radius, c.Reach, c.Speed = c.scaleByArea(c.Radius), min(c.Reach, data.MaxValue), min(c.Speed, data.MaxValue)
	c.Duration = min(c.Duration, fixed.Hour)
	return c
}

// scaleByArea is capped, so that adding the result to a position cannot overflow.
func (c *cast) scaleByArea(size fixed.Num) fixed.Num { return min(size.Mul(c.area), data.MaxValue) }

// startCooldown also triggers the row's OnFire effect, if it is due.
func (c *cast) startCooldown() {
	if c.isEffect {
		return
	}
	held := &c.hero.AutoWeapons[c.slot]
	held.Cooldown, held.CooldownTotal = c.Cooldown, c.Cooldown
	if c.surging {
		c.hero.Surge.Attacks--
	}
	if held.FireCount++; held.FireCount%max(c.row.OnFireEvery, 1) == 0 && !behaviours[c.row.Behaviour].manualOnFire {
		triggerEffect(c.w, c.hero, c.slot, c.row.OnFire, c.origin)
	}
}

func (c *cast) rng() fixed.RNG {
	return c.w.RNG(world.ForAutoWeapon, c.cause<<12|world.ID(c.hero.Seat)<<8|world.ID(c.slot))
}

func (c *cast) emitFired(heading fixed.Angle, reach fixed.Num) *world.Event {
	event := c.w.Emit(world.EventKey{Kind: world.AutoWeaponFired, Seat: c.hero.Seat, AutoWeapon: c.id, Cause: c.cause}, c.at)
	event.From, event.Heading, event.Reach = c.at, heading, reach
	return event
}

func (c *cast) emitLanded(on *world.Enemy, from fixed.Vec) {
	event := c.w.Emit(world.EventKey{Kind: world.AutoWeaponLanded, Seat: c.hero.Seat, AutoWeapon: c.id, Subject: on.ID, Cause: c.cause}, on.Pos)
	event.From, event.Reach = from, c.Radius
}

func (c *cast) newHit(from fixed.Vec) *combat.AutoHit {
	return &combat.AutoHit{By: c.hero, Slot: c.slot, Weapon: c.id, Shot: c.cause, From: from, Damage: c.Damage}
}

func (c *cast) hitCircle(center fixed.Vec, radius fixed.Num) {
	hitNearest(c.w, c.newHit(center), radius, c.Targets)
}

// hitNearest hits the enemies nearest to where a hit comes from, within a radius and up to a limit.
func hitNearest(w *world.World, hit *combat.AutoHit, radius fixed.Num, limit int32) {
	found := newTargetList(hit.From, limit)
	for e := range w.EnemiesInCircle(hit.From, radius) {
		found.insertByDistance(e)
	}
	found.hitAll(w, hit)
}

// newShot is a shot at the cast's origin, for a behaviour to adjust and add.
func (c *cast) newShot(life fixed.Ticks) world.Shot {
	return world.Shot{
		Entity: world.Entity{Pos: c.at}, Owner: c.hero.Seat, Slot: c.slot, Weapon: c.id,
		Speed: c.Speed.PerTick(), Radius: c.Radius, Damage: c.Damage, Targets: c.Targets, HP: c.HP, Life: life,
	}
}

// hitEnemy applies a hit, then its on-hit and on-kill effects.
func hitEnemy(w *world.World, e *world.Enemy, hit *combat.AutoHit) {
	if !e.IsTangible() || w.IsSuspended(hit.By.Seat) || !w.HasLineOfSight(hit.From, e.Pos) {
		return
	}
	row, killed := &w.Rules.AutoWeapons[hit.Weapon], combat.ApplyAutoHit(w, e, hit)
	if !hit.IsPoisonTick && row.OnHit.Key != "" && w.KindOf(e).Role != data.Prop {
		triggerEffect(w, hit.By, hit.Slot, row.OnHit, origin{at: e.Pos, heading: e.Pos.Sub(hit.From).Angle(), cause: e.ID, ignoredEnemy: e.ID})
	}
	if !killed || !w.KindOf(e).IsHorde() {
		return
	}
	combat.AdjustHP(hit.By, row.KillHeals)
	triggerEffect(w, hit.By, hit.Slot, row.OnKill, origin{at: e.Pos, cause: e.ID})
	runKillHooks(w, hit.By, e)
}

func newShotHit(w *world.World, s *world.Shot, from fixed.Vec) *combat.AutoHit {
	return &combat.AutoHit{By: &w.Heroes[s.Owner], Slot: s.Slot, Weapon: s.Weapon, Shot: s.ID, From: from, Damage: s.Damage}
}

// hitOverlapping hits each enemy that a shot overlaps, once per interval, until the shot has no targets left.
func hitOverlapping(w *world.World, s *world.Shot, from fixed.Vec, interval fixed.Ticks) {
	for e := range w.EnemiesInCircle(s.Pos, s.Radius) {
		if s.Targets > 0 && e.RecentHits.TryHit(s, w.Run.Clock, interval) {
			s.Targets--
			hitEnemy(w, e, newShotHit(w, s, from))
		}
	}
}

// effectWorkCost covers what an effect does besides its searches.
const effectWorkCost = 512

// triggerEffect casts an effect, if the row names one. Its damage is credited to the slot that caused it.
func triggerEffect(w *world.World, h *world.Hero, slot world.Slot, effect data.Ref[data.AutoWeaponID], from origin) {
	if effect.Key != "" && w.TrySpendWork(effectWorkCost) {
		c := newCast(w, h, slot, effect.ID)
		c.origin, c.isEffect = from, true
		if fire := behaviours[c.row.Behaviour].fire; fire != nil {
			fire(c)
		}
	}
}

// triggerTrailEffect offsets the clock by the shot's ID, so that orbs do not all fire at once.
func triggerTrailEffect(w *world.World, s *world.Shot, row *data.AutoWeapon) {
	if row.Trail.Key != "" && (w.Run.Clock + fixed.Ticks(s.ID%64*17)).IsMultipleOf(w.Rules.AutoWeapons[row.Trail.ID].Cooldown) {
		triggerEffect(w, &w.Heroes[s.Owner], s.Slot, row.Trail, origin{at: s.Pos, heading: s.Heading, cause: s.ID})
	}
}
