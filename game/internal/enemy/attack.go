package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// BeginAttack winds an attack up and lays its telegraphs. It reports false if the target is out of range.
func BeginAttack(w *world.World, e *world.Enemy, id data.AttackID) bool {
	attack := &w.Rules.Attacks[id]
	if attack.Range > 0 && !e.Pos.IsWithin(w.Heroes[e.Target].Pos, attack.Range) || w.LivingSeats() == 0 {
		return false
	}
	windup := newWindup(w, e, id)
	if !w.TrySpendWork(int(windup.count * w.LivingSeats().Count())) {
		return false
	}
	targets := windup.chooseTargets()
	if attack.Party.MaxCount > 0 {
		windup.count = min(windup.count, max(attack.Party.MaxCount/targets.Count(), 1))
	}
	for target := range targets.All() {
		windup.aimAt(&w.Heroes[target])
		windup.addHazards()
	}
	w.Emit(world.EventKey{Kind: world.EnemyWindupStarted, Subject: e.ID, Enemy: e.Kind, Attack: id}, e.Pos)
	if attack.KeepsMoving {
		releaseAttack(w, e, id)
	} else {
		e.Action, e.Timer, e.Attack, e.Aim = world.WindingUp, attack.Windup, id, windup.hazard.Heading
	}
	return true
}

// AttackCooldown is an attack's cooldown, which a party may shorten.
func AttackCooldown(w *world.World, id data.AttackID) fixed.Ticks {
	attack := &w.Rules.Attacks[id]
	if minCooldown := attack.Party.MinCooldown; minCooldown > 0 {
		return max(attack.Cooldown/fixed.Ticks(max(w.LivingSeats().Count(), 1)), minCooldown)
	}
	return attack.Cooldown
}

func scaledAttackCount(w *world.World, attack *data.Attack) int32 {
	return attack.Count + attack.Party.Count*w.LivingSeats().Count()
}

// updateAttack goes from wind-up through strike to recovery, and returns the enemy's step.
func updateAttack(w *world.World, e *world.Enemy) (step fixed.Vec) {
	attack := &w.Rules.Attacks[e.Attack]
	if e.Action == world.Striking && attack.Behaviour == data.Dash {
		step = e.Aim.Vec(attack.Speed.PerTick())
		applyDashDamage(w, e, attack.Speed.PerTick())
	}
	if e.Timer--; e.Timer > 0 {
		return step
	}
	switch e.Action {
	case world.WindingUp:
		e.Action, e.Timer = world.Striking, strikeDuration(attack)
		releaseAttack(w, e, e.Attack)
	case world.Striking:
		e.Action, e.Timer = world.Recovering, attack.Recover
		if attack.RecoveryVulnerability > 0 {
			w.Emit(world.EventKey{Kind: world.BossStaggered, Subject: e.ID, Enemy: e.Kind}, e.Pos)
		}
	default:
		e.Action = world.Walking
	}
	return step
}

// strikeDuration is how long an enemy is taken up with the blow itself.
func strikeDuration(attack *data.Attack) fixed.Ticks {
	const followThrough = fixed.Second / 5
	switch {
	case attack.Behaviour == data.Dash:
		return attackTravelTime(attack)
	case attack.HoldsStill:
		return attack.Duration + attack.Interval*fixed.Ticks(max(attack.Count-1, 0))
	}
	return followThrough
}

func attackTravelTime(attack *data.Attack) fixed.Ticks {
	return fixed.TravelTime(attack.Reach, attack.Speed)
}

// releaseAttack does what an attack does besides its hazards.
func releaseAttack(w *world.World, e *world.Enemy, id data.AttackID) {
	attack := &w.Rules.Attacks[id]
	w.Emit(world.EventKey{Kind: world.EnemyAttacked, Subject: e.ID, Enemy: e.Kind, Attack: id}, e.Pos).Heading = e.Aim
	switch attack.Behaviour {
	case data.Summon:
		summonMinions(w, e, attack)
	case data.Blink:
		Teleport(w, e, w.MoveBody(e.Pos, chooseTeleportPos(w, e, attack.Reach).Sub(e.Pos)))
	}
	if attack.StrengthBonus > 0 {
		for other := range w.EnemiesInCircle(e.Pos, attack.Reach) {
			if other != e && w.KindOf(other).IsHorde() {
				other.Strength, other.StrengthTimer = attack.StrengthBonus, attack.SlowDuration
			}
		}
	}
}

// chooseTeleportPos is at a distance from the enemy's target and, if it can be, not on a teammate, who has
// had no warning.
func chooseTeleportPos(w *world.World, e *world.Enemy, distance fixed.Num) (pos fixed.Vec) {
	const tries = 8
	rng := w.RNG(world.ForAttack, e.ID)
	for range tries {
		pos = w.MoveBody(w.Heroes[e.Target].Pos, rng.Angle().Vec(distance))
		if nearest := w.NearestHero(w.LivingSeats(), pos); nearest == nil || !nearest.Pos.IsWithin(pos, distance/2) {
			break
		}
	}
	return pos
}

// Teleport moves an enemy at once, and shows it.
func Teleport(w *world.World, e *world.Enemy, to fixed.Vec) {
	w.Emit(world.EventKey{Kind: world.EnemyBlinked, Subject: e.ID, Enemy: e.Kind}, to).From = e.Pos
	e.Pos = to
}
