package autoweapon

import (
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// RunPoison hurts each poisoned enemy once a pulse.
func RunPoison(w *world.World) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		poison := &e.Poison
		if poison.Left <= 0 {
			continue
		}
		if (w.Run.Clock + fixed.Ticks(e.ID%64)).Every(w.Rules.Hero.PoisonPulse) {
			h := &w.Heroes[poison.By]
			hit(w, e, &combat.Blow{By: h, Slot: poison.Slot, Power: h.Powers[poison.Slot].ID, From: e.Pos, Damage: poison.Damage, Poison: true})
		}
		if poison.Left.CountDown() {
			*poison = world.Poison{}
		}
	}
}

// contagion bursts the poisoned enemies in view, which poisons those around them, who burst in the
// next round. It waits until there are Count of them.
func (c *cast) contagion() bool {
	if !c.w.Afford(len(c.w.Enemies) * int(1+c.Chains)) {
		return false
	}
	var poisoned int32
	for i := range c.w.Enemies {
		if c.isCarrier(&c.w.Enemies[i]) {
			poisoned++
		}
	}
	if poisoned < max(c.Count, 1) {
		return false
	}
	c.announce(0, c.Radius)
	const burst = 255 // the round of one that is done
	for round := range uint8(min(c.Chains, burst-1) + 1) {
		for i := range c.w.Enemies {
			if e := &c.w.Enemies[i]; c.isCarrier(e) && e.Poison.Round == 0 {
				e.Poison.Round = round + 1
			}
		}
		bursts := c.Targets
		for i := range c.w.Enemies {
			if e := &c.w.Enemies[i]; e.Poison.Round == round+1 && bursts > 0 {
				e.Poison.Round, bursts = burst, bursts-1
				c.rupture(e)
			}
		}
	}
	for i := range c.w.Enemies {
		c.w.Enemies[i].Poison.Round = 0
	}
	return true
}

func (c *cast) isCarrier(e *world.Enemy) bool {
	return e.Poison.Left > 0 && e.Tangible() && c.w.Sees(c.hero, e.Pos, 0)
}

// rupture passes on the carrier's own poison. A share of the burst would feed the next burst, and
// grow with each without bound.
func (c *cast) rupture(e *world.Enemy) {
	left := e.Poison.Damage.Ratio(int32(e.Poison.Left), int32(c.w.Rules.Hero.PoisonPulse))
	c.cause = e.ID
	c.land(e, e.Pos)
	blow := c.blow(e.Pos)
	blow.Damage, blow.Dose = c.Damage.Plus(left.Mul(c.Share)), e.Poison.Damage
	var found targets
	found.gather(c.w, e.Pos, c.Radius, c.Targets)
	for _, neighbour := range found.all() {
		hit(c.w, neighbour, &blow)
	}
}
