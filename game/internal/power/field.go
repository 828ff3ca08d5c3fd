package power

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func (c *cast) pool() {
	c.announce(0, c.Radius)
	dice := c.dice()
	first := dice.Angle()
	for i := range c.shots {
		s := c.shot(c.Duration)
		if i > 0 {
			s.Pos = c.w.Move(s.Pos, (first + fixed.Share(i, c.shots-1)).Step(c.Reach))
		}
		c.w.AddShot(s)
	}
}

func bubble(w *world.World, s *world.Shot, row *data.Power) {
	if !(s.Span - s.Life).Every(row.Pulse) {
		return
	}
	var hit targets
	hit.gather(w, s.Pos, s.Radius, s.Targets)
	for _, e := range hit.all() {
		strikeWith(w, s, e, s.Pos)
	}
}

func (c *cast) nova() {
	reach := c.Reach.Mul(c.area)
	c.announce(0, reach)
	c.w.AddShot(c.shot(fixed.TravelTime(reach, c.Speed)))
}

func spread(w *world.World, s *world.Shot) {
	s.Radius = s.Radius.Plus(s.Speed)
	for e := range w.Touching(s.Pos, s.Radius) {
		if s.Targets > 0 && e.Swept.Admit(s.Owner, w.Run.Clock, s.Life) {
			s.Targets--
			strikeWith(w, s, e, s.Pos)
		}
	}
}
