package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// BeginAttack winds an attack up and lays its telegraphs. It reports false if the target is out of range.
func BeginAttack(w *world.World, e *world.Enemy, id data.AttackID) bool {
	attack, target := &w.Rules.Attacks[id], &w.Heroes[e.Target]
	if attack.Range > 0 && !e.Pos.Near(target.Pos, attack.Range) {
		return false
	}
	e.Action, e.Timer, e.Attack = world.WindingUp, attack.Windup, id
	for victim := range victims(w, e, attack.Aim).All() {
		e.Aim = w.Heroes[victim].Pos.Sub(e.Pos).Angle()
		telegraph(w, e, attack)
	}
	w.Emit(world.EventKey{Kind: world.EnemyWoundUp, Subject: e.ID, Enemy: e.Kind, Attack: id}, e.Pos)
	return true
}

func victims(w *world.World, e *world.Enemy, aim data.Aim) world.SeatSet {
	switch aim {
	case data.AtEach:
		return w.Living()
	case data.AtFarthest:
		farthest := &w.Heroes[e.Target]
		for id := range w.Living().All() {
			if h := &w.Heroes[id]; h.Pos.Sub(e.Pos).Square() > farthest.Pos.Sub(e.Pos).Square() {
				farthest = h
			}
		}
		return farthest.Seat.Only()
	default:
		return e.Target.Only()
	}
}

func telegraph(w *world.World, e *world.Enemy, attack *data.Attack) {
	hazard := world.Hazard{
		Entity: world.Entity{Pos: e.Pos}, Attack: e.Attack, Source: e.ID, Heading: e.Aim,
		Radius: attack.Radius, Reach: attack.Reach, Arc: attack.Arc, Damage: damageOf(w, e, attack.Damage),
		Delay: attack.Windup, Life: attack.Duration,
	}
	switch attack.Behaviour {
	case data.Dash:
		laySpikes(w, hazard, attack, travelTime(attack)/fixed.Ticks(max(attack.Count, 1)))
		hazard.Shape, hazard.Radius, hazard.Life = world.Lane, w.KindOf(e).Radius, 0 // the body does the harm
		w.AddHazard(hazard)
	case data.Shoot:
		hazard.Shape, hazard.Speed, hazard.Life = world.Missile, attack.Speed.PerTick(), travelTime(attack)
		for i := range attack.Count {
			hazard.Heading = e.Aim + fixed.Degrees(attack.Arc.Ratio(2*i-attack.Count+1, 2))
			w.AddHazard(hazard)
		}
	case data.Cleave:
		hazard.Shape = world.Fan
		w.AddHazard(hazard)
	case data.Spikes:
		laySpikes(w, hazard, attack, attack.Pulse)
	}
}

// laySpikes puts a line of circles ahead, which rise one after another.
func laySpikes(w *world.World, spike world.Hazard, attack *data.Attack, interval fixed.Ticks) {
	from := spike.Pos
	spike.Shape, spike.Source = world.Circle, 0
	for i := range attack.Count {
		spike.Pos = w.Move(from, spike.Heading.Step(attack.Reach.Ratio(i+1, attack.Count)))
		spike.Delay += interval
		w.AddHazard(spike)
	}
}

// carryOnAttack goes from wind-up through strike to recovery, and returns the enemy's step.
func carryOnAttack(w *world.World, e *world.Enemy) (step fixed.Vec) {
	attack := &w.Rules.Attacks[e.Attack]
	if e.Action == world.Striking && attack.Behaviour == data.Dash {
		step = e.Aim.Step(attack.Speed.PerTick())
	}
	if e.Timer--; e.Timer > 0 {
		return step
	}
	switch e.Action {
	case world.WindingUp:
		strike(w, e, attack)
	case world.Striking:
		e.Action, e.Timer = world.Recovering, attack.Recover
	default:
		e.Action = world.Walking
	}
	return step
}

func strike(w *world.World, e *world.Enemy, attack *data.Attack) {
	const followThrough = fixed.Second / 5
	e.Action, e.Timer = world.Striking, followThrough
	w.Emit(world.EventKey{Kind: world.EnemyStruck, Subject: e.ID, Enemy: e.Kind, Attack: e.Attack}, e.Pos).Heading = e.Aim
	switch attack.Behaviour {
	case data.Dash:
		e.Timer = travelTime(attack)
	case data.Summon:
		living := w.Living()
		count := min(attack.Count*living.Count(), w.Room())
		for i := range count {
			Spawn(w, attack.Summons.ID, e.Pos.Add(fixed.Share(i, count).Step(attack.Radius)), living.Nth(i))
		}
	}
}

func travelTime(attack *data.Attack) fixed.Ticks { return fixed.TravelTime(attack.Reach, attack.Speed) }
