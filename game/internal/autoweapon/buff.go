package autoweapon

import (
	"altair/data/fixed"
	"altair/game/world"
)

func grantShield(c cast) {
	baseShield, shieldPerStep, levelsPerStep := c.Boost, c.Extra, c.Count
	c.emitFired(0, 0)
	absorbs := baseShield.AddSat(shieldPerStep.MulDiv(c.hero.Level/max(levelsPerStep, 1), 1))
	c.hero.Buffs[world.ShieldBuff] = world.Buff{Amount: absorbs, Remaining: c.Duration}
}

func grantDamageAndAreaBuff(c cast) {
	damageBonus, areaBonus := c.Boost, c.Extra
	c.emitFired(0, 0)
	c.hero.Surge = world.Surge{Attacks: c.Count, Damage: damageBonus, Area: areaBonus}
}

// markToughestEnemy waits for an enemy in view. A second mark on one enemy replaces the first.
func markToughestEnemy(c cast) {
	damageBonus, bossDamageBonus, xpFactor := c.Boost, c.BossBoost, c.Extra
	if !c.w.TrySpendWork(len(c.w.Enemies)) {
		return
	}
	var toughest *world.Enemy
	for i := range c.w.Enemies {
		if e := &c.w.Enemies[i]; e.IsTangible() && isTargetable(c.w, e) && c.w.IsInView(c.hero, e.Pos, 0) &&
			(toughest == nil || e.HP > toughest.HP) &&
			c.w.HasLineOfSight(c.at, e.Pos) {
			toughest = e
		}
	}
	if toughest == nil {
		return
	}
	toughest.Mark = world.Mark{Remaining: c.Duration, Damage: damageBonus, XP: xpFactor}
	if c.w.KindOf(toughest).IsBoss() {
		toughest.Mark.Damage = bossDamageBonus
		c.w.Emit(world.EventKey{Kind: world.BossMarked, Seat: c.hero.Seat, AutoWeapon: c.id, Enemy: toughest.Kind}, toughest.Pos)
	}
	c.emitFired(toughest.Pos.Sub(c.hero.Pos).Angle(), 0)
	c.emitLanded(toughest, c.at)
	c.startCooldown()
}

// passiveBuff expires unless it is renewed every tick.
func passiveBuff(amount fixed.Num) world.Buff { return world.Buff{Amount: amount, Remaining: 2} }

func (c *cast) hpFraction() fixed.Num { return c.hero.HP.Div(c.hero.Stats.MaxHP) }

func applyRage(c cast) {
	maxMightBonus, lowHPHaste, lowHP := c.Boost, c.Extra, c.Share
	c.hero.Buffs[world.RageBuff] = passiveBuff(maxMightBonus.Mul(fixed.One - c.hpFraction()))
	if c.hpFraction() < lowHP {
		c.hero.Buffs[world.HasteBuff] = passiveBuff(lowHPHaste)
	}
}

func applyLifesteal(c cast) {
	lifesteal, lowHPLifesteal, lowHP := c.Boost, c.Extra, c.Share
	c.hero.Buffs[world.LifestealBuff] = passiveBuff(lifesteal)
	if c.hpFraction() < lowHP {
		c.hero.Buffs[world.LifestealBuff] = passiveBuff(lowHPLifesteal)
	}
}
