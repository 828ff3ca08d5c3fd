package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// plantTurret sets a turret down beside the hero. If Count of them stand already, the oldest ends.
func plantTurret(c cast) {
	const offset, goldenAngle = 70 * fixed.One, 137 * fixed.One
	if c.shotCount == 0 || !c.w.TrySpendWork(len(c.w.Shots)) {
		return
	}
	var standing int32
	for i := len(c.w.Shots) - 1; i >= 0; i-- {
		if s := &c.w.Shots[i]; s.Owner == c.hero.Seat && s.Weapon == c.source.Weapon && s.Life > 1 {
			if standing++; standing >= c.shotCount {
				s.Life = 1 // not 0, so that it raises its expire event
			}
		}
	}
	s := c.newShot(c.Duration)
	s.Heading, s.Reach, s.Chains = c.heading, c.scaleByArea(c.Reach), c.Chains
	if c.row.IsWeapon {
		s.Targets += c.hero.Stats.Pierce.Floor()
	}
	// Each is a golden angle on from the last, so that those of a hero who stands still do not overlap.
	side := fixed.Degrees(goldenAngle) * fixed.Angle(c.w.Run.Clock/max(c.Cooldown, 1))
	c.at = c.w.MoveBody(c.at, side.Vec(offset))
	s.Pos = c.at
	c.emitFired(c.heading, offset)
	c.w.AddShot(s)
}

// updateTurret shoots through the nearest enemy. Its rate follows its owner's stats as they are now, since it outlasts most statuses.
func updateTurret(w *world.World, s *world.Shot, _ *data.AutoWeapon) {
	const searchInterval = 6
	if s.AttackCooldown.CountDown(); s.AttackCooldown > 0 {
		return
	}
	target := nearestTarget(w, s.Pos, s.Reach, nil)
	if target == nil {
		s.AttackCooldown = searchInterval
		return
	}
	stats, c := &w.Heroes[s.Owner].Stats, castOfShot(w, s)
	s.Heading = target.Pos.Sub(s.Pos).Angle()
	s.AttackCooldown = paramsOfShot(w, s).TickInterval.Mul(stats.Cooldown).Div(stats.AttackSpeed)
	c.strikeThrough(target, s.Reach)
}
