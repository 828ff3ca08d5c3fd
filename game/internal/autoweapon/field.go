package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

func spawnPools(c cast) {
	c.emitFired(0, c.Radius)
	rng := c.rng()
	first := rng.Angle()
	for i := range c.shotCount {
		s := c.newShot(c.Duration)
		if i > 0 {
			s.Pos = c.w.MoveFlier(s.Pos, (first + fixed.TurnFraction(i, c.shotCount-1)).Vec(c.Reach))
		}
		c.w.AddShot(s)
	}
}

func throwFlasks(c cast) {
	c.emitFired(c.heading, c.Radius)
	rng := c.rng()
	for range c.shotCount {
		offset := c.heading.Vec(c.Reach / 2)
		if e := randomTarget(c.w, c.at, c.Reach, &rng); e != nil {
			offset = e.Pos.Sub(c.at).MulDiv(4, 5) // aim short, since the enemy is approaching
		}
		s := c.newShot(c.Duration)
		s.Heading, s.FlightTimer = offset.Angle(), fixed.TravelTime(c.Reach/2, c.Speed)
		s.Speed = offset.Len().MulDiv(1, int32(s.FlightTimer))
		c.w.AddShot(s)
	}
}

// updatePool moves a flask until it lands. After that, its pool hits once per interval.
func updatePool(w *world.World, s *world.Shot, _ *data.AutoWeapon) {
	if s.FlightTimer > 0 {
		s.FlightTimer--
		s.Life++ // the duration starts on landing
		s.Pos = w.MoveFlier(s.Pos, s.Heading.Vec(s.Speed))
		return
	}
	if s.Sticks {
		stickToEnemy(w, s)
	}
	if !(s.TotalLife - s.Life).IsMultipleOf(s.Interval) {
		return
	}
	hitNearest(w, newShotHit(s, s.Pos), s.Radius, s.Targets)
	if h := &w.Heroes[s.Owner]; h.Pos.IsWithin(s.Pos, s.Radius) && w.ActiveSeats().Has(s.Owner) {
		combat.AdjustHP(h, paramsOfShot(w, s).Heal)
	}
}

// stickToEnemy keeps a pool under an enemy. When that one dies, the pool moves on to another that stands in it.
func stickToEnemy(w *world.World, s *world.Shot) {
	const searchInterval, maxStep = 6, 8 * fixed.One
	carrier := w.Enemy(s.Target)
	if carrier == nil || !carrier.IsTangible() {
		if carrier = nil; s.Life.IsMultipleOf(searchInterval) {
			carrier = nearestTarget(w, s.Pos, s.Radius, nil)
		}
	}
	if carrier != nil {
		offset := carrier.Pos.Sub(s.Pos)
		s.Target, s.Pos = carrier.ID, w.MoveFlier(s.Pos, offset.WithLen(min(offset.Len(), maxStep)))
	}
}

func dropPuddle(c cast) {
	if c.hero.Vel != (fixed.Vec{}) {
		c.w.AddShot(c.newShot(c.Duration))
		c.startCooldown()
	}
}

// updatePuddle treats a hero's puddles as one trail, which hits an enemy once per interval.
func updatePuddle(w *world.World, s *world.Shot, _ *data.AutoWeapon) {
	const searchInterval = 4
	if s.Life.IsMultipleOf(searchInterval) {
		hitOverlapping(w, s, s.Pos, s.Interval)
	}
}

func spawnNova(c cast) {
	reach := c.scaleByArea(c.Reach)
	c.emitFired(0, reach)
	c.w.AddShot(c.newShot(fixed.TravelTime(reach, c.Speed)))
}

// updateNova widens a nova's ring, which hits each enemy once.
func updateNova(w *world.World, s *world.Shot, _ *data.AutoWeapon) {
	s.Radius = s.Radius.AddSat(s.Speed)
	hitOverlapping(w, s, s.Pos, s.Life)
}

// applySlowField lasts until the enemies have moved. Overlapping fields do not stack.
func applySlowField(c cast) {
	hordeSlow, bossSlow := c.Boost, c.BossBoost
	for e := range c.w.EnemiesInCircle(c.at, c.Radius) {
		slow := hordeSlow
		if c.w.KindOf(e).IsBoss() {
			slow = bossSlow
		}
		combat.ApplyEnemyStatus(c.w, e, combat.Application{ID: data.Dilated, Amount: slow, Duration: 2, From: c.source})
	}
}

// burstPoisonedEnemies waits for Count poisoned enemies in view. Each bursts and poisons its neighbours, which burst in the next
// round.
func burstPoisonedEnemies(c cast) {
	if !c.w.TrySpendWork(len(c.w.Enemies)*int(1+c.Chains)) || world.Count(c.w.Enemies, c.isPoisonedInView) < max(c.Count, 1) {
		return
	}
	c.emitFired(0, c.Radius)
	const burst = 255 // the round of an enemy that has burst
	for round := range uint8(min(c.Chains, burst-1) + 1) {
		for i := range c.w.Enemies {
			if e := &c.w.Enemies[i]; c.isPoisonedInView(e) && e.ContagionRound == 0 {
				e.ContagionRound = round + 1
			}
		}
		bursts := c.Targets
		for i := range c.w.Enemies {
			if e := &c.w.Enemies[i]; e.ContagionRound == round+1 && bursts > 0 {
				e.ContagionRound, bursts = burst, bursts-1
				c.burstPoisonedEnemy(e)
			}
		}
	}
	for i := range c.w.Enemies {
		c.w.Enemies[i].ContagionRound = 0
	}
	c.startCooldown()
}

func (c *cast) isPoisonedInView(e *world.Enemy) bool {
	return e.Statuses().Has(data.Poisoned) && e.IsTangible() && c.w.IsInView(c.hero, e.Pos, 0)
}

// burstPoisonedEnemy spreads the carrier's own poison. Poison based on the burst's damage would grow without limit from burst to
// burst.
func (c *cast) burstPoisonedEnemy(e *world.Enemy) {
	poison := e.Statuses().Get(data.Poisoned)
	left := poison.Amount.MulDiv(int32(poison.Remaining), int32(c.w.Rules.Hero.PoisonInterval))
	c.cause = e.ID
	c.emitLanded(e, e.Pos)
	hit := c.newHit(e.Pos)
	hit.Damage, hit.PoisonBase = c.Damage.AddSat(left.Mul(c.Share)), poison.Amount
	hitNearest(c.w, hit, c.Radius, c.Targets)
}
