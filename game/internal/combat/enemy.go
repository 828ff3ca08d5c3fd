// Package combat is the one place where HP changes: damage, healing and the statuses that come
// with a hit. A power's blow on an enemy goes through [ApplyAutoHit], an enemy's on a hero through [Hurt],
// and an aimed arm's through [HitHero] or [HitEnemy].
package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// AutoHit is a hero's hit on an enemy.
type AutoHit struct {
	By     *world.Hero
	Slot   world.Slot
	Weapon data.AutoWeaponID // its row gives the damage type and the affliction
	Shot   world.ID
	From   fixed.Vec
	Damage fixed.Num
	// PoisonBase is what the row's poison is a share of, where that is not Damage.
	PoisonBase fixed.Num
	// IsPoisonTick marks a pulse of what an earlier blow left, which afflicts with nothing more.
	IsPoisonTick bool
}

// ApplyAutoHit lands a blow, and reports whether it killed. One with no damage only afflicts.
func ApplyAutoHit(w *world.World, e *world.Enemy, hit *AutoHit) (killed bool) {
	if !e.Alive() { // an effect of the same blow got there first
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

// KillEnemy kills an enemy outright. It reports false for one whose phylactery raises it again.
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

// HealEnemy heals an enemy, up to its maximum.
func HealEnemy(e *world.Enemy, amount fixed.Num) {
	if e.Alive() {
		e.HP = min(e.HP.AddSat(amount), e.MaxHP)
	}
}

// SetEnemyMaxHP changes an enemy's max HP and keeps the share that it has left.
func SetEnemyMaxHP(e *world.Enemy, maxHP fixed.Num) {
	e.HP, e.MaxHP = max(e.HP.MulDiv(int32(maxHP), int32(e.MaxHP)), 1), max(maxHP, 1)
}
