package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

func launchDrifters(c cast) {
	c.emitFired(c.heading, 0)
	for i := range c.shotCount {
		s := c.newShot(c.Duration)
		s.Heading, s.Reach, s.Chains = c.spreadHeading(c.heading, i), c.scaleByArea(c.Reach), c.Chains
		c.w.AddShot(s)
	}
}

// updateDrifter floats a ball through the horde and along walls. Once per interval, it strikes the nearest enemies within reach.
func updateDrifter(w *world.World, s *world.Shot, row *data.AutoWeapon) {
	if s.Turn > 0 {
		steerMissile(w, s, row)
	}
	s.Pos = w.MoveFlier(s.Pos, s.Heading.Vec(s.Speed))
	if s.Sticks {
		stickToEnemy(w, s)
	}
	if !(s.Life + fixed.Ticks(s.ID%64*7)).IsMultipleOf(s.Interval) { // balls of one cast take turns
		return
	}
	c, near := castOfShot(w, s), newTargetList(s.Pos, s.Targets)
	near.insertTargetable(w, s.Reach)
	for _, e := range near.all() {
		c.emitLanded(e, s.Pos)
		combat.ApplyAutoHit(w, e, c.newHit(s.Pos))
		c.chainHits(e, s.Reach)
	}
}
