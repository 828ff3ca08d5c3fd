package buildpanel

import (
	"image"
	"image/color"
	"math"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

const statRows = 8

type stat struct {
	label         msg.ID
	base, current fixed.Num
	isPercent     bool
}

func classStats(rules *data.Rules, hero *world.Hero) data.Stats {
	base, class := rules.Hero.BaseStats, &rules.Classes[hero.Class]
	base.Add(&class.Bonus, 1)
	base.Scale(&class.Scale, fixed.One)
	return base
}

// combatStats are those that the first page has no room for.
func combatStats(rules *data.Rules, hero *world.Hero) []stat {
	base, current := classStats(rules, hero), &hero.Stats
	return []stat{
		{"build.crit", base.Crit, current.Crit, true},
		{"build.crit_damage", base.CritDamage, current.CritDamage, true},
		{"build.reaction_power", base.ReactionPower, current.ReactionPower, true},
		{"build.lifesteal", base.Lifesteal, current.Lifesteal, true},
		{"build.damage_taken", base.DamageTaken, current.DamageTaken, true},
		{"build.dash_cooldown", base.DashCooldown, current.DashCooldown, true},
		{"build.revive_speed", base.ReviveSpeed, current.ReviveSpeed, true},
	}
}

// heroStats compares a hero's current stats, including buffs and debuffs, with the base stats of its class.
func heroStats(rules *data.Rules, hero *world.Hero) [2 * statRows]stat {
	base, current := classStats(rules, hero), &hero.Stats
	return [...]stat{
		{"build.max_hp", base.MaxHP.Mul(base.MaxHPFactor), current.MaxHP, false},
		{"build.regen", base.Regen, current.Regen, false},
		{"build.armor", base.Armor, current.Armor, false},
		{"build.speed", base.Speed.Mul(base.SpeedFactor), hero.Stats.Speed, false},
		{"build.pickup_range", base.PickupRange, current.PickupRange, false},
		{"build.xp_gain", base.Growth, current.Growth, true},
		{"build.luck", base.Luck, current.Luck, true},
		{"build.coins", base.Greed, current.Greed, true},

		{"build.might", base.Might, hero.Stats.Might, true},
		{"build.attack_speed", base.AttackSpeed, current.AttackSpeed, true},
		{"build.cooldown", base.Cooldown, current.Cooldown, true},
		{"build.area", base.Area, current.Area, true},
		{"build.duration", base.Duration, current.Duration, true},
		{"build.shot_speed", base.ProjectileSpeed, current.ProjectileSpeed, true},
		{"build.extra_shots", base.Projectiles, current.Projectiles, false},
		{"build.pierce", base.Pierce, current.Pierce, false},
	}
}

// formatValues gives the current value, and the base value if that differs.
func (s stat) formatValues() (base, current string) {
	round := func(value fixed.Num) fixed.Num {
		if s.isPercent {
			value *= 100
		}
		step := fixed.One // two significant digits, for a number below 10
		for limit := 10 * fixed.One; !s.isPercent && value.Abs() < limit && step > 1; limit /= 10 {
			step /= 10
		}
		return fixed.Num(math.Round(float64(value)/float64(step))) * step
	}
	if round(s.base) != round(s.current) {
		base = i18n.T("build.base", round(s.base))
	}
	if s.isPercent {
		return base, i18n.T("stat.percent", round(s.current))
	}
	return base, i18n.T("stat.amount", round(s.current))
}

func (s stat) color() color.RGBA {
	lowerIsBetter := s.label == "build.cooldown" || s.label == "build.dash_cooldown" || s.label == "build.damage_taken"
	switch {
	case s.current == s.base:
		return canvas.Bright
	case s.current < s.base == lowerIsBetter:
		return canvas.Good
	}
	return canvas.Bad
}

func (p panel) drawStats(box image.Rectangle, stats []stat, columns int) {
	rows := len(stats) / columns
	for i, stat := range stats {
		line := canvas.Row(canvas.Column(box, i/rows, columns, gutter), i%rows, rows, 0)
		base, current := stat.formatValues()
		p.DrawInlineRight(&line, canvas.Body.WithColor(stat.color()), current)
		p.DrawInline(&line, canvas.Body.WithColor(canvas.Plain), i18n.T(stat.label))
		p.DrawInlineRight(&line, canvas.Body.WithColor(canvas.Muted), p.FirstTextThatFits(line, base, ""))
	}
}
