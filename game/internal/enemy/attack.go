package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// BeginAttack winds an attack up and lays its telegraphs. It reports false if the target is out of range.
func BeginAttack(w *world.World, e *world.Enemy, id data.AttackID) bool {
	attack := &w.Rules.Attacks[id]
	if attack.Range > 0 && !e.Pos.Near(w.Heroes[e.Target].Pos, attack.Range) || w.Living() == 0 {
		return false
	}
	windup := newWindup(w, e, id)
	if !w.Afford(int(windup.count * w.Living().Count())) {
		return false
	}
	victims := windup.victims()
	if attack.Party.Most > 0 {
		windup.count = min(windup.count, max(attack.Party.Most/victims.Count(), 1))
	}
	for victim := range victims.All() {
		windup.aimAt(&w.Heroes[victim])
		windup.telegraph()
	}
	w.Emit(world.EventKey{Kind: world.EnemyWoundUp, Subject: e.ID, Enemy: e.Kind, Attack: id}, e.Pos)
	if attack.Free {
		letGo(w, e, id)
	} else {
		e.Action, e.Timer, e.Attack, e.Aim = world.WindingUp, attack.Windup, id, windup.hazard.Heading
	}
	return true
}

// CooldownOf is an attack's cooldown, which a party may shorten.
func CooldownOf(w *world.World, id data.AttackID) fixed.Ticks {
	attack := &w.Rules.Attacks[id]
	if least := attack.Party.LeastCooldown; least > 0 {
		return max(attack.Cooldown/fixed.Ticks(max(w.Living().Count(), 1)), least)
	}
	return attack.Cooldown
}

func countFor(w *world.World, attack *data.Attack) int32 {
	return attack.Count + attack.Party.Count*w.Living().Count()
}

// carryOnAttack goes from wind-up through strike to recovery, and returns the enemy's step.
func carryOnAttack(w *world.World, e *world.Enemy) (step fixed.Vec) {
	attack := &w.Rules.Attacks[e.Attack]
	if e.Action == world.Striking && attack.Behaviour == data.Dash {
		step = e.Aim.Step(attack.Speed.PerTick())
		trample(w, e, attack.Speed.PerTick())
	}
	if e.Timer--; e.Timer > 0 {
		return step
	}
	switch e.Action {
	case world.WindingUp:
		e.Action, e.Timer = world.Striking, strikeTime(attack)
		letGo(w, e, e.Attack)
	case world.Striking:
		e.Action, e.Timer = world.Recovering, attack.Recover
		if attack.Exposes > 0 {
			w.Emit(world.EventKey{Kind: world.BossStaggered, Subject: e.ID, Enemy: e.Kind}, e.Pos)
		}
	default:
		e.Action = world.Walking
	}
	return step
}

// strikeTime is how long an enemy is taken up with the blow itself.
func strikeTime(attack *data.Attack) fixed.Ticks {
	const followThrough = fixed.Second / 5
	switch {
	case attack.Behaviour == data.Dash:
		return travelTime(attack)
	case attack.Holds:
		return attack.Duration + attack.Pulse*fixed.Ticks(max(attack.Count-1, 0))
	}
	return followThrough
}

func travelTime(attack *data.Attack) fixed.Ticks { return fixed.TravelTime(attack.Reach, attack.Speed) }

// letGo does what an attack does besides its hazards.
func letGo(w *world.World, e *world.Enemy, id data.AttackID) {
	attack := &w.Rules.Attacks[id]
	w.Emit(world.EventKey{Kind: world.EnemyStruck, Subject: e.ID, Enemy: e.Kind, Attack: id}, e.Pos).Heading = e.Aim
	switch attack.Behaviour {
	case data.Summon:
		summon(w, e, attack)
	case data.Blink:
		Teleport(w, e, w.Move(e.Pos, blinkPlace(w, e, attack.Reach).Sub(e.Pos)))
	}
	if attack.Empowers > 0 {
		for other := range w.Touching(e.Pos, attack.Reach) {
			if other != e && w.KindOf(other).OfHorde() {
				other.Strength, other.StrengthFor = attack.Empowers, attack.SlowFor
			}
		}
	}
}

// blinkPlace is at a distance from the enemy's target and, if it can be, not on a teammate, who has
// had no warning.
func blinkPlace(w *world.World, e *world.Enemy, distance fixed.Num) (place fixed.Vec) {
	const tries = 8
	dice := w.Dice(world.ForAttack, e.ID)
	for range tries {
		place = w.Move(w.Heroes[e.Target].Pos, dice.Angle().Step(distance))
		if nearest := w.NearestHero(w.Living(), place); nearest == nil || !nearest.Pos.Near(place, distance/2) {
			break
		}
	}
	return place
}

// Teleport moves an enemy at once, and shows it.
func Teleport(w *world.World, e *world.Enemy, to fixed.Vec) {
	w.Emit(world.EventKey{Kind: world.EnemyBlinked, Subject: e.ID, Enemy: e.Kind}, to).From = e.Pos
	e.Pos = to
}
