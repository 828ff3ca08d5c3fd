package enemy

import (
	"altair/data/fixed"
	"altair/game/world"
)

// wardLapse is how long a master stays guarded without a word from a phylactery.
const wardLapse = 3

// guard has a phylactery circle its master and keep it safe. Only an attack that holds stops it.
func guard(w *world.World, e *world.Enemy, living world.SeatSet) fixed.Vec {
	master := w.Enemy(e.Master)
	if master == nil || !master.Alive() {
		e.Action = world.Gone
		return fixed.Vec{}
	}
	master.WardedFor, e.Target = wardLapse, master.Target
	fight := w.FightOf(master)
	if e.Action != world.Walking {
		carryOnAttack(w, e)
	}
	if living.Has(e.Target) {
		tryAttacks(w, e, HastenedTicks(w, fight))
	}
	if e.Action != world.Walking && w.Rules.Attacks[e.Attack].Holds {
		return fixed.Vec{}
	}
	const catchUp = 8 // times its speed, after its master has teleported
	return roundStep(e.Pos, master.Pos, w.KindOf(e).KeepAway, e.Speed.Mul(hasteOf(w, fight)), catchUp*e.Speed)
}

// hasteOf is how much a fight's phase hurries its attacks and phylacteries. The fight may be nil.
func hasteOf(w *world.World, fight *world.Fight) fixed.Num {
	if fight == nil {
		return fixed.One
	}
	return fixed.One + w.Stage(fight).Haste
}

// HastenedTicks is how far a fight's cooldowns run down in this tick. The fight may be nil.
func HastenedTicks(w *world.World, fight *world.Fight) fixed.Ticks {
	haste := hasteOf(w, fight)
	return w.Run.Clock.Mul(haste) - (w.Run.Clock - 1).Mul(haste)
}

// stalk is a boss's step: toward its target or, in a spiral, round the middle of the party.
func stalk(w *world.World, e *world.Enemy, target *world.Hero) fixed.Vec {
	speed, fight := e.Speed.Mul(fixed.One-w.Slowed(e)), w.FightOf(e)
	if fight == nil || w.Stage(fight).Spiral.Over == 0 {
		return stride(w, e, target, speed)
	}
	spiral := &w.Stage(fight).Spiral
	radius := spiral.From + (spiral.To-spiral.From).Ratio(int32(min(w.Run.Clock-fight.PhaseBegan, spiral.Over)), int32(spiral.Over))
	return roundStep(e.Pos, w.Centroid(w.Living()), radius, speed, speed)
}

// roundStep goes round a centre at one speed, and toward the right distance from it at another.
func roundStep(from, centre fixed.Vec, radius, speed, closing fixed.Num) fixed.Vec {
	out := from.Sub(centre)
	outward := out.Angle()
	return outward.Step(min(max(radius-out.Len(), -closing), closing)).Add((outward + fixed.QuarterTurn).Step(speed))
}
