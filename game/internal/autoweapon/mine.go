package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// layMines spaces its mines evenly on a circle of Reach.
func layMines(c cast) {
	c.emitFired(0, c.Reach)
	rng := c.rng()
	first := rng.Angle()
	for i := range c.shotCount {
		s := c.newShot(c.Duration)
		s.Heading, s.Chains, s.AttackCooldown = first+fixed.TurnFraction(i, c.shotCount), c.Chains, c.TickInterval
		s.Pos = c.w.MoveBody(c.at, s.Heading.Vec(c.Reach))
		c.w.AddShot(s)
	}
}

// updateMine bursts an armed mine when an enemy steps near its centre, or its time is up. With a chain left, it then arms again.
func updateMine(w *world.World, s *world.Shot, _ *data.AutoWeapon) {
	const searchInterval, tripShare = 4, 3
	if s.Sticks {
		stickToEnemy(w, s)
	}
	s.AttackCooldown.CountDown()
	searches := s.AttackCooldown <= 0 && (s.Life + fixed.Ticks(s.ID%searchInterval)).IsMultipleOf(searchInterval)
	if isTripped := searches && hasTargetInRange(w, s.Pos, s.Radius/tripShare); !isTripped && s.Life > 1 {
		return
	}
	erupt(w, s, world.ID(s.Life))
	if s.Chains <= 0 {
		s.Life = 0
		return
	}
	s.Chains, s.AttackCooldown = s.Chains-1, s.Interval
}
