// Package combat applies damage, healing and status effects. An auto weapon's hit goes through [ApplyAutoHit], an enemy's through
// [DamageHero], and an aimed weapon's through [ApplyAimedHitToHero] or [ApplyAimedHitToEnemy].
package combat

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

type AutoHit struct {
	By     *world.Hero
	Slot   world.Slot
	Weapon data.AutoWeaponID // its row gives the damage type and the status effects
	Shot   world.ID
	From   fixed.Vec
	Damage fixed.Num
	// PoisonBase replaces Damage as the base of the row's poison, if it is set.
	PoisonBase fixed.Num
	// IsPoisonTick marks damage from an earlier hit's poison, which applies no status effects.
	IsPoisonTick bool
}

// ApplyAutoHit reports whether the hit killed. A hit with no damage only applies status effects.
func ApplyAutoHit(w *world.World, e *world.Enemy, hit *AutoHit) (killed bool) {
	if !e.Alive() { // an effect of the same attack has killed it
		return false
	}
	if hit.Damage > 0 {
		damageEnemy(w, e, hit)
	}
	if !hit.IsPoisonTick && w.KindOf(e).Role != data.Prop {
		applyStatusEffects(w, e, hit, &w.Rules.AutoWeapons[hit.Weapon].StatusEffects)
	}
	return e.HP <= 0 && KillEnemy(w, e, hit.By)
}

func damageEnemy(w *world.World, e *world.Enemy, hit *AutoHit) {
	kind := w.KindOf(e)
	damage := damageAfterArmor(w, hit.Damage.Mul(fixed.One+e.Mark.Damage), kind.Armor)
	if e.ProtectedTimer > 0 && kind.ProtectedDamageShare > 0 {
		damage = damage.Mul(kind.ProtectedDamageShare)
	}
	if kind.DamageShare > 0 {
		damage = damage.Mul(kind.DamageShare)
	}
	if kind.IsBoss() {
		damage = applyBossDefences(w, e, hit, damage)
	} else if w.Run.Modifiers.OneHitKills {
		damage = e.HP
	}
	w.Emit(world.EventKey{
		Kind: world.EnemyHit, Seat: hit.By.Seat, AutoWeapon: hit.Weapon, Subject: e.ID, Cause: hit.Shot, Enemy: e.Kind,
	}, e.Pos).Amount = damage

	damage = min(damage, e.HP)
	e.HP, e.Hidden = e.HP-damage, false
	if kind.Role != data.Prop {
		creditDamage(w, hit, damage, w.Rules.AutoWeapons[hit.Weapon].Lifesteal)
	}
}

func damageAfterArmor(w *world.World, damage, armor fixed.Num) fixed.Num {
	return max(damage.AddSat(-armor), w.Rules.Hero.MinDamage)
}

func creditDamage(w *world.World, hit *AutoHit, damage, lifesteal fixed.Num) {
	h := hit.By
	h.AutoWeapons[hit.Slot].DamageDealt += int64(damage)
	w.Run.Director.Threat[h.Seat] = w.Run.Director.Threat[h.Seat].AddSat(damage)
	if share := lifesteal + h.Buffs[world.LifestealBuff].Amount; share > 0 {
		stolen := min(damage.Mul(share), max(w.Rules.Hero.MaxLifesteal-h.LifestealThisSecond, 0))
		h.LifestealThisSecond += stolen
		AdjustHP(h, stolen)
	}
}

// KillEnemy reports false if a phylactery revives the enemy instead.
func KillEnemy(w *world.World, e *world.Enemy, by *world.Hero) bool {
	kind := w.KindOf(e)
	if e.ProtectedTimer > 0 && kind.ReviveDelay > 0 {
		e.HP, e.Action, e.StunTimer = e.MaxHP, world.Walking, kind.ReviveDelay
		w.Emit(world.EventKey{Kind: world.EnemyRevived, Subject: e.ID, Enemy: e.Kind}, e.Pos)
		return false
	}
	e.HP, e.Action, e.Timer, e.Killer = 0, world.Dying, w.Rules.Director.DyingDuration*w.TicksPerFrame(), by.Seat
	if kind.Role == data.Horde {
		by.RunStats.Kills++
		w.Run.Kills++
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
	if hit.IsPoisonTick {
		damageType = data.OverTime
	}
	if fight.Adapted && fight.Resists == damageType {
		damage = damage.Mul(w.KindOf(e).AdaptedShare)
	}
	if e.Action == world.Recovering {
		damage = damage.Mul(fixed.One + w.Rules.Attacks[e.Attack].RecoveryVulnerability)
	}
	threat := &fight.Threat[hit.By.Seat][0]
	*threat, fight.DamageByType[damageType], fight.TicksSinceHit = threat.AddSat(damage), fight.DamageByType[damageType].AddSat(damage), 0

	absorbed := min(damage, fight.Shield)
	if fight.Shield -= absorbed; absorbed > 0 && fight.Shield == 0 {
		w.Emit(world.EventKey{Kind: world.ShieldBroken, Seat: hit.By.Seat, Subject: e.ID, Enemy: e.Kind}, e.Pos)
	}
	return damage - absorbed
}

// applyStatusEffects never lets a weaker status undo or prolong a stronger one of its kind.
func applyStatusEffects(w *world.World, e *world.Enemy, hit *AutoHit, effect *data.StatusEffects) {
	kind := w.KindOf(e)
	if effect.Slow > 0 {
		applySlow(w, e, effect)
	}
	if effect.Weaken > 0 && !kind.IsBoss() {
		e.Strength, e.StrengthTimer = -min(effect.Weaken, fixed.One), effect.SlowDuration
	}
	if effect.Poison > 0 {
		applyPoison(e, hit, effect)
	}
	if effect.Knockback != 0 && kind.IsHorde() && e.Knockback.IsWithin(fixed.Vec{}, effect.Knockback.Abs()) {
		e.Knockback = e.Pos.Sub(hit.From).WithLen(effect.Knockback)
	}
	if effect.Stun >= e.StunTimer && StunEnemy(w, e, effect.Stun) {
		e.Frozen = effect.Freezes
	}
}

func applySlow(w *world.World, e *world.Enemy, effect *data.StatusEffects) {
	switch share := min(e.Slow+effect.Slow, effect.Slow.MulDiv(max(effect.Stacks, 1), 1), w.Rules.Director.MaxSlow); {
	case share > e.Slow:
		e.Slow, e.SlowTimer = share, effect.SlowDuration
	case share == e.Slow:
		e.SlowTimer = max(e.SlowTimer, effect.SlowDuration)
	}
}

func applyPoison(e *world.Enemy, hit *AutoHit, effect *data.StatusEffects) {
	if p, damage := &e.Poison, cmp.Or(hit.PoisonBase, hit.Damage).Mul(effect.Poison); damage >= p.Damage {
		p.Damage, p.Remaining = damage, max(p.Remaining, effect.PoisonDuration.Mul(hit.By.Stats.Duration))
		p.Owner, p.Slot = hit.By.Seat, hit.Slot
	}
}

// StunEnemy refreshes a stun, never stacks it, and interrupts an attack. Only horde enemies can be stunned.
func StunEnemy(w *world.World, e *world.Enemy, duration fixed.Ticks) (stunned bool) {
	if stunned = duration > 0 && e.Alive() && w.KindOf(e).IsHorde(); stunned {
		e.StunTimer, e.Action = max(e.StunTimer, duration), world.Walking
	}
	return stunned
}
