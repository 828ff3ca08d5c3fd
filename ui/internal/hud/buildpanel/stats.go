package buildpanel

import (
	"fmt"
	"image"
	"image/color"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

const statRows = 8

type stat struct {
	label         string
	base, current fixed.Num
	isPercent     bool
	lowerIsBetter bool
}

// heroStats sets a hero as it is now, buffs and hexes included, against its class with nothing added.
func heroStats(rules *data.Rules, hero *world.Hero) [2 * statRows]stat {
	base, current := rules.Hero.BaseStats, &hero.Stats
	base.Add(&rules.Classes[hero.Class].Bonus, 1)
	count := func(label string, base, current fixed.Num) stat {
		return stat{label: label, base: base, current: current}
	}
	fraction := func(label string, base, current fixed.Num) stat { return stat{label, base, current, true, false} }
	return [...]stat{
		count("Max HP", base.MaxHP.Mul(base.MaxHPFactor), current.MaxHP),
		count("Regen", base.Regen, current.Regen),
		count("Armor", base.Armor, current.Armor),
		count("Speed", base.Speed.Mul(base.SpeedFactor), hero.Speed()),
		count("Pickup range", base.PickupRange, current.PickupRange),
		fraction("XP gain", base.Growth, current.Growth),
		fraction("Luck", base.Luck, current.Luck),
		fraction("Coins", base.Greed, current.Greed),

		fraction("Might", base.Might, hero.Might()),
		fraction("Attack speed", base.AttackSpeed, current.AttackSpeed+hero.Buffs[world.HasteBuff].Amount),
		{"Cooldown", base.Cooldown, current.Cooldown, true, true},
		fraction("Area", base.Area, current.Area),
		fraction("Duration", base.Duration, current.Duration),
		fraction("Shot speed", base.ProjectileSpeed, current.ProjectileSpeed),
		count("Extra shots", base.Projectiles, current.Projectiles),
		count("Pierce", base.Pierce, current.Pierce),
	}
}

// formatValues is the base, if the stat has left it, and the stat.
func (p stat) formatValues() (base, current string) {
	write := func(value fixed.Num) string {
		switch {
		case p.isPercent:
			return fmt.Sprintf("%.0f", 100*value.Float())
		case value >= 10*fixed.One:
			return fmt.Sprintf("%.0f", value.Float())
		}
		return fmt.Sprintf("%.2g", value.Float())
	}
	if current = write(p.current); current != write(p.base) {
		base = write(p.base) + ">"
	}
	if p.isPercent {
		current += "%"
	}
	return base, current
}

func (p stat) color() color.RGBA {
	switch {
	case p.current == p.base:
		return canvas.Bright
	case p.current < p.base == p.lowerIsBetter:
		return canvas.Good
	}
	return canvas.Bad
}

func (p panel) drawStats(box image.Rectangle) {
	for i, stat := range heroStats(p.rules, p.hero) {
		line := canvas.Row(canvas.Column(box, i/statRows, 2, gutter), i%statRows, statRows, 0)
		base, current := stat.formatValues()
		p.DrawText(canvas.CutRight(&line, p.TextWidth(canvas.Body, current)), canvas.Body.WithColor(stat.color()), current)
		p.DrawText(canvas.CutRight(&line, p.TextWidth(canvas.Body, base)), canvas.Body.WithColor(canvas.Muted), base)
		p.DrawText(line, canvas.Body.WithColor(canvas.Plain), stat.label)
	}
}
