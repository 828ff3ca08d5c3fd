// Package enemy moves enemies and runs their attacks. A boss is an enemy too: package boss only chooses its targets and attacks.
//
// Start with [UpdateAll] and runAI. An attack starts in [BeginAttack], which places hazards, and those deal damage in
// [UpdateHazards].
package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/pickup"
	"altair/game/world"
)

// UpdateAll runs each enemy for a tick. Enemies summoned during it start on the next tick.
func UpdateAll(w *world.World) {
	living, haste := w.TargetableSeats(), hordeSpeedBonus(w)
	for i := range w.Enemies {
		e := &w.Enemies[i]
		var step fixed.Vec
		switch e.Action {
		case world.Gone:
			continue
		case world.Dying:
			updateDying(w, e)
		default:
			updateTimers(w, e)
			step = runAI(w, e, living, haste)
		}
		e.Pos = w.MoveEnemy(e, step.Add(consumeKnockback(w, e)))
	}
}

// runAI returns the enemy's own step.
func runAI(w *world.World, e *world.Enemy, living world.SeatSet, haste fixed.Num) fixed.Vec {
	switch kind := w.KindOf(e); {
	case kind.Lifetime > 0 && e.Age >= kind.Lifetime:
		e.Action = world.Gone
		return fixed.Vec{}
	case kind.Role == data.Prop, kind.Role == data.Objective:
		if kind.Blocks {
			pushHeroesOut(w, e)
		}
		return fixed.Vec{}
	case e.Latched:
		return updateLatched(w, e)
	case kind.Role == data.Phylactery:
		return updatePhylactery(w, e, living)
	case w.Mode().EnemyAI != data.ChaseAI && e.Action == world.Walking && !e.Stunned && kind.IsHorde():
		return patrolOrSiegeStep(w, e, living, currentSpeed(w, e, haste))
	case e.Stunned || living == 0 && (w.Mode().EnemyAI == data.ChaseAI || !kind.IsHorde()):
		return applySeparation(w, e, fixed.Vec{})
	case kind.Role == data.Projectile: // separation would jam projectiles that cross
		return stepTowardTarget(w, e, updateTarget(w, e, living), e.Speed.Mul(fixed.One-e.Slow))
	case e.Action == world.Recovering && !kind.IsBoss(): // a dash may have ended inside the crowd
		return applySeparation(w, e, updateAttack(w, e))
	case e.Action != world.Walking:
		return updateAttack(w, e)
	case e.March.Ticks > 0:
		return marchStep(w, e)
	case kind.HasStance() && isHeldByStance(w, e, updateTarget(w, e, living)):
		return fixed.Vec{}
	case kind.IsBoss():
		return bossStep(w, e, updateTarget(w, e, living))
	default:
		target := updateTarget(w, e, living)
		e.Hidden = e.Hidden && !e.Pos.IsWithin(w.NearestHero(living, e.Pos).Pos, kind.RevealDistance)
		if len(kind.Attacks) > 0 && tryAttacks(w, e, 1) {
			return fixed.Vec{}
		}
		return chaseStep(w, e, target, haste)
	}
}

// currentSpeed is a horde enemy's distance per tick, with all speed bonuses and slows.
func currentSpeed(w *world.World, e *world.Enemy, haste fixed.Num) fixed.Num {
	speed := e.Speed.Mul(fixed.One + haste + max(e.Strength, 0)).Mul(fixed.One - e.Slow)
	if w.Stage().Terrain.HasEnemySpeeds() {
		return speed.Mul(w.FloorSpeedFactor(e))
	}
	return speed
}

// tryAttacks advances the cooldowns by ticks, and reports whether the enemy has stopped to attack.
func tryAttacks(w *world.World, e *world.Enemy, ticks fixed.Ticks) bool {
	isAbsent := e.Faded && !e.Submerges && w.KindOf(e).Role != data.Phylactery // a shielded phylactery still casts
	for i, attack := range w.KindOf(e).Attacks {
		cooldown := &e.Cooldowns[i]
		if *cooldown = max(*cooldown-ticks, 0); *cooldown == 0 && e.Action == world.Walking && !isAbsent && !e.Disarmed &&
			!waitsForPack(w, w.KindOf(e)) && BeginAttack(w, e, attack.ID) {
			*cooldown = enragedCooldown(w, e, AttackCooldown(w, attack.ID))
		}
	}
	return e.Action != world.Walking
}

// updateTarget keeps an enemy on the player that the director gave it, unless another is much nearer.
func updateTarget(w *world.World, e *world.Enemy, living world.SeatSet) *world.Hero {
	const reconsiderEvery = fixed.Second / 2
	target := &w.Heroes[e.Target]
	lost := !living.Has(e.Target)
	if lost || staggeredClock(w, e).IsMultipleOf(reconsiderEvery) && w.KindOf(e).IsHorde() {
		if nearest := w.NearestHero(living, e.Pos); lost || e.Pos.IsWithin(nearest.Pos, target.Pos.Sub(e.Pos).ApproxLen()/2) {
			e.Target, target = nearest.Seat, nearest
		}
	}
	return target
}

// staggeredClock is the clock, shifted for each enemy so that the horde does not act in step.
func staggeredClock(w *world.World, e *world.Enemy) fixed.Ticks {
	return w.Run.Clock + fixed.Ticks(e.ID*2654435761>>20)
}

func updateTimers(w *world.World, e *world.Enemy) {
	e.Age++
	e.ProtectedTimer.CountDown()
	if e.Statuses().CountDown() {
		w.SumEnemyStatuses(e)
	}
	kind := w.KindOf(e)
	if e.Submerges {
		e.Faded = e.Action <= world.WindingUp && !e.Stunned && e.March.Ticks == 0
	} else if kind.FadeDuration > 0 {
		e.Faded = staggeredClock(w, e)%max(kind.Period, 1) < kind.FadeDuration
	}
	if kind.Enrage.HPThreshold > 0 {
		enrageIfHurt(w, e, &kind.Enrage)
	}
	if kind.Regen > 0 && e.Age.IsMultipleOf(fixed.Second) {
		combat.HealEnemy(e, kind.Regen)
	}
}

func updateDying(w *world.World, e *world.Enemy) {
	if e.Timer--; e.Timer > 0 {
		return
	}
	w.Emit(world.EventKey{Kind: world.EnemyKilled, Seat: e.Killer, Subject: e.ID, Enemy: e.Kind}, e.Pos)
	pickup.DropLoot(w, e)
	if deathAttack := w.KindOf(e).OnDeath; deathAttack.Key != "" {
		BeginAttack(w, e, deathAttack.ID)
	}
	e.Action = world.Gone
}

func hordeSpeedBonus(w *world.World) (haste fixed.Num) {
	for i := range w.Run.BossFights {
		if fight := &w.Run.BossFights[i]; fight.IsActive() {
			haste = max(haste, w.BossPhase(fight).HordeHaste)
		}
	}
	return haste
}
