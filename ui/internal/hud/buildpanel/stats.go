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
	label     string
	base, now fixed.Num
	isPercent bool
	lessWins  bool
}

// statsOf sets a hero as it is now, buffs and hexes included, against its class with nothing added.
func statsOf(rules *data.Rules, hero *world.Hero) [2 * statRows]stat {
	base, now := rules.Hero.Base, &hero.Stats
	base.Add(&rules.Classes[hero.Class].Bonus, 1)
	count := func(label string, base, now fixed.Num) stat { return stat{label: label, base: base, now: now} }
	share := func(label string, base, now fixed.Num) stat { return stat{label, base, now, true, false} }
	return [...]stat{
		count("Max HP", base.MaxHP.Mul(base.MaxHPFactor), now.MaxHP),
		count("Regen", base.Regen, now.Regen),
		count("Armor", base.Armor, now.Armor),
		count("Speed", base.Speed.Mul(base.SpeedFactor), hero.Speed()),
		count("Pickup range", base.PickupRange, now.PickupRange),
		share("XP gain", base.Growth, now.Growth),
		share("Luck", base.Luck, now.Luck),
		share("Coins", base.Greed, now.Greed),

		share("Might", base.Might, hero.Might()),
		share("Attack speed", base.AttackSpeed, now.AttackSpeed+hero.Buffs[world.HasteBuff].Amount),
		{"Cooldown", base.Cooldown, now.Cooldown, true, true},
		share("Area", base.Area, now.Area),
		share("Duration", base.Duration, now.Duration),
		share("Shot speed", base.ProjectileSpeed, now.ProjectileSpeed),
		count("Extra shots", base.Projectiles, now.Projectiles),
		count("Pierce", base.Pierce, now.Pierce),
	}
}

// figures is the base, if the stat has left it, and the stat.
func (s stat) figures() (base, now string) {
	write := func(value fixed.Num) string {
		switch {
		case s.isPercent:
			return fmt.Sprintf("%.0f", 100*value.Float())
		case value >= 10*fixed.One:
			return fmt.Sprintf("%.0f", value.Float())
		}
		return fmt.Sprintf("%.2g", value.Float())
	}
	if now = write(s.now); now != write(s.base) {
		base = write(s.base) + ">"
	}
	if s.isPercent {
		now += "%"
	}
	return base, now
}

func (s stat) ink() color.RGBA {
	switch {
	case s.now == s.base:
		return canvas.Bright
	case s.now < s.base == s.lessWins:
		return canvas.Good
	}
	return canvas.Bad
}

func (s sheet) drawStats(box image.Rectangle) {
	for i, stat := range statsOf(s.rules, s.hero) {
		line := canvas.Row(canvas.Column(box, i/statRows, 2, gutter), i%statRows, statRows, 0)
		base, now := stat.figures()
		s.Text(canvas.CutRight(&line, s.Measure(canvas.Body, now)), canvas.Body.In(stat.ink()), now)
		s.Text(canvas.CutRight(&line, s.Measure(canvas.Body, base)), canvas.Body.In(canvas.Muted), base)
		s.Text(line, canvas.Body.In(canvas.Plain), stat.label)
	}
}
