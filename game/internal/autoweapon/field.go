package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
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

// lob throws each flask at an enemy's feet, where it becomes a pool.
func (c *cast) lob() {
	c.announce(c.heading, c.Radius)
	dice := c.dice()
	for range c.shots {
		way := c.heading.Step(c.Reach / 2)
		if e := randomFoe(c.w, c.at, c.Reach, &dice); e != nil {
			way = e.Pos.Sub(c.at).Ratio(4, 5) // short, since the enemy is coming this way
		}
		s := c.shot(c.Duration)
		s.Heading, s.Flight = way.Angle(), fixed.TravelTime(c.Reach/2, c.Speed)
		s.Speed = way.Len().Ratio(1, int32(s.Flight))
		c.w.AddShot(s)
	}
}

// bubble flies a flask until it lands, and then has its pool strike once a pulse.
func bubble(w *world.World, s *world.Shot, row *data.Power) {
	if s.Flight > 0 {
		s.Flight--
		s.Life++ // its time begins when it lands
		s.Pos = w.Move(s.Pos, s.Heading.Step(s.Speed))
		return
	}
	if !(s.Span - s.Life).Every(row.Pulse) {
		return
	}
	var found targets
	found.gather(w, s.Pos, s.Radius, s.Targets)
	for _, e := range found.all() {
		strikeWith(w, s, e, s.Pos)
	}
	if h := &w.Heroes[s.Owner]; row.Mends > 0 && w.Active().Has(s.Owner) && h.Pos.Near(s.Pos, s.Radius) {
		combat.Regenerate(h, row.Mends)
	}
}

// trail drops a puddle behind a hero who is moving.
func (c *cast) trail() bool {
	if c.hero.Vel == (fixed.Vec{}) {
		return false
	}
	c.w.AddShot(c.shot(c.Duration))
	return true
}

// fester has all of one hero's puddles act as one trail, which hits an enemy once a pulse.
func fester(w *world.World, s *world.Shot, row *data.Power) {
	const lookEvery = 4
	if !s.Life.Every(lookEvery) {
		return
	}
	graze(w, s, s.Pos, row.Pulse)
}

func (c *cast) nova() {
	reach := c.widened(c.Reach)
	c.announce(0, reach)
	c.w.AddShot(c.shot(fixed.TravelTime(reach, c.Speed)))
}

// spread widens a nova's ring, which hits each enemy once.
func spread(w *world.World, s *world.Shot) {
	s.Radius = s.Radius.Plus(s.Speed)
	graze(w, s, s.Pos, s.Life)
}

// dilate slows all inside the field for a tick. Fields that overlap do not add up.
func (c *cast) dilate() {
	for e := range c.w.Touching(c.at, c.Radius) {
		slow := c.Boost
		if c.w.KindOf(e).IsBoss() {
			slow = c.BossBoost
		}
		e.Dilation = max(e.Dilation, slow)
	}
}
