package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

func grantShield(c cast) {
	baseShield, shieldPerStep, levelsPerStep := c.Boost, c.Extra, c.Count
	c.emitFired(0, 0)
	absorbs := baseShield.AddSat(shieldPerStep.MulDiv(c.hero.Level/max(levelsPerStep, 1), 1))
	c.grantStatus(data.Shielded, absorbs)
}

func grantDamageAndAreaBuff(c cast) {
	damageBonus, areaBonus := c.Boost, c.Extra
	c.emitFired(0, 0)
	if c.Count > 0 {
		combat.ApplyHeroStatus(c.w, c.hero, combat.Application{ID: data.Surging, Amount: damageBonus, Charges: uint8(c.Count), From: c.source})
		combat.ApplyHeroStatus(c.w, c.hero, combat.Application{ID: data.Swelling, Amount: areaBonus, Charges: uint8(c.Count), From: c.source})
	}
}

// markToughestEnemy waits for an enemy in view. A second mark on one enemy renews the first.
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
	if c.w.KindOf(toughest).IsBoss() {
		damageBonus = bossDamageBonus
		c.w.Emit(world.EventKey{Kind: world.BossMarked, Seat: c.hero.Seat, AutoWeapon: c.source.Weapon, Enemy: toughest.Kind}, toughest.Pos)
	}
	combat.Inflict(c.w, toughest, combat.Application{ID: data.Marked, Amount: damageBonus, Duration: c.Duration, From: c.source}, true)
	combat.Inflict(c.w, toughest, combat.Application{ID: data.Bountiful, Amount: xpFactor, Duration: c.Duration, From: c.source}, true)
	c.emitFired(toughest.Pos.Sub(c.hero.Pos).Angle(), 0)
	c.emitLanded(toughest, c.at)
	c.startCooldown()
}

func (c *cast) hpFraction() fixed.Num { return c.hero.HP.Div(c.hero.Stats.MaxHP) }

func applyRage(c cast) {
	maxMightBonus, lowHPHaste, lowHP := c.Boost, c.Extra, c.Share
	combat.RenewAura(c.w, c.hero, c.source.Slot, data.Enraged, maxMightBonus.Mul(fixed.One-c.hpFraction()))
	if c.hpFraction() < lowHP {
		combat.RenewAura(c.w, c.hero, c.source.Slot, data.Hastened, lowHPHaste)
	}
}

func applyLifesteal(c cast) {
	lifesteal, lowHPLifesteal, lowHP := c.Boost, c.Extra, c.Share
	if c.hpFraction() < lowHP {
		lifesteal = lowHPLifesteal
	}
	combat.RenewAura(c.w, c.hero, c.source.Slot, data.Feasting, lifesteal)
}
