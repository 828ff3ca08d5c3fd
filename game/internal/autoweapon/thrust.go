package autoweapon

import (
	"altair/data/fixed"
	"altair/game/world"
)

// thrustAtNearest gives each thrust its own enemy while there are enough, so a lone enemy takes them all. It starts no cooldown if
// there is no target.
func thrustAtNearest(c cast) {
	reach := c.scaleByArea(c.Reach)
	near := newTargetList(c.at, c.shotCount)
	near.insertTargetable(c.w, reach)
	if near.count == 0 {
		return
	}
	if c.row.IsWeapon {
		c.Targets += c.hero.Stats.Pierce.Floor()
	}
	c.emitFired(near.enemies[0].Pos.Sub(c.at).Angle(), reach)
	for i := int32(0); i < c.shotCount && c.w.TrySpendWork(maxTargets); i++ {
		c.strikeThrough(near.enemies[i%near.count], reach)
	}
	c.startCooldown()
}

// strikeThrough hits along a line that passes through an enemy, and then jumps on from that enemy.
func (c *cast) strikeThrough(e *world.Enemy, reach fixed.Num) {
	heading := e.Pos.Sub(c.at).Angle()
	c.emitLanded(e, c.at).Reach = c.w.Raycast(c.at, c.at.Add(heading.Vec(reach))).Pos.Sub(c.at).Len()
	c.hitAlongLine(heading, reach)
	c.chainHits(e, reach/2)
}
