package bot

import (
	"altair/data/fixed"
	"altair/data/floor"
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
	switch over := s.errand.left <= 0 || s.errand.pos.Near(s.from, floor.Tile); {
	case s.nearest.Enemy != nil && (over || s.errand.guess):
		s.errand = errand{pos: s.nearest.Pos, left: patience / 2}
	case over:
		s.errand = errand{pos: s.somewhere(), left: patience, guess: true}
	}
	return goal{pos: s.errand.pos, urge: gatherUrge}
}

// somewhere is a place that others come to: a start or a pickup, or on open land the middle.
func (s *sight) somewhere() fixed.Vec {
	dice, f := s.dice(), s.w.Floor()
	if f == nil {
		return dice.Angle().Step(s.w.Rules.Camera.Height / 2)
	}
	place := int(dice.Below(int32(len(f.Spots) + floor.Starts)))
	if place < floor.Starts {
		return f.Starts[place]
	}
	return f.Spots[place-floor.Starts].Pos
}
