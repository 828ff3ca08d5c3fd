package autoweapon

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

// mark reports false if no enemy is in view. A second mark on one enemy replaces the first.
func (c *cast) mark() bool {
	if !c.w.Afford(len(c.w.Enemies)) {
		return false
	}
	var toughest *world.Enemy
	for i := range c.w.Enemies {
		if e := &c.w.Enemies[i]; e.Tangible() && isFoe(c.w, e) && c.w.Sees(c.hero, e.Pos, 0) && (toughest == nil || e.HP > toughest.HP) &&
			c.w.InSight(c.at, e.Pos) {
			toughest = e
		}
	}
	if toughest == nil {
		return false
	}
	toughest.Mark = world.Mark{Left: c.Duration, Damage: c.Boost, XP: c.Extra}
	if c.w.KindOf(toughest).IsBoss() {
		toughest.Mark.Damage = c.BossBoost
		c.w.Emit(world.EventKey{Kind: world.BossMarked, Seat: c.hero.Seat, Power: c.id, Enemy: toughest.Kind}, toughest.Pos)
	}
	c.announce(toughest.Pos.Sub(c.hero.Pos).Angle(), 0)
	c.land(toughest, c.at)
	return true
}

// alwaysOn is a buff that is renewed on every tick, and so ends with whatever renews it.
func alwaysOn(amount fixed.Num) world.Buff { return world.Buff{Amount: amount, Left: 2} }

func (c *cast) hpShare() fixed.Num { return c.hero.HP.Div(c.hero.Stats.MaxHP) }

// rage gives might for the HP that is missing, and haste once under Share of it is left.
func (c *cast) rage() {
	c.hero.Buffs[world.RageBuff] = alwaysOn(c.Boost.Mul(fixed.One - c.hpShare()))
	if c.hpShare() < c.Share {
		c.hero.Buffs[world.HasteBuff] = alwaysOn(c.Extra)
	}
}

// feast gives lifesteal, and another amount of it once under Share of the HP is left.
func (c *cast) feast() {
	c.hero.Buffs[world.LifestealBuff] = alwaysOn(c.Boost)
	if c.hpShare() < c.Share {
		c.hero.Buffs[world.LifestealBuff] = alwaysOn(c.Extra)
	}
}
