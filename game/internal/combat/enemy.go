// Package combat is the one place where HP changes: damage, healing and the statuses that come
// with a hit. A power's blow on an enemy goes through [Strike], an enemy's on a hero through [Hurt],
// and an aimed arm's through [HitHero] or [HitEnemy].
package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Blow is a hero's hit on an enemy.
type Blow struct {
	By     *world.Hero
	Slot   world.Slot
	Power  data.PowerID // its row gives the damage type and the affliction
	Shot   world.ID
	From   fixed.Vec
	Damage fixed.Num
	// Dose is what the row's poison is a share of, where that is not Damage.
	Dose fixed.Num
	// Poison marks a pulse of what an earlier blow left, which afflicts with nothing more.
	Poison bool
}

// Strike lands a blow, and reports whether it killed. One with no damage only afflicts.
func Strike(w *world.World, e *world.Enemy, blow *Blow) (killed bool) {
	if !e.Alive() { // an effect of the same blow got there first
		return false
	}
	if blow.Damage > 0 {
		wound(w, e, blow)
	}
	if !blow.Poison && w.KindOf(e).Role != data.Prop {
		afflict(w, e, blow, &w.Rules.Powers[blow.Power].Affliction)
	}
	return e.HP <= 0 && Slay(w, e, blow.By)
}

func wound(w *world.World, e *world.Enemy, blow *Blow) {
	kind := w.KindOf(e)
	damage := afterArmor(w, blow.Damage.Mul(fixed.One+e.Mark.Damage), kind.Armor)
	if e.WardedFor > 0 && kind.WardedShare > 0 {
		damage = damage.Mul(kind.WardedShare)
	}
	if kind.DamageShare > 0 {
		damage = damage.Mul(kind.DamageShare)
	}
	if kind.IsBoss() {
		damage = pastBossDefences(w, e, blow, damage)
	} else if w.Run.Modifiers.OneHitKills {
		damage = e.HP
	}
	w.Emit(world.EventKey{
		Kind: world.EnemyHit, Seat: blow.By.Seat, Power: blow.Power, Subject: e.ID, Cause: blow.Shot, Enemy: e.Kind,
	}, e.Pos).Amount = damage

	damage = min(damage, e.HP)
	e.HP, e.Unseen = e.HP-damage, false
	if kind.Role != data.Prop {
		credit(w, blow, damage, w.Rules.Powers[blow.Power].Lifesteal)
	}
}

func afterArmor(w *world.World, damage, armor fixed.Num) fixed.Num {
	return max(damage.Plus(-armor), w.Rules.Hero.LeastDamage)
}

func credit(w *world.World, blow *Blow, damage, lifesteal fixed.Num) {
	h := blow.By
	h.Powers[blow.Slot].Dealt += int64(damage)
	w.Run.Director.Threat[h.Seat] = w.Run.Director.Threat[h.Seat].Plus(damage)
	if share := lifesteal + h.Buffs[world.LifestealBuff].Amount; share > 0 {
		stolen := min(damage.Mul(share), max(w.Rules.Hero.MostLifesteal-h.Stolen, 0))
		h.Stolen += stolen
		Regenerate(h, stolen)
	}
}

// Slay kills an enemy outright. It reports false for one whose phylactery raises it again.
func Slay(w *world.World, e *world.Enemy, by *world.Hero) bool {
	kind := w.KindOf(e)
	if e.WardedFor > 0 && kind.RisesAfter > 0 {
		e.HP, e.Action, e.StunFor = e.MaxHP, world.Walking, kind.RisesAfter
		w.Emit(world.EventKey{Kind: world.EnemyRose, Subject: e.ID, Enemy: e.Kind}, e.Pos)
		return false
	}
	e.HP, e.Action, e.Timer, e.Killer = 0, world.Dying, w.Rules.Director.Stagger*w.Pace(), by.Seat
	if kind.Role == data.Horde {
		by.Tally.Kills++
		w.Run.Kills++
		w.Score(by, w.Mode().Scoring.Enemy)
	}
	return true
}

// Mend heals an enemy, up to its maximum.
func Mend(e *world.Enemy, amount fixed.Num) {
	if e.Alive() {
		e.HP = min(e.HP.Plus(amount), e.MaxHP)
	}
}

// Rescale changes an enemy's max HP and keeps the share that it has left.
func Rescale(e *world.Enemy, maxHP fixed.Num) {
	e.HP, e.MaxHP = max(e.HP.Ratio(int32(maxHP), int32(e.MaxHP)), 1), max(maxHP, 1)
}
