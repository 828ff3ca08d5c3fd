package power

import "altair/game/world"

func (c *cast) swing() {
	reach := c.Reach.Mul(c.area)
	c.announce(c.hero.Facing, reach)
	var hit targets
	hit.gatherInArc(c.w, c.hero.Pos, reach, c.Targets, c.hero.Facing, c.Arc)
	c.strike(&hit, c.hero.Pos)
}

func (c *cast) shout() {
	c.announce(0, c.Radius)
	var hit targets
	hit.gather(c.w, c.hero.Pos, c.Radius, c.Targets)
	c.strike(&hit, c.hero.Pos)
	c.hero.Buffs[world.SpeedBuff] = world.Buff{Amount: c.Boost, Left: c.Duration}
}

func (c *cast) smite() {
	c.announce(0, c.Reach)
	dice := c.dice()
	var hit targets
	for range c.shots {
		e := randomEnemy(c.w, c.hero.Pos, c.Reach, &dice)
		if e == nil {
			return
		}
		c.land(e)
		hit.gather(c.w, e.Pos, c.Radius, c.Targets)
		c.strike(&hit, e.Pos)
	}
}
