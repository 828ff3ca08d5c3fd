package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// windup lays out the hazards of one attack, for each victim in turn.
type windup struct {
	*data.Attack
	w      *world.World
	enemy  *world.Enemy
	rng    fixed.RNG
	count  int32
	aimPos fixed.Vec    // where it is aimed
	hazard world.Hazard // what each of its hazards begins as
}

func newWindup(w *world.World, e *world.Enemy, id data.AttackID) windup {
	attack := &w.Rules.Attacks[id]
	u := windup{Attack: attack, w: w, enemy: e, rng: w.RNG(world.ForAttack, e.ID+world.ID(id)<<24), count: scaledAttackCount(w, attack)}
	u.hazard = world.Hazard{
		Entity: world.Entity{Pos: e.Pos}, Attack: id, Owner: e.ID,
		Radius: attack.Radius, Reach: attack.Reach, Arc: attack.Arc, Damage: scaledDamage(w, e, attack.Damage),
		TurnRate: fixed.Degrees(attack.TurnRate.PerTick()), Pull: attack.Pull.PerTick(), Delay: attack.Windup, Life: attack.Duration,
	}
	if attack.Party.SharedPull {
		u.hazard.Pull = u.hazard.Pull.Div(fixed.FromInt(w.LivingSeats().Count()).Sqrt())
	}
	if !attack.KeepsMoving {
		u.hazard.Source = e.ID
	}
	return u
}

func (u *windup) chooseTargets() world.SeatSet {
	w, e, living := u.w, u.enemy, u.w.LivingSeats()
	switch u.Aim {
	case data.AtEach:
		return living
	case data.AtRandom:
		return living.Nth(u.rng.IntN(living.Count())).AsSet()
	case data.AtNextInTurn:
		e.TargetRotation++
		return living.Nth(int32(e.TargetRotation)).AsSet()
	case data.AtNextPair:
		first := 2 * int32(e.PairRotation)
		e.PairRotation++
		return living.Nth(first).AsSet() | living.Nth(first+1).AsSet()
	case data.AtFarthest:
		farthest := &w.Heroes[e.Target]
		for id := range living.All() {
			if h := &w.Heroes[id]; h.Pos.Sub(e.Pos).LenSquared() > farthest.Pos.Sub(e.Pos).LenSquared() {
				farthest = h
			}
		}
		return farthest.Seat.AsSet()
	default:
		return e.Target.AsSet()
	}
}

// aimAt goes for where a hero is or, for an attack that leads, will be if it keeps on.
func (u *windup) aimAt(h *world.Hero) {
	u.aimPos = h.Pos
	if u.LeadsTarget {
		u.aimPos = u.w.MoveBody(h.Pos, h.Vel.MulDiv(int32(u.Windup), 1))
	}
	u.hazard.Heading = u.aimPos.Sub(u.enemy.Pos).Angle()
	u.aimPos = u.w.Raycast(u.enemy.Pos, u.aimPos).Pos
}

func (u *windup) addHazards() {
	hazard := u.hazard
	switch u.Behaviour {
	case data.Dash:
		u.addSpikes(attackTravelTime(u.Attack) / fixed.Ticks(max(u.count, 1)))
		hazard.Shape, hazard.Radius, hazard.Life = world.Lane, u.w.KindOf(u.enemy).Radius, 0 // the body does the harm
		u.w.AddHazard(hazard)
	case data.Shoot:
		hazard.Shape, hazard.Speed, hazard.Life = world.Missile, u.Speed.PerTick(), attackTravelTime(u.Attack)
		u.addHazardFan(hazard, u.Arc)
	case data.Cleave:
		hazard.Shape = world.Fan
		u.addHazardFan(hazard, 0)
	case data.Ray:
		hazard.Shape = world.Lane
		u.addHazardFan(hazard, (360*fixed.One).MulDiv(1, u.count))
	case data.Halo:
		hazard.Shape = world.Missile
		u.addHazardFan(hazard, (360*fixed.One).MulDiv(1, u.count))
	case data.Spikes:
		u.addSpikes(u.Interval)
	case data.Blast:
		u.addBlasts()
	case data.Blink:
		hazard.Shape = world.Circle
		u.w.AddHazard(hazard)
	}
}

// addHazardFan adds the hazard count times, so many degrees and a pulse apart. One goes straight at the
// mark, even of an even count, or standing still would dodge them all.
func (u *windup) addHazardFan(hazard world.Hazard, spacing fixed.Num) {
	ahead, count := hazard.Heading, max(u.count, 1)
	for i := range count {
		hazard.Heading = ahead + fixed.Degrees(spacing.MulDiv(i-(count-1)/2, 1))
		u.w.AddHazard(hazard)
		hazard.Delay += u.Interval
	}
}

// addSpikes puts a line of circles ahead, which rise one after another.
func (u *windup) addSpikes(interval fixed.Ticks) {
	spike := u.hazard
	spike.Shape = world.Circle
	for i := range u.count {
		spike.Pos = u.w.Raycast(u.enemy.Pos, u.enemy.Pos.Add(spike.Heading.Vec(u.Reach.MulDiv(i+1, u.count)))).Pos
		spike.Delay += interval
		u.w.AddHazard(spike)
	}
}

// addBlasts puts a circle on the mark, or on the enemy itself, and scatters any more within reach.
func (u *windup) addBlasts() {
	blast, center := u.hazard, u.enemy.Pos
	if blast.Shape = world.Circle; u.Aim != data.AtSelf {
		center = u.aimPos
	}
	for i := range max(u.count, 1) {
		if blast.Pos = center; i > 0 {
			blast.Pos = u.w.MoveBody(center, u.rng.Angle().Vec(u.rng.NumBetween(min(u.Radius, u.Reach), u.Reach)))
		}
		u.w.AddHazard(blast)
		blast.Delay += u.Interval
	}
}
