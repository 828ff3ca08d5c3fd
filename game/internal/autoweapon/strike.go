package autoweapon

import (
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

func (c *cast) swing() {
	reach := c.widened(c.Reach)
	c.announce(c.heading, reach)
	var found targets
	found.gatherInArc(c.w, c.at, reach, c.Targets, c.heading, c.Arc)
	c.strike(&found, c.at)
}

// lash strikes along Count lines, spread evenly from the one ahead.
func (c *cast) lash() {
	reach := c.widened(c.Reach)
	c.announce(c.heading, reach)
	for i := int32(0); i < max(c.Count, 1) && c.w.Afford(maxTargets); i++ {
		heading := c.heading + fixed.Share(i, c.Count)
		found := targets{centre: c.at, limit: min(c.Targets, maxTargets)}
		middle := c.w.Trace(c.at, c.at.Add(heading.Step(reach/2))).Pos
		for e := range c.w.Touching(middle, reach/2+c.Radius) {
			if e.Pos.NearSegment(c.at, heading, reach, c.Radius+c.w.KindOf(e).Radius) {
				found.offer(e)
			}
		}
		c.strike(&found, c.at)
	}
}

func (c *cast) shout() {
	c.announce(0, c.Radius)
	c.burst(c.at, c.Radius)
	c.hero.Buffs[world.SpeedBuff] = world.Buff{Amount: c.Boost, Left: c.Duration}
}

func (c *cast) sacrifice() {
	spent := c.hero.HP.Mul(c.Share)
	combat.Regenerate(c.hero, -spent)
	c.Damage = c.Damage.Plus(spent.Mul(c.Extra).Mul(c.hero.Might()))
	c.announce(0, c.Radius)
	c.burst(c.at, c.Radius)
}

func (c *cast) smite() {
	c.announce(0, c.Reach)
	dice := c.dice()
	for range c.shots {
		e := randomFoe(c.w, c.at, c.Reach, &dice)
		if e == nil {
			return
		}
		c.land(e, e.Pos)
		c.burst(e.Pos, c.Radius)
		c.chain(e, c.Reach/2)
	}
}

// beam reports false if there is nothing to drain, so that it wastes neither time nor a surge.
func (c *cast) beam() bool {
	reach := c.widened(c.Reach)
	var near targets
	near.gatherFoes(c.w, c.at, reach, c.Targets)
	if near.count == 0 {
		return false
	}
	c.announce(c.heading, reach)
	blow := c.blow(c.at)
	for _, e := range near.all() {
		c.land(e, c.at)
		hit(c.w, e, &blow)
		c.chain(e, reach/2)
	}
	return true
}

// chain leaps on from an enemy to the nearest that it has not just hit, Chains times.
func (c *cast) chain(from *world.Enemy, leap fixed.Num) {
	struck := recent{from.ID}
	for range c.Chains {
		next := nearestFoe(c.w, from.Pos, leap, &struck)
		if next == nil {
			return
		}
		remember(&struck, next.ID)
		blow := c.blow(from.Pos)
		c.land(next, from.Pos)
		hit(c.w, next, &blow)
		from = next
	}
}
