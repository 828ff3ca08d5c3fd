package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func openFissures(c cast) {
	c.emitFired(c.heading, c.Reach)
	for i := range c.shotCount {
		s := c.newShot(fixed.TravelTime(c.Reach, c.Speed))
		s.Heading, s.Interval = c.spreadHeading(c.heading, i), c.intervalAtSpeed(s.Interval)
		c.w.AddShot(s)
	}
}

// intervalAtSpeed shortens an interval by the hero's projectile speed, or a faster shot would leave gaps between its hits.
func (c *cast) intervalAtSpeed(interval fixed.Ticks) fixed.Ticks {
	if c.row.IsWeapon {
		interval = interval.Div(c.hero.Stats.ProjectileSpeed)
	}
	return max(interval, 1)
}

// updateFissure runs a crack along the ground until it meets a wall. It erupts once per interval, so no crowd uses it up.
func updateFissure(w *world.World, s *world.Shot, row *data.AutoWeapon) {
	if s.Turn > 0 {
		steerMissile(w, s, row)
	}
	path := w.Raycast(s.Pos, s.Pos.Add(s.Heading.Vec(s.Speed)))
	if s.Pos = path.Pos; path.Blocked {
		s.Life = 0
	} else if age := s.TotalLife - s.Life + 1; age.IsMultipleOf(s.Interval) {
		erupt(w, s, world.ID(age))
	}
}

// erupt hits round a shot. The serial number tells one eruption's event from the next.
func erupt(w *world.World, s *world.Shot, serial world.ID) {
	event := w.Emit(world.EventKey{Kind: world.AutoWeaponLanded, Seat: s.Owner, AutoWeapon: s.Weapon, Subject: serial, Cause: s.ID}, s.Pos)
	event.From, event.Heading, event.Reach, event.Element = s.Pos, s.Heading, s.Radius, s.Element
	hitNearest(w, newShotHit(s, s.Pos), s.Radius, s.Targets)
}
