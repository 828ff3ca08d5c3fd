package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// maybeRaiseMinion needs a living hero. Otherwise skeletons could keep replacing themselves for ever.
func maybeRaiseMinion(c cast, dead *world.Enemy) {
	chance, rng := c.Share, c.w.TickIndependentRNG(world.ForRaiseMinion, dead.ID)
	if c.at, c.cause = dead.Pos, dead.ID; c.hero.Alive() && rng.Chance(chance) {
		c.spawnMinion()
	}
}

func summonMinion(c cast) { c.spawnMinion() }

// spawnMinion keeps a hero's minions of one row at Count or fewer.
func (c *cast) spawnMinion() {
	raised := world.Count(c.w.Shots, func(s *world.Shot) bool { return s.Owner == c.hero.Seat && s.Weapon == c.source.Weapon && s.Life > 0 })
	if raised >= c.Count {
		return
	}
	c.emitFired(0, c.Radius)
	s := c.newShot(c.Duration)
	s.Reach = c.Reach
	c.w.AddShot(s)
	if c.isEffect {
		return
	}
	if held := &c.hero.AutoWeapons[c.source.Slot]; raised+1 == c.Count && held.PeakMinions < c.Count {
		held.PeakMinions = c.Count
		c.w.Emit(world.EventKey{Kind: world.MinionsRaised, Seat: c.hero.Seat, AutoWeapon: held.ID}, c.at).Amount = fixed.FromInt(c.Count)
	}
}

// updateMinion walks a skeleton to the nearest enemy, or back to its owner. In contact, each damages the other once per interval.
func updateMinion(w *world.World, s *world.Shot, _ *data.AutoWeapon) {
	const searchInterval = 20
	target := w.Enemy(s.Target)
	if (s.Life + fixed.Ticks(s.ID%searchInterval)).IsMultipleOf(searchInterval) {
		target = nearestTarget(w, s.Pos, s.Reach, nil)
	}
	goal, stopDistance := w.Heroes[s.Owner].Pos, s.Reach/4
	if s.Target = 0; target != nil && target.IsTangible() {
		s.Target, goal, stopDistance = target.ID, target.Pos, s.Radius+w.RadiusOf(target)
	}
	waypoint := w.NextWaypoint(s.Pos, goal)
	if s.Target == 0 && w.TileMap() == nil {
		waypoint = w.WaypointToHero(s.Pos, &w.Heroes[s.Owner])
	}
	s.Heading = waypoint.Sub(s.Pos).Angle()
	s.AttackCooldown.CountDown()
	switch {
	case !s.Pos.IsWithin(goal, stopDistance):
		s.Pos = w.MoveBody(s.Pos, s.Heading.Vec(s.Speed))
	case s.Target != 0 && s.AttackCooldown <= 0:
		s.AttackCooldown = s.Interval
		hit := newShotHit(s, s.Pos)
		hit.Damage = s.Damage.Mul(fixed.One + palisadeDamageBonus(w, s))
		combat.ApplyAutoHit(w, target, hit)
		damageMinion(w, s, target, s.Interval)
	}
}

// palisadeDamageBonus applies to a skeleton inside its owner's palisade.
func palisadeDamageBonus(w *world.World, skeleton *world.Shot) fixed.Num {
	for i := range w.Shots {
		pillar := &w.Shots[i]
		if row := &w.Rules.AutoWeapons[pillar.Weapon]; pillar.Owner == skeleton.Owner && row.Behaviour == data.Palisade &&
			skeleton.Pos.IsWithin(pillar.Pos.Sub(pillar.Heading.Vec(pillar.Reach)), pillar.Reach) {
			return paramsOfShot(w, pillar).Boost
		}
	}
	return 0
}

// damageMinion applies an enemy's damage per second for one interval.
func damageMinion(w *world.World, s *world.Shot, e *world.Enemy, interval fixed.Ticks) {
	if s.HP -= w.KindOf(e).Damage.Mul(interval.Seconds()); s.HP <= 0 {
		s.Life = 0
	}
}

func spawnPalisade(c cast) {
	c.emitFired(0, c.Reach)
	for i := range c.Count {
		s := c.newShot(c.Duration)
		s.Heading, s.Reach = fixed.TurnFraction(i, c.Count), c.Reach
		s.Pos = c.w.MoveFlier(c.at, s.Heading.Vec(c.Reach))
		c.w.AddShot(s)
	}
}

// updatePillar knocks enemies that touch a pillar away from the centre of its ring.
func updatePillar(w *world.World, s *world.Shot, _ *data.AutoWeapon) {
	for e := range w.EnemiesInCircle(s.Pos, s.Radius) {
		if s.HP > 0 && e.RecentHits.TryHit(s, w.Run.Clock, s.Interval) {
			combat.ApplyAutoHit(w, e, newShotHit(s, s.Pos.Sub(s.Heading.Vec(s.Reach))))
			damageMinion(w, s, e, s.Interval)
		}
	}
}
