package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

func swingArc(c cast) {
	reach := c.scaleByArea(c.Reach)
	c.emitFired(c.heading, reach)
	found := newTargetList(c.at, c.Targets)
	for e := range c.w.EnemiesInCircle(c.at, reach) {
		// An enemy on top of the hero has no meaningful direction, so it is in every arc.
		if c.Arc >= 360*fixed.One || e.Pos.IsWithin(c.at, c.w.RadiusOf(e)) || c.heading.WithinArc(e.Pos.Sub(c.at).Angle(), c.Arc) {
			found.insertByDistance(e)
		}
	}
	found.hitAll(c.w, c.newHit(c.at))
	if c.Parries {
		parryMissiles(c.w, c.hero.Seat, func(at fixed.Vec, radius fixed.Num) bool {
			return at.IsWithin(c.at, reach+radius) && (c.Arc >= 360*fixed.One || c.heading.WithinArc(at.Sub(c.at).Angle(), c.Arc))
		})
	}
}

// hitAlongLines hits along Count lines, spread evenly round the hero.
func hitAlongLines(c cast) {
	reach := c.scaleByArea(c.Reach)
	c.emitFired(c.heading, reach)
	for i := int32(0); i < max(c.Count, 1) && c.w.TrySpendWork(maxTargets); i++ {
		c.hitAlongLine(c.heading+fixed.TurnFraction(i, c.Count), reach)
	}
}

func (c *cast) hitAlongLine(heading fixed.Angle, reach fixed.Num) {
	covers := func(at fixed.Vec, radius fixed.Num) bool {
		return at.IsNearSegment(c.at, heading, reach, c.Radius+radius)
	}
	found := newTargetList(c.at, c.Targets)
	middle := c.w.Raycast(c.at, c.at.Add(heading.Vec(reach/2))).Pos
	for e := range c.w.EnemiesInCircle(middle, reach/2+c.Radius) {
		if covers(e.Pos, c.w.RadiusOf(e)) {
			found.insertByDistance(e)
		}
	}
	found.hitAll(c.w, c.newHit(c.at))
	if c.Parries {
		parryMissiles(c.w, c.hero.Seat, covers)
	}
}

func castShout(c cast) {
	speedBonus := c.Boost
	c.emitFired(0, c.Radius)
	c.hitCircle(c.at, c.Radius)
	c.grantStatus(data.Rallied, speedBonus)
}

func spendHPForBlast(c cast) {
	hpCostShare, damagePerHP := c.Share, c.Extra
	spent := c.hero.HP.Mul(hpCostShare)
	combat.AdjustHP(c.hero, -spent)
	c.Damage = c.Damage.AddSat(spent.Mul(damagePerHP).Mul(c.hero.Stats.Might))
	c.emitFired(0, c.Radius)
	c.hitCircle(c.at, c.Radius)
}

func hitRandomEnemies(c cast) {
	c.emitFired(0, c.Reach)
	rng := c.rng()
	for range c.shotCount {
		e := randomTarget(c.w, c.at, c.Reach, &rng)
		if e == nil {
			return
		}
		c.emitLanded(e, e.Pos)
		c.hitCircle(e.Pos, c.Radius)
		c.chainHits(e, c.Reach/2)
	}
}

// fireBeam starts no cooldown and uses no surge charge if there is no target.
func fireBeam(c cast) {
	reach := c.scaleByArea(c.Reach)
	near := newTargetList(c.at, c.Targets)
	near.insertTargetable(c.w, reach)
	if near.count == 0 {
		return
	}
	c.emitFired(c.heading, reach)
	for _, e := range near.all() {
		c.emitLanded(e, c.at)
		combat.ApplyAutoHit(c.w, e, c.newHit(c.at))
		c.chainHits(e, reach/2)
	}
	c.startCooldown()
}

func (c *cast) chainHits(from *world.Enemy, jumpRange fixed.Num) {
	alreadyHit := recentHits{from.ID}
	for range c.Chains {
		next := nearestTarget(c.w, from.Pos, jumpRange, &alreadyHit)
		if next == nil {
			return
		}
		recordHit(&alreadyHit, next.ID)
		c.emitLanded(next, from.Pos)
		combat.ApplyAutoHit(c.w, next, c.newHit(from.Pos))
		from = next
	}
}
