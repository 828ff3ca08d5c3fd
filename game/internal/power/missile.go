package power

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func (c *cast) volley() {
	c.announce(c.hero.Facing, 0)
	for i := range c.shots {
		c.launch(c.hero.Facing+fixed.Degrees(c.Arc.Ratio(2*i-c.shots+1, 2)), 0)
	}
}

// seek gives each bolt a quarry of its own while there are enough, and fans them out so that they
// do not fly as one.
func (c *cast) seek() {
	const fan = fixed.QuarterTurn / 4
	var near targets
	near.gather(c.w, c.hero.Pos, c.Trigger, c.shots)
	c.announce(c.hero.Facing, 0)
	for i := range c.shots {
		heading, quarry := c.hero.Facing, world.ID(0)
		if near.count > 0 {
			e := near.enemies[i%near.count]
			heading, quarry = e.Pos.Sub(c.hero.Pos).Angle(), e.ID
		}
		c.launch(heading+fixed.Angle(2*i-c.shots+1)*(fan/2), quarry)
	}
}

func (c *cast) launch(heading fixed.Angle, quarry world.ID) {
	s := c.shot(fixed.TravelTime(c.Reach, c.Speed))
	s.Heading, s.Quarry = heading, quarry
	s.Targets += c.hero.Stats.Pierce.Floor()
	c.w.AddShot(s)
}

// steer turns a bolt toward its quarry, and finds it another when that one is gone.
func steer(w *world.World, s *world.Shot, row *data.Power) {
	const lookEvery = 6
	quarry := w.Enemy(s.Quarry)
	if quarry == nil || !quarry.Tangible() || slices.Contains(s.Struck[:], quarry.ID) {
		if quarry = nil; s.Life.Every(lookEvery) {
			quarry = nextQuarry(w, s, row.Trigger/2)
		}
	}
	if quarry != nil {
		s.Quarry = quarry.ID
		s.Heading = s.Heading.Turn(quarry.Pos.Sub(s.Pos).Angle(), fixed.Degrees(row.Arc.PerTick()))
	}
}

func nextQuarry(w *world.World, s *world.Shot, within fixed.Num) *world.Enemy {
	var nearest *world.Enemy
	for e := range w.Touching(s.Pos, within) {
		if (nearest == nil || e.Pos.Sub(s.Pos).Square() < nearest.Pos.Sub(s.Pos).Square()) && !slices.Contains(s.Struck[:], e.ID) {
			nearest = e
		}
	}
	return nearest
}

func fly(w *world.World, s *world.Shot) {
	from := s.Pos
	s.Pos = w.Move(from, s.Heading.Step(s.Speed))
	for e := range w.Touching(s.Pos, s.Radius) {
		if slices.Contains(s.Struck[:], e.ID) {
			continue
		}
		copy(s.Struck[1:], s.Struck[:])
		s.Struck[0] = e.ID
		strikeWith(w, s, e, from)
		if s.Targets--; s.Targets <= 0 {
			s.Life = 0
			return
		}
	}
}
