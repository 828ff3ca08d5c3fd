package autoweapon

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// spreadHeading is the i-th shot's heading. Shots are Arc apart, or spread evenly if that would exceed a full turn.
func (c *cast) spreadHeading(ahead fixed.Angle, i int32) fixed.Angle {
	spacing := min(c.Arc, (360*fixed.One).MulDiv(1, c.shotCount))
	return ahead + fixed.Degrees(spacing.MulDiv(2*i-c.shotCount+1, 2))
}

func fireVolley(c cast) {
	c.emitFired(c.heading, 0)
	for i := range c.shotCount {
		c.launchMissile(c.spreadHeading(c.heading, i))
	}
}

// fireHomingMissiles gives each missile its own target while there are enough. Missiles that can turn are fanned out, so that they
// do not overlap.
func fireHomingMissiles(c cast) {
	var fan fixed.Angle
	if c.Turn = c.Turn.AddSat(c.Arc); c.Turn > 0 {
		fan = fixed.QuarterTurn / 8
	}
	near := newTargetList(c.at, c.shotCount)
	near.insertTargetable(c.w, c.TriggerRange)
	c.emitFired(c.heading, 0)
	for i := range c.shotCount {
		heading, target := c.heading, world.ID(0)
		if near.count > 0 {
			e := near.enemies[i%near.count]
			heading, target = e.Pos.Sub(c.at).Angle(), e.ID
		}
		if s := c.launchMissile(heading + fixed.Angle(2*i-c.shotCount+1)*fan); s != nil {
			s.Target = target
		}
	}
}

func (c *cast) launchMissile(heading fixed.Angle) *world.Shot {
	s := c.newShot(fixed.TravelTime(c.Reach, c.Speed))
	s.Heading, s.Chains, s.HitEnemies[0] = heading, c.Chains, c.ignoredEnemy
	if c.source.Slot.HoldsAutoWeapon() { // what a relic casts may heal on each hit
		s.Targets += c.hero.Stats.Pierce.Floor()
	}
	return c.w.AddShot(s)
}

// steerMissile turns a missile toward its target, and finds another if that one is gone.
func steerMissile(w *world.World, s *world.Shot, row *data.AutoWeapon) {
	const searchInterval = 6
	target := w.Enemy(s.Target)
	if target == nil || !target.IsTangible() || slices.Contains(s.HitEnemies[:], target.ID) {
		if target = nil; s.Life.IsMultipleOf(searchInterval) {
			target = nearestTarget(w, s.Pos, cmp.Or(row.TriggerRange, row.Reach)/2, &s.HitEnemies)
		}
	}
	if target != nil {
		s.Target = target.ID
		s.Heading = s.Heading.TurnToward(target.Pos.Sub(s.Pos).Angle(), s.Turn)
	}
}

// updateMissile ends a missile on its last target, unless it has a bounce left and somewhere to bounce to.
func updateMissile(w *world.World, s *world.Shot, row *data.AutoWeapon) {
	if s.Turn > 0 {
		steerMissile(w, s, row)
	}
	moveMissile(w, s, true)
	if s.Targets > 0 {
		return
	}
	s.Life = 0
	if s.Chains <= 0 {
		return
	}
	if next := nearestTarget(w, s.Pos, row.Reach/2, &s.HitEnemies); next != nil {
		s.Heading, s.Chains, s.Targets, s.Life = next.Pos.Sub(s.Pos).Angle(), s.Chains-1, 1, s.TotalLife
	}
}

func moveMissile(w *world.World, s *world.Shot, stopsAtLastTarget bool) {
	substeps := world.SubstepCount(s.Speed, s.Radius)
	for range substeps {
		from := s.Pos
		path := w.Raycast(from, from.Add(s.Heading.Vec(s.Speed/fixed.Num(substeps))))
		s.Pos = path.Pos
		hitWithMissile(w, s, from)
		if path.Blocked {
			s.Life = 0
		}
		if path.Blocked || s.Targets <= 0 && stopsAtLastTarget {
			return
		}
	}
}

func hitWithMissile(w *world.World, s *world.Shot, from fixed.Vec) {
	alreadyHit := s.HitEnemies
	for e := range w.EnemiesInCircle(s.Pos, s.Radius) {
		if s.Targets <= 0 {
			return
		}
		// Once HitEnemies is full, assume that enemies which the missile already overlapped have been hit.
		forgotten := alreadyHit[len(alreadyHit)-1] != 0 && e.Pos.IsWithin(from, s.Radius+w.RadiusOf(e))
		if !forgotten && !slices.Contains(alreadyHit[:], e.ID) {
			recordHit(&s.HitEnemies, e.ID)
			s.Targets--
			combat.ApplyAutoHit(w, e, newShotHit(s, from))
		}
	}
}

func throwBoomerangs(c cast) {
	ahead := c.heading
	if e := nearestTarget(c.w, c.at, c.Reach, nil); e != nil {
		ahead = e.Pos.Sub(c.at).Angle()
	}
	c.emitFired(ahead, 0)
	for i := range c.shotCount {
		if s := c.launchMissile(c.spreadHeading(ahead, i)); s != nil {
			s.FlightTimer, s.Life, s.TotalLife = s.Life, 4*s.Life, 4*s.Life // time to catch a hero who has run on
		}
	}
}

// updateBoomerang resets the boomerang's targets when it turns, and steers it back to the hero.
func updateBoomerang(w *world.World, s *world.Shot, _ *data.AutoWeapon) {
	h := &w.Heroes[s.Owner]
	if s.FlightTimer.CountDown() {
		s.Targets, s.HitEnemies = paramsOfShot(w, s).Targets+h.Stats.Pierce.Floor(), recentHits{}
	}
	if s.FlightTimer <= 0 {
		s.Heading = h.Pos.Sub(s.Pos).Angle()
		if s.Pos.IsWithin(h.Pos, s.Radius+s.Speed) {
			s.Life = 0
		}
	}
	moveMissile(w, s, false)
}

// refreshOrbs runs every tick. It renews the hero's orbs, evenly spaced, and adds any that are missing. Orbs expire unless
// renewed.
func refreshOrbs(c cast) {
	var kept int32
	var first fixed.Angle
	for i := range c.w.Shots {
		if s := &c.w.Shots[i]; s.Owner == c.hero.Seat && s.Weapon == c.source.Weapon && kept < c.shotCount {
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
	life := fixed.Ticks(2)
	if c.isEffect { // nothing renews it
		life = max(c.Duration, life)
	}
	s := c.newShot(life)
	s.Heading, s.Reach, s.TotalLife = heading, c.scaleByArea(c.Reach), s.Life
	return s
}

func updateOrb(w *world.World, s *world.Shot, _ *data.AutoWeapon) {
	center := w.Heroes[s.Owner].Pos
	s.Heading += fixed.Degrees(s.Speed)
	s.Pos = w.Raycast(center, center.Add(s.Heading.Vec(s.Reach))).Pos
	hitOverlapping(w, s, center, s.Interval)
}
