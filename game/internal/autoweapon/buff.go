package autoweapon

import (
	"altair/data/fixed"
	"altair/game/world"
)

func (c *cast) grantShield() {
	c.emitFired(0, 0)
	absorbs := c.Boost.AddSat(c.Extra.MulDiv(c.hero.Level/max(c.Count, 1), 1))
	c.hero.Buffs[world.ShieldBuff] = world.Buff{Amount: absorbs, Remaining: c.Duration}
}

func (c *cast) grantSurge() {
	c.emitFired(0, 0)
	c.hero.Surge = world.Surge{Attacks: c.Count, Damage: c.Boost, Area: c.Extra}
}

// markToughestEnemy reports false if no enemy is in view. A second mark on one enemy replaces the first.
func (c *cast) markToughestEnemy() bool {
	if !c.w.TrySpendWork(len(c.w.Enemies)) {
		return false
	}
	var toughest *world.Enemy
	for i := range c.w.Enemies {
		if e := &c.w.Enemies[i]; e.IsTangible() && isTargetable(c.w, e) && c.w.IsInView(c.hero, e.Pos, 0) && (toughest == nil || e.HP > toughest.HP) &&
			c.w.HasLineOfSight(c.at, e.Pos) {
			toughest = e
		}
	}
	if toughest == nil {
		return false
	}
	toughest.Mark = world.Mark{Remaining: c.Duration, Damage: c.Boost, XP: c.Extra}
	if c.w.KindOf(toughest).IsBoss() {
		toughest.Mark.Damage = c.BossBoost
		c.w.Emit(world.EventKey{Kind: world.BossMarked, Seat: c.hero.Seat, AutoWeapon: c.id, Enemy: toughest.Kind}, toughest.Pos)
	}
	c.emitFired(toughest.Pos.Sub(c.hero.Pos).Angle(), 0)
	c.emitLanded(toughest, c.at)
	return true
}

// passiveBuff is a buff that is renewed on every tick, and so ends with whatever renews it.
func passiveBuff(amount fixed.Num) world.Buff { return world.Buff{Amount: amount, Remaining: 2} }

func (c *cast) hpFraction() fixed.Num { return c.hero.HP.Div(c.hero.Stats.MaxHP) }

// applyRage gives might for the HP that is missing, and haste once under Share of it is left.
func (c *cast) applyRage() {
	c.hero.Buffs[world.RageBuff] = passiveBuff(c.Boost.Mul(fixed.One - c.hpFraction()))
	if c.hpFraction() < c.Share {
		c.hero.Buffs[world.HasteBuff] = passiveBuff(c.Extra)
	}
}

// applyLifesteal gives lifesteal, and another amount of it once under Share of the HP is left.
func (c *cast) applyLifesteal() {
	c.hero.Buffs[world.LifestealBuff] = passiveBuff(c.Boost)
	if c.hpFraction() < c.Share {
		c.hero.Buffs[world.LifestealBuff] = passiveBuff(c.Extra)
	}
}
