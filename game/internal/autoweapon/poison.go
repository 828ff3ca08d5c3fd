package autoweapon

import (
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// UpdatePoison hurts each poisoned enemy once a pulse.
func UpdatePoison(w *world.World) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		poison := &e.Poison
		if poison.Remaining <= 0 {
			continue
		}
		if (w.Run.Clock + fixed.Ticks(e.ID%64)).IsMultipleOf(w.Rules.Hero.PoisonInterval) {
			h := &w.Heroes[poison.Owner]
			hitEnemy(w, e, &combat.AutoHit{By: h, Slot: poison.Slot, Weapon: h.AutoWeapons[poison.Slot].ID, From: e.Pos, Damage: poison.Damage, IsPoisonTick: true})
		}
		if poison.Remaining.CountDown() {
			*poison = world.Poison{}
		}
	}
}

// burstPoisonedEnemies bursts the poisoned enemies in view, which poisons those around them, who burst in the
// next round. It waits until there are Count of them.
func (c *cast) burstPoisonedEnemies() bool {
	if !c.w.TrySpendWork(len(c.w.Enemies) * int(1+c.Chains)) {
		return false
	}
	var poisoned int32
	for i := range c.w.Enemies {
		if c.isPoisonedInView(&c.w.Enemies[i]) {
			poisoned++
		}
	}
	if poisoned < max(c.Count, 1) {
		return false
	}
	c.emitFired(0, c.Radius)
	const burst = 255 // the round of one that is done
	for round := range uint8(min(c.Chains, burst-1) + 1) {
		for i := range c.w.Enemies {
			if e := &c.w.Enemies[i]; c.isPoisonedInView(e) && e.Poison.Round == 0 {
				e.Poison.Round = round + 1
			}
		}
		bursts := c.Targets
		for i := range c.w.Enemies {
			if e := &c.w.Enemies[i]; e.Poison.Round == round+1 && bursts > 0 {
				e.Poison.Round, bursts = burst, bursts-1
				c.burstPoisonedEnemy(e)
			}
		}
	}
	for i := range c.w.Enemies {
		c.w.Enemies[i].Poison.Round = 0
	}
	return true
}

func (c *cast) isPoisonedInView(e *world.Enemy) bool {
	return e.Poison.Remaining > 0 && e.IsTangible() && c.w.IsInView(c.hero, e.Pos, 0)
}

// burstPoisonedEnemy passes on the carrier's own poison. A share of the burst would feed the next burst, and
// grow with each without bound.
func (c *cast) burstPoisonedEnemy(e *world.Enemy) {
	left := e.Poison.Damage.MulDiv(int32(e.Poison.Remaining), int32(c.w.Rules.Hero.PoisonInterval))
	c.cause = e.ID
	c.emitLanded(e, e.Pos)
	hit := c.newHit(e.Pos)
	hit.Damage, hit.PoisonBase = c.Damage.AddSat(left.Mul(c.Share)), e.Poison.Damage
	var found targetList
	found.findInCircle(c.w, e.Pos, c.Radius, c.Targets)
	for _, neighbour := range found.all() {
		hitEnemy(c.w, neighbour, &hit)
	}
}
