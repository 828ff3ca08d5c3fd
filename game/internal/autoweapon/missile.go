package autoweapon

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// fanned is the i-th shot's heading, Arc apart, or evenly all round if that would go past a turn.
func (c *cast) fanned(ahead fixed.Angle, i int32) fixed.Angle {
	spacing := min(c.Arc, (360*fixed.One).Ratio(1, c.shots))
	return ahead + fixed.Degrees(spacing.Ratio(2*i-c.shots+1, 2))
}

func (c *cast) volley() {
	c.announce(c.heading, 0)
	for i := range c.shots {
		c.launch(c.fanned(c.heading, i))
	}
}

// seek gives each bolt a quarry of its own while there are enough. Bolts that can turn are fanned
// out, so that they do not fly as one.
func (c *cast) seek() {
	var fan fixed.Angle
	if c.Arc > 0 {
		fan = fixed.QuarterTurn / 8
	}
	var near targets
	near.gatherFoes(c.w, c.at, c.Trigger, c.shots)
	c.announce(c.heading, 0)
	for i := range c.shots {
		heading, quarry := c.heading, world.ID(0)
		if near.count > 0 {
			e := near.enemies[i%near.count]
			heading, quarry = e.Pos.Sub(c.at).Angle(), e.ID
		}
		if s := c.launch(heading + fixed.Angle(2*i-c.shots+1)*fan); s != nil {
			s.Quarry = quarry
		}
	}
}

func (c *cast) launch(heading fixed.Angle) *world.Shot {
	s := c.shot(fixed.TravelTime(c.Reach, c.Speed))
	s.Heading, s.Chains, s.Struck[0] = heading, c.Chains, c.spares
	s.Targets += c.hero.Stats.Pierce.Floor()
	return c.w.AddShot(s)
}

// steer turns a bolt toward its quarry, and finds it another when that one is gone.
func steer(w *world.World, s *world.Shot, row *data.Power) {
	const lookEvery = 6
	quarry := w.Enemy(s.Quarry)
	if quarry == nil || !quarry.Tangible() || slices.Contains(s.Struck[:], quarry.ID) {
		if quarry = nil; row.Arc > 0 && s.Life.Every(lookEvery) {
			quarry = nearestFoe(w, s.Pos, row.Trigger/2, &s.Struck)
		}
	}
	if quarry != nil {
		s.Quarry = quarry.ID
		s.Heading = s.Heading.Turn(quarry.Pos.Sub(s.Pos).Angle(), fixed.Degrees(row.Arc.PerTick()))
	}
}

// fly ends a missile on its last target, unless it has a bounce left and somewhere to bounce to.
func fly(w *world.World, s *world.Shot) {
	if advance(w, s); s.Targets > 0 {
		return
	}
	s.Life = 0
	if s.Chains <= 0 {
		return
	}
	if next := nearestFoe(w, s.Pos, w.Rules.Powers[s.Power].Reach/2, &s.Struck); next != nil {
		s.Heading, s.Chains, s.Targets, s.Life = next.Pos.Sub(s.Pos).Angle(), s.Chains-1, 1, s.Span
	}
}

// advance moves a missile a step, through as many enemies as it has left.
func advance(w *world.World, s *world.Shot) {
	strides := world.Strides(s.Speed, s.Radius)
	for range strides {
		from := s.Pos
		path := w.Trace(from, from.Add(s.Heading.Step(s.Speed/fixed.Num(strides))))
		s.Pos = path.Pos
		if pierce(w, s, from); path.Blocked {
			s.Life = 0
		}
		if path.Blocked || s.Targets <= 0 && w.Rules.Powers[s.Power].Behaviour != data.Boomerang {
			return
		}
	}
}

// pierce strikes what a missile has just come to.
func pierce(w *world.World, s *world.Shot, from fixed.Vec) {
	struck := s.Struck
	for e := range w.Touching(s.Pos, s.Radius) {
		if s.Targets <= 0 {
			return
		}
		// One that has hit more than it can remember takes all that it was already over as hit.
		forgotten := struck[len(struck)-1] != 0 && e.Pos.Near(from, s.Radius+w.KindOf(e).Radius)
		if !forgotten && !slices.Contains(struck[:], e.ID) {
			remember(&s.Struck, e.ID)
			s.Targets--
			strikeWith(w, s, e, from)
		}
	}
}

func (c *cast) boomerang() {
	ahead := c.heading
	if e := nearestFoe(c.w, c.at, c.Reach, nil); e != nil {
		ahead = e.Pos.Sub(c.at).Angle()
	}
	c.announce(ahead, 0)
	for i := range c.shots {
		if s := c.launch(c.fanned(ahead, i)); s != nil {
			s.Flight, s.Life, s.Span = s.Life, 4*s.Life, 4*s.Life // time to catch a hero who has run on
		}
	}
}

// flyBack takes a boomerang out, gives it its targets afresh, and brings it home.
func flyBack(w *world.World, s *world.Shot, row *data.Power) {
	h := &w.Heroes[s.Owner]
	if s.Flight.CountDown() {
		targets := row.AtLevel(h.Powers[s.Slot].Level, &w.Rules.Hero.Levels).Targets
		s.Targets, s.Struck = targets+h.Stats.Pierce.Floor(), recent{}
	}
	if s.Flight <= 0 {
		s.Heading = h.Pos.Sub(s.Pos).Angle()
		if s.Pos.Near(h.Pos, s.Radius+s.Speed) {
			s.Life = 0
		}
	}
	advance(w, s)
}
