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
	dice   fixed.Dice
	count  int32
	mark   fixed.Vec    // where it is aimed
	hazard world.Hazard // what each of its hazards begins as
}

func newWindup(w *world.World, e *world.Enemy, id data.AttackID) windup {
	attack := &w.Rules.Attacks[id]
	u := windup{Attack: attack, w: w, enemy: e, dice: w.Dice(world.ForAttack, e.ID+world.ID(id)<<24), count: countFor(w, attack)}
	u.hazard = world.Hazard{
		Entity: world.Entity{Pos: e.Pos}, Attack: id, Owner: e.ID,
		Radius: attack.Radius, Reach: attack.Reach, Arc: attack.Arc, Damage: damageOf(w, e, attack.Damage),
		Turn: fixed.Degrees(attack.Turn.PerTick()), Pull: attack.Pull.PerTick(), Delay: attack.Windup, Life: attack.Duration,
	}
	if attack.Party.SharedPull {
		u.hazard.Pull = u.hazard.Pull.Div(fixed.Whole(w.Living().Count()).Root())
	}
	if !attack.Free {
		u.hazard.Source = e.ID
	}
	return u
}

func (u *windup) victims() world.SeatSet {
	w, e, living := u.w, u.enemy, u.w.Living()
	switch u.Aim {
	case data.AtEach:
		return living
	case data.AtAnyone:
		return living.Nth(u.dice.Below(living.Count())).Only()
	case data.AtNextInTurn:
		e.Turn++
		return living.Nth(int32(e.Turn)).Only()
	case data.AtNextPair:
		first := 2 * int32(e.PairTurn)
		e.PairTurn++
		return living.Nth(first).Only() | living.Nth(first+1).Only()
	case data.AtFarthest:
		farthest := &w.Heroes[e.Target]
		for id := range living.All() {
			if h := &w.Heroes[id]; h.Pos.Sub(e.Pos).Square() > farthest.Pos.Sub(e.Pos).Square() {
				farthest = h
			}
		}
		return farthest.Seat.Only()
	default:
		return e.Target.Only()
	}
}

// aimAt goes for where a hero is or, for an attack that leads, will be if it keeps on.
func (u *windup) aimAt(h *world.Hero) {
	u.mark = h.Pos
	if u.Leads {
		u.mark = u.w.Move(h.Pos, h.Vel.Ratio(int32(u.Windup), 1))
	}
	u.hazard.Heading = u.mark.Sub(u.enemy.Pos).Angle()
	u.mark = u.w.Trace(u.enemy.Pos, u.mark).Pos
}

func (u *windup) telegraph() {
	hazard := u.hazard
	switch u.Behaviour {
	case data.Dash:
		u.laySpikes(travelTime(u.Attack) / fixed.Ticks(max(u.count, 1)))
		hazard.Shape, hazard.Radius, hazard.Life = world.Lane, u.w.KindOf(u.enemy).Radius, 0 // the body does the harm
		u.w.AddHazard(hazard)
	case data.Shoot:
		hazard.Shape, hazard.Speed, hazard.Life = world.Missile, u.Speed.PerTick(), travelTime(u.Attack)
		u.fanOut(hazard, u.Arc)
	case data.Cleave:
		hazard.Shape = world.Fan
		u.fanOut(hazard, 0)
	case data.Ray:
		hazard.Shape = world.Lane
		u.fanOut(hazard, (360*fixed.One).Ratio(1, u.count))
	case data.Halo:
		hazard.Shape = world.Missile
		u.fanOut(hazard, (360*fixed.One).Ratio(1, u.count))
	case data.Spikes:
		u.laySpikes(u.Pulse)
	case data.Blast:
		u.layBlasts()
	case data.Blink:
		hazard.Shape = world.Circle
		u.w.AddHazard(hazard)
	}
}

// fanOut adds the hazard count times, so many degrees and a pulse apart. One goes straight at the
// mark, even of an even count, or standing still would dodge them all.
func (u *windup) fanOut(hazard world.Hazard, spacing fixed.Num) {
	ahead, count := hazard.Heading, max(u.count, 1)
	for i := range count {
		hazard.Heading = ahead + fixed.Degrees(spacing.Ratio(i-(count-1)/2, 1))
		u.w.AddHazard(hazard)
		hazard.Delay += u.Pulse
	}
}

// laySpikes puts a line of circles ahead, which rise one after another.
func (u *windup) laySpikes(interval fixed.Ticks) {
	spike := u.hazard
	spike.Shape = world.Circle
	for i := range u.count {
		spike.Pos = u.w.Trace(u.enemy.Pos, u.enemy.Pos.Add(spike.Heading.Step(u.Reach.Ratio(i+1, u.count)))).Pos
		spike.Delay += interval
		u.w.AddHazard(spike)
	}
}

// layBlasts puts a circle on the mark, or on the enemy itself, and scatters any more within reach.
func (u *windup) layBlasts() {
	blast, centre := u.hazard, u.enemy.Pos
	if blast.Shape = world.Circle; u.Aim != data.AtSelf {
		centre = u.mark
	}
	for i := range max(u.count, 1) {
		if blast.Pos = centre; i > 0 {
			blast.Pos = u.w.Move(centre, u.dice.Angle().Step(u.dice.Range(min(u.Radius, u.Reach), u.Reach)))
		}
		u.w.AddHazard(blast)
		blast.Delay += u.Pulse
	}
}
