package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// keepOrbs runs on every tick. It renews the hero's orbs, evenly spaced, and adds any that are
// missing. Orbs that nobody renews end by themselves.
func (c *cast) keepOrbs() {
	var kept int32
	var first fixed.Angle
	for i := range c.w.Shots {
		if s := &c.w.Shots[i]; s.Owner == c.hero.Seat && s.Power == c.id && kept < c.shots {
			if kept == 0 {
				first = s.Heading
			}
			id := s.ID
			*s = c.orb(first + fixed.Share(kept, c.shots))
			s.ID = id
			kept++
		}
	}
	if kept < c.shots {
		c.announce(0, c.Reach)
	}
	for ; kept < c.shots; kept++ {
		c.w.AddShot(c.orb(first + fixed.Share(kept, c.shots)))
	}
}

func (c *cast) orb(heading fixed.Angle) world.Shot {
	s := c.shot(2)
	s.Heading, s.Reach, s.Span = heading, c.widened(c.Reach), s.Life
	return s
}

// circle carries an orb round its owner.
func circle(w *world.World, s *world.Shot, row *data.Power) {
	centre := w.Heroes[s.Owner].Pos
	s.Heading += fixed.Degrees(s.Speed)
	s.Pos = w.Trace(centre, centre.Add(s.Heading.Step(s.Reach))).Pos
	graze(w, s, centre, row.Pulse)
}
