// Package combat applies damage, healing and status effects. An auto weapon's hit goes through [ApplyAutoHit], an enemy's through
// [DamageHero], and an aimed weapon's through [ApplyAimedHitToHero] or [ApplyAimedHitToEnemy].
package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

type AutoHit struct {
	world.Source // its weapon's row gives the damage type and the statuses
	Shot         world.ID
	From         fixed.Vec
	Damage       fixed.Num
	Crit         fixed.Num // added to the hero's chance
	// PoisonBase replaces Damage as the base of the row's poison, if it is set.
	PoisonBase fixed.Num
	// IsStatusTick marks the damage of Status. It is never critical, applies nothing, and only its kills trigger anything.
	IsStatusTick bool
	Status       data.StatusID
	// isArc marks a hit that water has conducted. Like the damage of a status, it applies nothing.
	isArc bool
}

// hasWeapon is false for the damage of a status that no weapon or ability applied.
func (hit *AutoHit) hasWeapon() bool { return !hit.IsStatusTick || hit.Slot.HoldsAutoWeapon() }

func (hit *AutoHit) triggerEvent(on data.TriggerOn, e *world.Enemy, hpBefore fixed.Num) world.TriggerEvent {
	return world.TriggerEvent{
		On: on, Source: hit.Source, HasWeapon: hit.hasWeapon(), Enemy: e, Cause: e.ID, Pos: e.Pos, Heading: e.Pos.Sub(hit.From).Angle(),
		Amount: hit.Damage, HPBefore: hpBefore,
	}
}

// ApplyAutoHit deals a hit's damage, applies its statuses and element, and raises its events. A hit may have no damage.
func ApplyAutoHit(w *world.World, e *world.Enemy, hit *AutoHit) {
	if !e.IsTangible() || w.IsSuspended(hit.Owner) || !w.HasLineOfSight(hit.From, e.Pos) {
		return
	}
	kind, event := w.KindOf(e), hit.triggerEvent(data.OnHit, e, e.HP)
	isCritical := rollCrit(w, e, hit)
	if isCritical {
		event.Amount = hit.Damage.Mul(w.Heroes[hit.Owner].Stats.CritDamage)
	}
	if hit.Damage > 0 {
		damageEnemy(w, e, hit, event.Amount, isCritical)
	}
	if !hit.IsStatusTick && !hit.isArc && kind.Role != data.Prop {
		conductThroughWater(w, e, hit)
		applyShorthandStatuses(w, e, hit)
		applyElement(w, e, hit)
		w.Raise(event)
		if event.On = data.OnCrit; isCritical {
			w.Raise(event)
		}
	}
	if e.HP <= 0 && KillEnemy(w, e, &w.Heroes[hit.Owner]) && kind.IsHorde() {
		event.On = data.OnKill
		w.Raise(event)
	}
}

func rollCrit(w *world.World, e *world.Enemy, hit *AutoHit) bool {
	chance := w.Heroes[hit.Owner].Stats.Crit + hit.Crit
	if chance <= 0 || hit.IsStatusTick || hit.Damage <= 0 {
		return false
	}
	rng := w.RNG(world.ForCrit, e.ID*8191+hit.Shot*251+world.ID(hit.Owner)<<5+world.ID(hit.Slot))
	return rng.Chance(chance)
}

func damageEnemy(w *world.World, e *world.Enemy, hit *AutoHit, damage fixed.Num, isCritical bool) {
	kind := w.KindOf(e)
	damage = damageAfterArmor(w, damage.Mul(fixed.One+e.Vulnerability), kind.Armor)
	damage = damageAfterGuard(w, e, hit, damage)
	if e.ProtectedTimer > 0 && kind.ProtectedDamageShare > 0 {
		damage = damage.Mul(kind.ProtectedDamageShare)
	}
	damage = w.DamageTakenBy(kind, damage)
	if kind.IsBoss() {
		damage = applyBossDefences(w, e, hit, damage)
	} else if w.Run.Modifiers.OneHitKills {
		damage = e.HP
	}
	key := world.EventKey{Kind: world.EnemyHit, Seat: hit.Owner, AutoWeapon: hit.Weapon, Subject: e.ID, Cause: hit.Shot, Enemy: e.Kind}
	if hit.IsStatusTick {
		key.Kind, key.AutoWeapon, key.Status = world.EnemyHitByStatus, 0, hit.Status
	}
	event := w.Emit(key, e.Pos)
	event.Amount, event.Element, event.IsCritical = damage, hit.Element, isCritical

	damage = min(damage, e.HP)
	e.HP, e.Hidden = e.HP-damage, false
	if kind.Role == data.Prop {
		return
	}
	w.NoteEliteHurt(e, hit.Owner)
	CreditDamage(w, &hit.Source, damage)
	h := &w.Heroes[hit.Owner]
	lifesteal := h.Stats.Lifesteal
	if hit.hasWeapon() {
		lifesteal += w.Rules.AutoWeapons[hit.Weapon].Lifesteal
	}
	StealLife(w, h, damage.Mul(lifesteal))
}

func damageAfterArmor(w *world.World, damage, armor fixed.Num) fixed.Num {
	return max(damage.AddSat(-armor), w.Rules.Hero.MinDamage)
}

// CreditDamage adds to a slot's total. Two heroes split the damage of what they did together.
func CreditDamage(w *world.World, source *world.Source, damage fixed.Num) {
	own := int64(damage)
	if partners := source.Partner &^ source.Owner.AsSet(); partners != 0 && !w.IsSuspended(partners.Nth(0)) {
		partner := partners.Nth(0)
		if pair := w.Run.Pair(source.Owner, partner); source.Slot == world.BondSlot {
			pair.BondDamage += own
		} else {
			pair.ReactionDamage += own
		}
		*w.Heroes[partner].DamageBy(source.Slot) += own / 2
		own -= own / 2
	}
	*w.Heroes[source.Owner].DamageBy(source.Slot) += own
	w.Run.Director.Threat[source.Owner] = w.Run.Director.Threat[source.Owner].AddSat(damage)
}

// StealLife heals a hero, up to the limit that all lifesteal shares.
func StealLife(w *world.World, h *world.Hero, amount fixed.Num) {
	if amount > 0 {
		stolen := min(amount, max(w.Rules.Hero.MaxLifesteal-h.LifestealThisSecond, 0))
		h.LifestealThisSecond += stolen
		AdjustHP(h, stolen)
	}
}

// KillEnemy reports false if a phylactery revives the enemy instead.
func KillEnemy(w *world.World, e *world.Enemy, by *world.Hero) bool {
	kind := w.KindOf(e)
	if e.ProtectedTimer > 0 && kind.ReviveDelay > 0 {
		e.HP = e.MaxHP
		StunEnemy(w, e, kind.ReviveDelay)
		w.Emit(world.EventKey{Kind: world.EnemyRevived, Subject: e.ID, Enemy: e.Kind}, e.Pos)
		return false
	}
	e.HP, e.Action, e.Timer, e.Killer = 0, world.Dying, w.Rules.Director.DyingDuration*w.TicksPerFrame(), by.Seat
	if kind.Role == data.Horde {
		by.RunStats.Kills++
		w.CountKill()
		w.AddScore(by, w.Mode().Scoring.Enemy)
	}
	return true
}

func HealEnemy(e *world.Enemy, amount fixed.Num) {
	if e.Alive() {
		e.HP = min(e.HP.AddSat(amount), e.MaxHP)
	}
}

// SetEnemyMaxHP changes an enemy's max HP and keeps the share that it has left.
func SetEnemyMaxHP(e *world.Enemy, maxHP fixed.Num) {
	e.HP, e.MaxHP = max(e.HP.MulDiv(int32(maxHP), int32(e.MaxHP)), 1), max(maxHP, 1)
}

// applyBossDefences returns the damage left after resistance and shield. It also records the attacker and the damage type.
func applyBossDefences(w *world.World, e *world.Enemy, hit *AutoHit, damage fixed.Num) fixed.Num {
	fight := w.BossFightOf(e)
	if fight == nil {
		return damage
	}
	damageType := w.Rules.AutoWeapons[hit.Weapon].Type
	if hit.IsStatusTick {
		damageType = data.OverTime
	}
	if fight.Adapted && fight.Resists == damageType {
		damage = damage.Mul(w.KindOf(e).AdaptedShare)
	}
	if e.Action == world.Recovering {
		damage = damage.Mul(fixed.One + w.Rules.Attacks[e.Attack].RecoveryVulnerability)
	}
	if fight.StaggerTimer > 0 {
		damage = damage.Mul(fixed.One + w.KindOf(e).OnBreak.Vulnerability)
	}
	threat := &fight.Threat[hit.Owner][0]
	*threat, fight.DamageByType[damageType], fight.TicksSinceHit = threat.AddSat(damage), fight.DamageByType[damageType].AddSat(damage), 0

	absorbed := min(damage, fight.Shield)
	if fight.Shield -= absorbed; absorbed > 0 && fight.Shield == 0 {
		w.Emit(world.EventKey{Kind: world.ShieldBroken, Seat: hit.Owner, Subject: e.ID, Enemy: e.Kind}, e.Pos)
	}
	return damage - absorbed
}
