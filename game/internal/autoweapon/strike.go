package autoweapon

import (
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

func swingArc(c cast) {
	reach := c.scaleByArea(c.Reach)
	c.emitFired(c.heading, reach)
	var found targetList
	found.findInArc(c.w, c.at, reach, c.Targets, c.heading, c.Arc)
	c.hitTargets(&found, c.at)
}

// hitLines hits along Count lines, spread evenly round the hero.
func hitLines(c cast) {
	reach := c.scaleByArea(c.Reach)
	c.emitFired(c.heading, reach)
	for i := int32(0); i < max(c.Count, 1) && c.w.TrySpendWork(maxTargets); i++ {
		heading := c.heading + fixed.TurnFraction(i, c.Count)
		found := targetList{center: c.at, limit: min(c.Targets, maxTargets)}
		middle := c.w.Raycast(c.at, c.at.Add(heading.Vec(reach/2))).Pos
		for e := range c.w.EnemiesInCircle(middle, reach/2+c.Radius) {
			if e.Pos.IsNearSegment(c.at, heading, reach, c.Radius+c.w.KindOf(e).Radius) {
				found.insertByDistance(e)
			}
		}
		c.hitTargets(&found, c.at)
	}
}

func castShout(c cast) {
	speedBonus := c.Boost
	c.emitFired(0, c.Radius)
	c.hitCircle(c.at, c.Radius)
	c.hero.Buffs[world.SpeedBuff] = world.Buff{Amount: speedBonus, Remaining: c.Duration}
}

func spendHPForBlast(c cast) {
	hpCostShare, damagePerHP := c.Share, c.Extra
	spent := c.hero.HP.Mul(hpCostShare)
	combat.AdjustHP(c.hero, -spent)
	c.Damage = c.Damage.AddSat(spent.Mul(damagePerHP).Mul(c.hero.Might()))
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
	var near targetList
	near.findTargetable(c.w, c.at, reach, c.Targets)
	if near.count == 0 {
		return
	}
	c.emitFired(c.heading, reach)
	hit := c.newHit(c.at)
	for _, e := range near.all() {
		c.emitLanded(e, c.at)
		hitEnemy(c.w, e, &hit)
		c.chainHits(e, reach/2)
	}
	c.startCooldown()
}

func (c *cast) chainHits(from *world.Enemy, leap fixed.Num) {
	alreadyHit := recentHits{from.ID}
	for range c.Chains {
		next := nearestTarget(c.w, from.Pos, leap, &alreadyHit)
		if next == nil {
			return
		}
		recordHit(&alreadyHit, next.ID)
		hit := c.newHit(from.Pos)
		c.emitLanded(next, from.Pos)
		hitEnemy(c.w, next, &hit)
		from = next
	}
}
