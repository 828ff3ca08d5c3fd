package elite

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// The work of an effect on one enemy.
const enemyEffectWorkCost = 16

// perform carries out an effect. If it has an attack that cannot start yet, it does nothing and reports false.
func (r *response) perform(do *data.AffixEffect, hero world.SeatID) bool {
	w := r.w
	if !w.TrySpendWork(enemyEffectWorkCost) || do.Attack.Key != "" && !r.tryAttack(do.Attack.ID, hero) {
		return false
	}
	if do.Radius == 0 {
		r.affectEnemy(do, r.body)
	} else {
		for other := range w.EnemiesInCircle(r.body.Pos, do.Radius) {
			if other != r.body && w.KindOf(other).IsHorde() && w.TrySpendWork(enemyEffectWorkCost) {
				r.affectEnemy(do, other)
			}
		}
	}
	if h := &w.Heroes[hero]; do.Inflict.Key != "" && combat.IsVulnerable(w, h) {
		from := world.Source{Owner: hero, Slot: world.OtherSlot}
		combat.ApplyHeroStatus(w, h, combat.Application{ID: do.Inflict.ID, Amount: do.Amount, Duration: do.Duration, From: from})
	}
	if do.Split > 0 && w.TrySpendWork(len(w.Enemies)) {
		r.split(do)
	}
	return true
}

// tryAttack aims at the event's hero. A living elite must be able to attack. It does not break off another attack, a hop or its hold
// on a hero to wind one up. One that is submerged surfaces to strike, as it does for its own attacks.
func (r *response) tryAttack(id data.AttackID, hero world.SeatID) bool {
	w, e := r.w, r.body
	isBusy := (e.Action != world.Walking || e.March.Ticks > 0 || e.Latched) && !w.Rules.Attacks[id].KeepsMoving
	if e.Alive() && (isBusy || !e.CanAttack() || e.Faded && !e.Submerges) {
		return false
	}
	target := e.Target
	if w.TargetableSeats().Has(hero) {
		e.Target = hero
	}
	began := enemy.BeginAttack(w, e, id)
	e.Target = target
	return began
}

func (r *response) affectEnemy(do *data.AffixEffect, e *world.Enemy) {
	if do.Lose.Key != "" {
		combat.RemoveEnemyStatus(r.w, e, do.Lose.ID)
	}
	if do.Gain.Key != "" {
		from := world.Source{Owner: e.Target, Slot: world.OtherSlot}
		combat.ApplyEnemyStatus(r.w, e, combat.Application{ID: do.Gain.ID, Amount: do.Amount, Duration: do.Duration, From: from})
	}
	combat.HealEnemy(e, e.MaxHP.Mul(do.HealShare))
}

// split throws out ordinary enemies of the elite's kind. They are stunned at first, since nothing warned of them.
func (r *response) split(do *data.AffixEffect) {
	const stun = 3 * fixed.Second / 4
	w, e := r.w, r.body
	count, rng := enemy.MakeRoomUnderCap(w, do.Split), w.RNG(world.ForEnemy, e.ID)
	first := rng.Angle()
	for i := range count {
		part := enemy.Spawn(w, e.Kind, e.Pos, e.Target)
		if part == nil {
			return
		}
		part.Master, part.Hidden, part.Knockback = e.ID, false, (first + fixed.TurnFraction(i, count)).Vec(3*w.RadiusOf(e))
		combat.StunEnemy(w, part, stun)
		if do.HPShare > 0 {
			combat.SetEnemyMaxHP(part, e.MaxHP.Mul(do.HPShare))
		}
	}
}
