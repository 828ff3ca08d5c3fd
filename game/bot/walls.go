package bot

import (
	"altair/data/fixed"
	"altair/data/tilemap"
)

// walk is where a step from the bot's place would end.
func (s *sight) walk(step fixed.Vec) fixed.Vec {
	if s.w.Floor() == nil {
		return s.from.Add(step)
	}
	return s.w.Move(s.from, step)
}

// lookAhead is the ticks over which a way is judged by the goal. Among walls a fast hero must look
// less far, or it would miss its turnings.
func (s *sight) lookAhead() int32 {
	if s.w.Floor() == nil {
		return 2 * glance
	}
	return int32(min(max(tilemap.Tile/max(s.stride, 1), fixed.Num(thinkEvery)), 2*glance))
}

// roundWalls turns a goal behind a wall into the place that the way to it will have led to.
func (s *sight) roundWalls(g goal) goal {
	const nearEnough = tilemap.Tile / 5
	w := s.w
	if w.Way(s.from, g.pos) == g.pos || g.pos.Near(s.from, g.room) && w.InSight(s.from, g.pos) {
		return g
	}
	place := s.from
	for range s.lookAhead() {
		place = w.Move(place, w.Way(place, g.pos).Sub(place).Resize(s.stride))
	}
	g.pos, g.room = place, nearEnough
	return g
}

// walkTo is about how far it is to a place on foot.
func (s *sight) walkTo(place fixed.Vec) fixed.Num {
	if s.w.InSight(s.from, place) {
		return place.Sub(s.from).RoughLen()
	}
	return s.w.Floor().Distance(s.from, place)
}
