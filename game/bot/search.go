package bot

import (
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
)

const patience = 6 * fixed.Second

// errand is a place where a bot means to look for someone.
type errand struct {
	pos   fixed.Vec
	left  fixed.Ticks // until it gives up
	guess bool        // any enemy in view is a better one
}

// search goes to where the target was last seen, then to an enemy behind a wall, or from place to place.
// It sees each errand through, or it would dither where the way to one leads nearer to another.
func (s *sight) search() goal {
	s.errand.left -= thinkEvery
	switch over := s.errand.left <= 0 || s.errand.pos.Near(s.from, tilemap.Tile); {
	case s.nearest.Enemy != nil && (over || s.errand.guess):
		s.errand = errand{pos: s.nearest.Pos, left: patience / 2}
	case over:
		s.errand = errand{pos: s.somewhere(), left: patience, guess: true}
	}
	return goal{pos: s.errand.pos, urge: gatherUrge}
}

// somewhere is a friend who is far off, or a place that others come to: a start or a pickup.
func (s *sight) somewhere() fixed.Vec {
	const apart = 6 * tilemap.Tile
	if friend := s.companion(); friend != nil && !friend.Pos.Near(s.from, apart) {
		return friend.Pos
	}
	dice := s.dice()
	return s.w.Floor().Landmark(&dice)
}

// companion is the friend to keep up with, or nil: a person, else a bot of an earlier seat.
func (s *sight) companion() *world.Hero {
	w, own, friends := s.w, s.hero.Seat, s.friends()
	if people := friends & w.Humans(); people != 0 {
		return w.NearestHero(people, s.from)
	}
	return w.NearestHero(friends&(own.Only()-1), s.from)
}
