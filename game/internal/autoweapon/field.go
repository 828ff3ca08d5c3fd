package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

func (c *cast) spawnPools() {
	c.emitFired(0, c.Radius)
	rng := c.rng()
	first := rng.Angle()
	for i := range c.shotCount {
		s := c.newShot(c.Duration)
		if i > 0 {
			s.Pos = c.w.MoveBody(s.Pos, (first + fixed.TurnFraction(i, c.shotCount-1)).Vec(c.Reach))
		}
		c.w.AddShot(s)
	}
}

// throwFlasks throws each flask at an enemy's feet, where it becomes a pool.
func (c *cast) throwFlasks() {
	c.emitFired(c.heading, c.Radius)
	rng := c.rng()
	for range c.shotCount {
		offset := c.heading.Vec(c.Reach / 2)
		if e := randomTarget(c.w, c.at, c.Reach, &rng); e != nil {
			offset = e.Pos.Sub(c.at).MulDiv(4, 5) // short, since the enemy is coming this way
		}
		s := c.newShot(c.Duration)
		s.Heading, s.FlightTimer = offset.Angle(), fixed.TravelTime(c.Reach/2, c.Speed)
		s.Speed = offset.Len().MulDiv(1, int32(s.FlightTimer))
		c.w.AddShot(s)
	}
}

// updatePool flies a flask until it lands, and then has its pool strike once a pulse.
func updatePool(w *world.World, s *world.Shot, row *data.AutoWeapon) {
	if s.FlightTimer > 0 {
		s.FlightTimer--
		s.Life++ // its time begins when it lands
		s.Pos = w.MoveBody(s.Pos, s.Heading.Vec(s.Speed))
		return
	}
	if !(s.TotalLife - s.Life).IsMultipleOf(row.TickInterval) {
		return
	}
	var found targetList
	found.findInCircle(w, s.Pos, s.Radius, s.Targets)
	for _, e := range found.all() {
		hitWithShot(w, s, e, s.Pos)
	}
	if h := &w.Heroes[s.Owner]; row.Heal > 0 && w.ActiveSeats().Has(s.Owner) && h.Pos.IsWithin(s.Pos, s.Radius) {
		combat.AdjustHP(h, row.Heal)
	}
}

// dropPuddle drops a puddle behind a hero who is moving.
func (c *cast) dropPuddle() bool {
	if c.hero.Vel == (fixed.Vec{}) {
		return false
	}
	c.w.AddShot(c.newShot(c.Duration))
	return true
}

// updatePuddle has all of one hero's puddles act as one trail, which hits an enemy once a pulse.
func updatePuddle(w *world.World, s *world.Shot, row *data.AutoWeapon) {
	const searchInterval = 4
	if !s.Life.IsMultipleOf(searchInterval) {
		return
	}
	hitOverlapping(w, s, s.Pos, row.TickInterval)
}

func (c *cast) spawnNova() {
	reach := c.scaleByArea(c.Reach)
	c.emitFired(0, reach)
	c.w.AddShot(c.newShot(fixed.TravelTime(reach, c.Speed)))
}

// updateNova widens a nova's ring, which hits each enemy once.
func updateNova(w *world.World, s *world.Shot) {
	s.Radius = s.Radius.AddSat(s.Speed)
	hitOverlapping(w, s, s.Pos, s.Life)
}

// applySlowField slows all inside the field for a tick. Fields that overlap do not add up.
func (c *cast) applySlowField() {
	for e := range c.w.EnemiesInCircle(c.at, c.Radius) {
		slow := c.Boost
		if c.w.KindOf(e).IsBoss() {
			slow = c.BossBoost
		}
		e.FieldSlow = max(e.FieldSlow, slow)
	}
}
