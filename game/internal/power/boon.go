package power

import (
	"altair/data/fixed"
	"altair/game/world"
)

func (c *cast) ward() {
	c.announce(0, 0)
	absorbs := c.Boost.Plus(c.Extra.Ratio(c.hero.Level/max(c.Count, 1), 1))
	c.hero.Buffs[world.ShieldBuff] = world.Buff{Amount: absorbs, Left: c.Duration}
}

func (c *cast) surge() {
	c.announce(0, 0)
	c.hero.Surge = world.Surge{Attacks: c.Count, Damage: c.Boost, Area: c.Extra}
}

// dodge rolls the way the player is going, since it must not take the controls from them. From a
// standstill it rolls away from the crowd.
func (c *cast) dodge() {
	h := c.hero
	way := h.Vel
	if way == (fixed.Vec{}) {
		for e := range c.w.Touching(h.Pos, c.Reach) {
			way = way.Add(h.Pos.Sub(e.Pos).Resize(fixed.One))
		}
	}
	c.announce(way.Angle(), c.Reach)
	h.Dash, h.DashFor = way.Angle().Step(c.Speed.PerTick()), fixed.TravelTime(c.Reach, c.Speed)
	h.ImmuneFor = max(h.ImmuneFor, c.Duration)
}

// mark reports false if no enemy is in view. A second mark on one enemy replaces the first.
func (c *cast) mark() bool {
	var toughest *world.Enemy
	for i := range c.w.Enemies {
		if e := &c.w.Enemies[i]; e.Tangible() && c.w.Sees(c.hero, e.Pos, 0) && (toughest == nil || e.HP > toughest.HP) {
			toughest = e
		}
	}
	if toughest == nil {
		return false
	}
	toughest.Mark = world.Mark{Left: c.Duration, Damage: c.Boost, XP: c.Extra}
	if c.w.KindOf(toughest).IsBoss() {
		toughest.Mark.Damage = c.BossBoost
		c.w.Emit(world.EventKey{Kind: world.BossMarked, Seat: c.hero.Seat, Power: c.id(), Enemy: toughest.Kind}, toughest.Pos)
	}
	c.announce(toughest.Pos.Sub(c.hero.Pos).Angle(), 0)
	c.land(toughest)
	return true
}
