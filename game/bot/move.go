package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

const (
	ways    = 16
	glance  = 8 // ticks between the places that it examines along a way
	glances = 3
	horizon = glances * glance
	// berth is the room that it likes to keep from an enemy, beyond touching.
	berth = 34 * fixed.One
)

// bestMove tries standing and each of the ways, and takes the cheapest.
func (s *sight) bestMove(last world.Input) world.Input {
	const steadiness = 30 // what keeping to the last way is worth, so that it does not dither
	best, least := world.Input{}, s.costOf(fixed.Vec{})
	if s.hero.IdleFor > s.w.Rules.Presence.AFKWarning/2 {
		least = 1 << 62 // any way is better than to be taken for idle
	}
	for i := range int32(ways) {
		way := world.Direction(i * 256 / ways)
		cost := s.costOf(way.Angle().Step(s.stride)) + s.throng.costOf(i)
		if last.Buttons&world.Moving != 0 && way == last.Move {
			cost -= steadiness
		}
		if cost < least {
			best, least = world.Input{Buttons: world.Moving, Move: way}, cost
		}
	}
	return best
}

// costOf is the danger along a way, the sooner the dearer, and how far it ends from the goal.
func (s *sight) costOf(step fixed.Vec) (cost int64) {
	step = step.Add(s.drift)
	for i, perils := range s.perils {
		ticks := fixed.Ticks(i+1) * glance
		place := s.walk(step.Ratio(int32(ticks), 1))
		cost += (s.crowdAt(place, ticks) + perilAt(perils, place, s.w.Rules.Hero.Radius)) * int64(horizon+2*glance-ticks) / horizon
	}
	end := s.walk(step.Ratio(s.lookAhead(), 1))
	return cost + s.huddleAt(end) + s.goal.urge*int64(max(end.Sub(s.goal.pos).RoughLen()-s.goal.room, 0).Floor())
}

// crowdAt is the cost of the threats that could reach a place within so many ticks.
func (s *sight) crowdAt(place fixed.Vec, ticks fixed.Ticks) (cost int64) {
	for i := range s.threats {
		t := &s.threats[i]
		// A chaser closes in on the hero wherever it goes.
		reach := t.touch + t.speed*fixed.Num(ticks)
		if t.pos.Near(place, reach+berth) {
			inside := int64(min(reach+berth-t.pos.Sub(place).RoughLen(), 2*berth).Floor())
			cost += t.damage * inside * inside / 40
		}
	}
	return cost
}

// huddleAt keeps a party from walking as one body, in which nobody could find their own hero. Only
// one of two gives way, or both would step aside together: a bot to a person, else the later seat.
func (s *sight) huddleAt(place fixed.Vec) (cost int64) {
	const elbowRoom, dislike = 56 * fixed.One, 8
	w, own := s.w, s.hero.Seat
	for id := range s.friends().All() {
		givesWay := id < own
		if w.Seats[id].Bot != w.Seats[own].Bot {
			givesWay = w.Seats[own].Bot
		}
		friend := &w.Heroes[id]
		if ahead := friend.Pos.Add(friend.Vel.Ratio(int32((reaction+2*glance)*w.Pace()), 1)); givesWay && ahead.Near(place, elbowRoom) {
			cost += dislike * int64((elbowRoom - ahead.Sub(place).RoughLen()).Floor())
		}
	}
	return cost
}
