// Package combat is the one place where HP changes: damage, healing and the statuses that come
// with a hit.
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
	Power  data.PowerID // its row gives the knockback, stun and slow
	Shot   world.ID
	From   fixed.Vec
	Damage fixed.Num
}

// Strike lands a blow, which may kill.
func Strike(w *world.World, e *world.Enemy, blow *Blow) {
	kind := w.KindOf(e)
	damage := afterArmor(w, blow.Damage.Mul(fixed.One+e.Mark.Damage), kind.Armor)
	if kind.IsBoss() {
		damage = damage.Mul(kind.DamageShare)
	}
	w.Emit(world.EventKey{
		Kind: world.EnemyHit, Seat: blow.By.Seat, Power: blow.Power, Subject: e.ID, Cause: blow.Shot, Enemy: e.Kind,
	}, e.Pos).Amount = damage

	damage = min(damage, e.HP)
	e.HP -= damage
	credit(w, e, blow, damage)
	afflict(w, e, blow)
	if e.HP <= 0 {
		kill(w, e, blow.By)
	}
}

func afterArmor(w *world.World, damage, armor fixed.Num) fixed.Num {
	return max(damage-armor, w.Rules.Hero.LeastDamage)
}

func credit(w *world.World, e *world.Enemy, blow *Blow, damage fixed.Num) {
	seat := blow.By.Seat
	blow.By.Powers[blow.Slot].Dealt += int64(damage)
	w.Run.Director.Threat[seat] = w.Run.Director.Threat[seat].Plus(damage)
	if w.KindOf(e).IsBoss() {
		if fight := w.FightOf(e); fight != nil {
			fight.Threat[seat][0] = fight.Threat[seat][0].Plus(damage)
		}
	}
}

func afflict(w *world.World, e *world.Enemy, blow *Blow) {
	figures := &w.Rules.Powers[blow.Power].Figures
	if slow := min(figures.Slow, w.Rules.Director.MostSlow); slow > 0 && slow >= e.Slow {
		e.Slow, e.SlowFor = slow, figures.SlowFor
	}
	if figures.Knockback > 0 && !w.KindOf(e).IsBoss() {
		e.Shove = e.Pos.Sub(blow.From).Resize(figures.Knockback)
	}
	Stun(w, e, figures.Stun)
}

// Stun refreshes and never stacks. It cuts an attack short, and a boss shrugs it off.
func Stun(w *world.World, e *world.Enemy, duration fixed.Ticks) {
	if duration > 0 && e.Alive() && !w.KindOf(e).IsBoss() {
		e.StunFor, e.Action = max(e.StunFor, duration), world.Walking
	}
}

func kill(w *world.World, e *world.Enemy, by *world.Hero) {
	e.Action, e.Timer, e.Killer = world.Dying, w.Rules.Director.Stagger*w.Pace(), by.Seat
	by.Tally.Kills++
	w.Run.Kills++
}

// Rescale changes an enemy's max HP and keeps the share that it has left.
func Rescale(e *world.Enemy, maxHP fixed.Num) {
	e.HP, e.MaxHP = max(e.HP.Ratio(int32(maxHP), int32(e.MaxHP)), 1), maxHP
}
