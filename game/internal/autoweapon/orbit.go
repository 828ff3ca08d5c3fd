package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// refreshOrbs runs on every tick. It renews the hero's orbs, evenly spaced, and adds any that are
// missing. Orbs that nobody renews end by themselves.
func (c *cast) refreshOrbs() {
	var kept int32
	var first fixed.Angle
	for i := range c.w.Shots {
		if s := &c.w.Shots[i]; s.Owner == c.hero.Seat && s.Weapon == c.id && kept < c.shotCount {
			if kept == 0 {
				first = s.Heading
			}
			id := s.ID
			*s = c.newOrb(first + fixed.TurnFraction(kept, c.shotCount))
			s.ID = id
			kept++
		}
	}
	if kept < c.shotCount {
		c.emitFired(0, c.Reach)
	}
	for ; kept < c.shotCount; kept++ {
		c.w.AddShot(c.newOrb(first + fixed.TurnFraction(kept, c.shotCount)))
	}
}

func (c *cast) newOrb(heading fixed.Angle) world.Shot {
	s := c.newShot(2)
	s.Heading, s.Reach, s.TotalLife = heading, c.scaleByArea(c.Reach), s.Life
	return s
}

// updateOrb carries an orb round its owner.
func updateOrb(w *world.World, s *world.Shot, row *data.AutoWeapon) {
	center := w.Heroes[s.Owner].Pos
	s.Heading += fixed.Degrees(s.Speed)
	s.Pos = w.Raycast(center, center.Add(s.Heading.Vec(s.Reach))).Pos
	hitOverlapping(w, s, center, row.TickInterval)
}
