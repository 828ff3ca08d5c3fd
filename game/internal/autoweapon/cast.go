package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// cast is one use of an auto weapon. Its parameters are the row's, adjusted for the weapon's level and the hero's build and stats.
type cast struct {
	world.ChangedWeapon
	w      *world.World
	hero   *world.Hero
	source world.Source
	row    *data.AutoWeapon

	origin

	area      fixed.Num // already applied to Radius; a behaviour may also apply it to Reach
	shotCount int32     // Count, with the hero's extra projectiles
	isAttack  bool      // it spends the statuses that boost attacks
	isEffect  bool      // cast by a trigger, so it has no cooldown of its own
}

// origin is where a cast happens: at the hero, unless it is an effect.
type origin struct {
	at           fixed.Vec
	heading      fixed.Angle
	cause        world.ID // the shot or enemy that triggered an effect; it makes the event keys unique
	ignoredEnemy world.ID // the enemy that its missiles burst from
}

func newCast(w *world.World, source world.Source) cast {
	h, row := &w.Heroes[source.Owner], &w.Rules.AutoWeapons[source.Weapon]
	c := cast{
		ChangedWeapon: w.ChangedWeaponOf(h, source.Slot, source.Weapon),
		w:             w, hero: h, source: source, row: row, origin: origin{at: h.Pos, heading: h.Facing},
	}
	c.source.Element = c.Element
	c.area, c.shotCount = h.Stats.Area, min(c.Count, maxTargets)
	c.Damage = c.Damage.Mul(h.Stats.Might)
	c.Duration = c.Duration.Mul(h.Stats.Duration)
	c.Cooldown = c.Cooldown.Mul(h.Stats.Cooldown)
	if row.IsWeapon {
		c.shotCount = min(c.Count+h.Stats.Projectiles.Floor(), maxTargets)
		c.Cooldown = c.Cooldown.Div(h.Stats.AttackSpeed)
		c.Speed = c.Speed.Mul(h.Stats.ProjectileSpeed)
	}
	// Auras don't count as attacks, so they don't consume Mana Surge charges.
	c.isAttack = row.IsWeapon && row.Cooldown > 0 && source.Depth == 0
	for i := 0; c.isAttack && i < len(h.StatusList) && h.StatusList[i].Remaining > 0; i++ {
		boost, amount := &w.Rules.Statuses[h.StatusList[i].ID], h.StatusList[i].Amount
		c.Damage = c.Damage.Mul(fixed.One.AddSat(boost.AttackDamage.Mul(amount)))
		c.area = c.area.Mul(fixed.One.AddSat(boost.AttackArea.Mul(amount)))
	}
	c.Radius, c.Reach, c.Speed = c.scaleByArea(c.Radius), min(c.Reach, data.MaxValue), min(c.Speed, data.MaxValue)
	c.Duration = min(c.Duration, fixed.Hour)
	return c
}

// scaleByArea is capped, so that adding the result to a position cannot overflow.
func (c *cast) scaleByArea(size fixed.Num) fixed.Num { return min(size.Mul(c.area), data.MaxValue) }

// startCooldown also spends attack boosts, and raises the fire event. An effect has none of these of its own.
func (c *cast) startCooldown() {
	if c.isEffect {
		return
	}
	held := &c.hero.AutoWeapons[c.source.Slot]
	held.Cooldown, held.CooldownTotal = c.Cooldown, c.Cooldown
	if c.isAttack && c.hero.Statuses().RemoveWhere(c.spendCharge) {
		c.w.SumHeroStatuses(c.hero)
	}
	if !behaviours[c.row.Behaviour].manualOnFire {
		c.raiseFired()
	}
}

func (c *cast) spendCharge(status *world.Status) (wasLast bool) {
	if !c.w.Rules.Statuses[status.ID].BoostsAttacks() {
		return false
	}
	status.Charges = max(status.Charges, 1) - 1
	return status.Charges == 0
}

func (c *cast) raiseFired() {
	c.w.Raise(world.TriggerEvent{On: data.OnFire, Source: c.source, HasWeapon: true, Cause: c.cause, Pos: c.at, Heading: c.heading, Amount: c.Damage})
}

func (c *cast) rng() fixed.RNG {
	return c.w.RNG(world.ForAutoWeapon, c.cause<<12|world.ID(c.hero.Seat)<<8|world.ID(c.source.Slot))
}

func (c *cast) emitFired(heading fixed.Angle, reach fixed.Num) *world.Event {
	event := c.w.Emit(world.EventKey{Kind: world.AutoWeaponFired, Seat: c.hero.Seat, AutoWeapon: c.source.Weapon, Cause: c.cause}, c.at)
	event.From, event.Heading, event.Reach, event.Element = c.at, heading, reach, c.Element
	return event
}

func (c *cast) emitLanded(on *world.Enemy, from fixed.Vec) *world.Event {
	key := world.EventKey{Kind: world.AutoWeaponLanded, Seat: c.hero.Seat, AutoWeapon: c.source.Weapon, Subject: on.ID, Cause: c.cause}
	event := c.w.Emit(key, on.Pos)
	event.From, event.Reach, event.Element = from, c.Radius, c.Element
	return event
}

func (c *cast) newHit(from fixed.Vec) *combat.AutoHit {
	return &combat.AutoHit{Source: c.source, Shot: c.cause, From: from, Damage: c.Damage, Crit: c.Crit}
}

func (c *cast) hitCircle(center fixed.Vec, radius fixed.Num) {
	hitNearest(c.w, c.newHit(center), radius, c.Targets)
}

// grantStatus gives the hero a status for the cast's duration.
func (c *cast) grantStatus(id data.StatusID, amount fixed.Num) {
	if c.Duration > 0 {
		combat.ApplyHeroStatus(c.w, c.hero, combat.Application{ID: id, Amount: amount, Duration: c.Duration, From: c.source})
	}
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
	s := world.Shot{
		Entity: world.Entity{Pos: c.at}, Source: c.source,
		Speed: c.Speed.PerTick(), Radius: c.Radius, Damage: c.Damage, Crit: c.Crit, Targets: c.Targets, HP: c.HP, Life: life,
		Turn: fixed.Degrees(c.Turn.PerTick()), Interval: c.TickInterval, Parries: c.Parries, Sticks: c.Sticks,
	}
	if c.Trail != nil {
		s.HasExtraTrail, s.ExtraTrail = true, c.Trail.ID
	}
	return s
}

// castOfShot lets a shot attack as a cast does, with the numbers that the shot carries.
func castOfShot(w *world.World, s *world.Shot) cast {
	c := cast{w: w, hero: &w.Heroes[s.Owner], source: s.Source, row: &w.Rules.AutoWeapons[s.Weapon], isEffect: true}
	c.origin, c.Element = origin{at: s.Pos, heading: s.Heading, cause: s.ID}, s.Element
	c.Damage, c.Crit, c.Radius, c.Targets, c.Chains, c.Parries = s.Damage, s.Crit, s.Radius, s.Targets, s.Chains, s.Parries
	return c
}

// paramsOfShot looks up what a shot does not carry. It is too slow to call for each shot on every tick.
func paramsOfShot(w *world.World, s *world.Shot) data.WeaponParams {
	return w.ChangedWeaponOf(&w.Heroes[s.Owner], s.Slot, s.Weapon).WeaponParams
}

func newShotHit(s *world.Shot, from fixed.Vec) *combat.AutoHit {
	return &combat.AutoHit{Source: s.Source, Shot: s.ID, From: from, Damage: s.Damage, Crit: s.Crit}
}

// hitOverlapping hits each enemy that a shot overlaps, once per interval, until the shot has no targets left.
func hitOverlapping(w *world.World, s *world.Shot, from fixed.Vec, interval fixed.Ticks) {
	for e := range w.EnemiesInCircle(s.Pos, s.Radius) {
		if s.Targets > 0 && e.RecentHits.TryHit(s, w.Run.Clock, interval) {
			s.Targets--
			combat.ApplyAutoHit(w, e, newShotHit(s, from))
		}
	}
}

// parryMissiles destroys the hostile missiles that an attack covers.
func parryMissiles(w *world.World, by world.SeatID, covers func(at fixed.Vec, radius fixed.Num) bool) {
	if !w.TrySpendWork(len(w.Hazards)) || w.IsSuspended(by) {
		return
	}
	for i := range w.Hazards {
		if h := &w.Hazards[i]; h.Shape == world.Missile && h.Delay <= 0 && h.Life > 0 && covers(h.Pos, h.Radius) {
			h.Life = 0
			w.Emit(world.EventKey{Kind: world.MissileParried, Seat: by, Subject: h.ID}, h.Pos)
		}
	}
}
