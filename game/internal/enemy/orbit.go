package enemy

import (
	"altair/data/fixed"
	"altair/game/world"
)

// phylacteryGuardTicks is how long a master stays guarded without a word from a phylactery.
const phylacteryGuardTicks = 3

// updatePhylactery has a phylactery circle its master and keep it safe. Only an attack that holds stops it.
func updatePhylactery(w *world.World, e *world.Enemy, living world.SeatSet) fixed.Vec {
	master := w.Enemy(e.Master)
	if master == nil || !master.Alive() {
		e.Action = world.Gone
		return fixed.Vec{}
	}
	master.ProtectedTimer, e.Target = phylacteryGuardTicks, master.Target
	fight := w.BossFightOf(master)
	if e.Action != world.Walking {
		updateAttack(w, e)
	}
	if living.Has(e.Target) {
		tryAttacks(w, e, CooldownStep(w, fight))
	}
	if e.Action != world.Walking && w.Rules.Attacks[e.Attack].HoldsStill {
		return fixed.Vec{}
	}
	const catchUp = 8 // times its speed, after its master has teleported
	return orbitStep(e.Pos, master.Pos, w.KindOf(e).KeepAway, e.Speed.Mul(fightSpeedFactor(w, fight)), catchUp*e.Speed)
}

// fightSpeedFactor is how much a fight's phase hurries its attacks and phylacteries. The fight may be nil.
func fightSpeedFactor(w *world.World, fight *world.BossFight) fixed.Num {
	if fight == nil {
		return fixed.One
	}
	return fixed.One + w.BossPhase(fight).Haste
}

// CooldownStep is how far a fight's cooldowns run down in this tick. The fight may be nil.
func CooldownStep(w *world.World, fight *world.BossFight) fixed.Ticks {
	haste := fightSpeedFactor(w, fight)
	return w.Run.Clock.Mul(haste) - (w.Run.Clock - 1).Mul(haste)
}

// bossStep is a boss's step: toward its target or, in a spiral, round the middle of the party.
func bossStep(w *world.World, e *world.Enemy, target *world.Hero) fixed.Vec {
	speed, fight := e.Speed.Mul(fixed.One-w.TotalSlow(e)), w.BossFightOf(e)
	if fight == nil || w.BossPhase(fight).Spiral.Duration == 0 {
		return stepTowardTarget(w, e, target, speed)
	}
	spiral := &w.BossPhase(fight).Spiral
	radius := spiral.From + (spiral.To-spiral.From).MulDiv(int32(min(w.Run.Clock-fight.PhaseStartTick, spiral.Duration)), int32(spiral.Duration))
	return orbitStep(e.Pos, w.Centroid(w.LivingSeats()), radius, speed, speed)
}

// orbitStep goes round a centre at one speed, and toward the right distance from it at another.
func orbitStep(from, center fixed.Vec, radius, speed, closing fixed.Num) fixed.Vec {
	out := from.Sub(center)
	outward := out.Angle()
	return outward.Vec(min(max(radius-out.Len(), -closing), closing)).Add((outward + fixed.QuarterTurn).Vec(speed))
}
