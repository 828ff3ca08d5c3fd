package bot

import (
	"altair/data/fixed"
	"altair/data/floor"
)

// errand is a place where a bot means to look for someone.
type errand struct {
	pos  fixed.Vec
	left fixed.Ticks // until it gives up
}

// search goes to where the target was last seen, and then from one place to another.
func (s *sight) search() goal {
	const patience = 8 * fixed.Second
	if s.errand.left -= thinkEvery; s.errand.left <= 0 || s.errand.pos.Near(s.from, floor.Tile) {
		s.errand = errand{s.somewhere(), patience}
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
