package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// margin is the room that the bot likes to keep from a hazard's edge.
const margin = 14 * fixed.One

// peril is a hazard as it will lie at one glance ahead.
type peril struct {
	world.Hazard
	dread int64
}

// heed foresees a hazard at each glance, and keeps those that the hero could walk into.
func (s *sight) heed(hazard *world.Hazard) {
	w := s.w
	if hazard.Pull > 0 && hazard.Delay <= reaction*w.Pace() && hazard.Pos.Near(s.from, hazard.Reach) {
		s.drift = s.drift.Add(hazard.Pos.Sub(s.from).Resize(hazard.Pull * fixed.Num(w.Pace())))
	}
	dread := dreadOf(w, hazard)
	for i := range s.perils {
		ticks := (reaction + fixed.Ticks(i+1)*glance) * w.Pace()
		if ticks > hazard.Delay+hazard.Life+horizon {
			return
		}
		p := peril{s.advance(*hazard, max(ticks-hazard.Delay, 0)), dread}
		p.Radius += hazard.Pull * fixed.Num(horizon) // ground that the pull would cost
		extent := p.Radius + margin + w.Rules.Hero.Radius + s.stride*fixed.Num(2*horizon)
		if p.Shape == world.Fan || p.Shape == world.Lane {
			extent += p.Reach
		}
		if p.Pos.Near(s.from, extent) {
			s.perils[i] = append(s.perils[i], p)
		}
	}
}

// heedBolt keeps the bot from where a rocket or a grenade will burst. Other bolts are too quick to dodge.
func (s *sight) heedBolt(b *world.Bolt) {
	const perHP = 6
	w, arm := s.w, &s.w.Rules.Arms[b.Arm]
	harmless := !w.Foes(b.Owner, s.hero.Seat) && w.Run.FriendlyFire != data.Harms
	if arm.Blast == 0 || harmless || b.Owner == s.hero.Seat && arm.Behaviour != data.Throw || !s.inSight(b.Pos) {
		return
	}
	for i := range s.perils {
		ticks := min((reaction+fixed.Ticks(i+1)*glance)*w.Pace(), b.Life)
		burst := world.Hazard{Shape: world.Circle, Radius: arm.Blast * 2 / 3}
		burst.Pos = w.Trace(b.Pos, b.Pos.Add(b.Vel.Ratio(int32(ticks), 1))).Pos
		s.perils[i] = append(s.perils[i], peril{burst, perHP * int64(arm.Damage.Ceil())})
	}
}

// advance is a hazard after it has flown, turned or circled for a while.
func (s *sight) advance(hazard world.Hazard, ticks fixed.Ticks) world.Hazard {
	hazard.Heading += hazard.Turn * fixed.Angle(ticks)
	hazard.Pos = hazard.Pos.Add(hazard.Heading.Step(hazard.Speed * fixed.Num(ticks)))
	if s.w.Rules.Attacks[hazard.Attack].Behaviour == data.Halo {
		if owner := s.w.Enemy(hazard.Owner); owner != nil {
			hazard.Pos = owner.Pos.Add(hazard.Heading.Step(hazard.Reach))
		}
	}
	return hazard
}

// dreadOf is the cost of being inside. What only disables is not worth a wound to escape.
func dreadOf(w *world.World, hazard *world.Hazard) int64 {
	const perHP, leastHP, disabling = 60, 15, 3
	damage := hazard.Damage
	if owner := w.Enemy(hazard.Owner); owner != nil && w.Rules.Attacks[hazard.Attack].Behaviour == data.Dash {
		damage = max(damage, w.KindOf(owner).Damage)
	}
	if damage == 0 {
		return perHP * disabling
	}
	return perHP * int64(max(damage.Ceil(), leastHP))
}

// perilAt grows toward the middle of a wide hazard, which shows the way out of one that is too
// wide to leave within the horizon.
func perilAt(perils []peril, place fixed.Vec, body fixed.Num) (cost int64) {
	const doubling = 60 // pixels deep
	for i := range perils {
		p := &perils[i]
		if !p.Covers(place, body+margin) {
			continue
		}
		var depth fixed.Num
		switch p.Shape {
		case world.Circle:
			depth = p.Radius - p.Pos.Sub(place).RoughLen()
		case world.Fan:
			depth = p.Reach - p.Pos.Sub(place).RoughLen()
		}
		cost += p.dread * int64(doubling+max(depth.Floor(), 0)) / doubling
	}
	return cost
}

// restOfDash is the lane that a dasher has still to run. Its telegraph has gone, but not the danger.
func restOfDash(w *world.World, e *world.Enemy) world.Hazard {
	kind := w.KindOf(e)
	return world.Hazard{
		Entity: e.Entity, Shape: world.Lane, Attack: e.Attack, Heading: e.Aim, Radius: kind.Radius, Damage: kind.Damage,
		Reach: w.Rules.Attacks[e.Attack].Speed.PerTick().Ratio(int32(e.Timer), 1), Life: e.Timer,
	}
}
