// Package buildpanel draws a hero's build on two pages: stats, passives and abilities on one, and
// weapons with their evolutions on the other.
package buildpanel

import (
	"image"
	"image/color"
	"math"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

const (
	headingHeight = 12
	iconSize      = 18
	gutter        = 6
)

type panel struct {
	*canvas.Canvas
	rules *data.Rules
	hero  *world.Hero
}

// Draw fills two pages, each at least 204 by 236 units.
func Draw(c *canvas.Canvas, left, right image.Rectangle, rules *data.Rules, hero *world.Hero) {
	p := panel{c, rules, hero}
	page := p.drawPageBackground(left)
	p.drawHeading(&page, i18n.T("build.title", msg.Content(rules.Classes[hero.Class].Name), hero.Level), "build.stats_legend")
	p.drawStats(canvas.CutTop(&page, statRows*canvas.LineHeight))
	canvas.CutTop(&page, 1)
	abilities := canvas.CutBottom(&page, min(headingHeight+p.abilitiesHeight(page.Dx()), page.Dy()-headingHeight-passiveRows*iconSize))
	p.drawHeading(&page, i18n.T("build.passives"), "")
	p.drawPassives(page)
	p.drawHeading(&abilities, i18n.T("build.abilities"), "")
	p.drawAbilities(abilities)

	page = p.drawPageBackground(right)
	p.drawHeading(&page, i18n.T("build.weapons"), "build.weapons_legend")
	p.drawWeapons(page)
}

// drawPageBackground draws a translucent background, and returns the area inside.
func (p panel) drawPageBackground(box image.Rectangle) image.Rectangle {
	p.MarkOverlay(box)
	p.DrawRaisedTile(box, canvas.Fade(assets.Night[0], 0.93), assets.Night[3])
	p.DrawCorners(box, canvas.Amber)
	return box.Inset(gutter)
}

func (p panel) drawHeading(page *image.Rectangle, title string, legend msg.ID) {
	line := canvas.CutTop(page, headingHeight)
	p.DrawInlineRight(&line, canvas.Body.WithColor(canvas.Muted), i18n.T(legend))
	p.DrawInline(&line, canvas.Heading.WithColor(canvas.Gold), title)
	p.Fill(canvas.Centered(line, max(line.Dx()-gutter, 0), 1), assets.Night[3])
}

// drawRowIcon cuts a framed icon off the start of a row. With no look it is an empty slot.
func (p panel) drawRowIcon(row *image.Rectangle, look string) {
	box := canvas.CutLeft(row, iconSize)
	box = canvas.CutTop(&box, iconSize)
	canvas.CutLeft(row, widget.Gap)
	if look == "" {
		p.DrawOutline(box, assets.Night[2])
		p.DrawText(canvas.CutTop(row, iconSize), canvas.Body.WithColor(canvas.Faint), i18n.T("build.empty"))
		return
	}
	p.DrawRaisedTile(box, assets.Night[1], assets.Night[3])
	p.DrawSprite(box, "icon/"+look)
}

const passiveRows = data.PassiveSlots / 2

func (p panel) drawPassives(box image.Rectangle) {
	for i, held := range p.hero.Passives {
		cell := canvas.Row(canvas.Column(box, i%2, 2, 2), i/2, passiveRows, 0)
		if held.Level == 0 {
			p.drawRowIcon(&cell, "")
			continue
		}
		passive := &p.rules.Passives[held.ID]
		var bonus data.Stats
		for i := range min(int(held.Level), len(passive.Levels)) {
			bonus.Add(&passive.Levels[i], 1)
		}
		name := i18n.Content(passive.Name)
		if p.TextWidth(canvas.Body, name) <= cell.Dx()-iconSize-widget.Gap { // a long name replaces the icon
			p.drawRowIcon(&cell, passive.Look)
		}
		title, level := canvas.CutTop(&cell, canvas.LineHeight), " "+i18n.T("hud.fraction", held.Level, len(passive.Levels))
		p.DrawInline(&title, canvas.Body.WithColor(canvas.Bright), name)
		p.DrawText(title, canvas.Body.WithColor(canvas.Info), p.FirstTextThatFits(title, level, " "+i18n.Number(held.Level), ""))
		p.DrawParagraph(&cell, canvas.Body.WithColor(canvas.Good), p.Shorten(cell, ruletext.Bonus(&bonus)))
	}
}

// abilitiesHeight gives every ability the lines that the longest description needs, and at least two.
func (p panel) abilitiesHeight(width int) int {
	height := 2 * canvas.LineHeight
	for _, ref := range p.rules.Classes[p.hero.Class].Abilities {
		height = max(height, p.ParagraphHeight(canvas.Body, width-iconSize-widget.Gap, i18n.Content(p.rules.AutoWeapons[ref.ID].Description)))
	}
	return data.AbilitySlots * (canvas.LineHeight + height + 1)
}

func (p panel) drawAbilities(box image.Rectangle) {
	for i, ref := range p.rules.Classes[p.hero.Class].Abilities {
		row, ability := canvas.Row(box, i, data.AbilitySlots, 1), &p.rules.AutoWeapons[ref.ID]
		p.drawRowIcon(&row, ability.Look)
		note, clr := "", canvas.Plain
		if p.hero.Abilities()[i].Level == 0 {
			note, clr = i18n.T("build.at_level", ability.UnlockLevel), canvas.Muted
		} else if recharge := p.hero.Abilities()[i].CooldownTotal.Seconds(); recharge.Floor() > 0 {
			note = i18n.T("build.every", int(math.RoundToEven(recharge.Float())))
		}
		title := canvas.CutTop(&row, canvas.LineHeight)
		p.DrawInline(&title, canvas.Body.WithColor(canvas.Bright), i18n.Content(ability.Name))
		p.DrawText(title, canvas.Body.WithColor(canvas.Info).RightAligned(), note)
		p.DrawParagraph(&row, canvas.Body.WithColor(clr), p.Shorten(row, i18n.Content(ability.Description)))
	}
}

const statRows = 8

type stat struct {
	label         msg.ID
	base, current fixed.Num
	isPercent     bool
}

// heroStats compares a hero's current stats, including buffs and debuffs, with the base stats of its class.
func heroStats(rules *data.Rules, hero *world.Hero) [2 * statRows]stat {
	base, current := rules.Hero.BaseStats, &hero.Stats
	base.Add(&rules.Classes[hero.Class].Bonus, 1)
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
	lowerIsBetter := s.label == "build.cooldown"
	switch {
	case s.current == s.base:
		return canvas.Bright
	case s.current < s.base == lowerIsBetter:
		return canvas.Good
	}
	return canvas.Bad
}

func (p panel) drawStats(box image.Rectangle) {
	for i, stat := range heroStats(p.rules, p.hero) {
		line := canvas.Row(canvas.Column(box, i/statRows, 2, gutter), i%statRows, statRows, 0)
		base, current := stat.formatValues()
		p.DrawInlineRight(&line, canvas.Body.WithColor(stat.color()), current)
		p.DrawInline(&line, canvas.Body.WithColor(canvas.Plain), i18n.T(stat.label))
		p.DrawInlineRight(&line, canvas.Body.WithColor(canvas.Muted), p.FirstTextThatFits(line, base, ""))
	}
}

func (p panel) drawWeapons(box image.Rectangle) {
	maxDamage := int64(1)
	for _, weapon := range p.hero.Weapons() {
		maxDamage = max(maxDamage, weapon.DamageDealt)
	}
	for i, weapon := range p.hero.Weapons() {
		row := canvas.Row(box, i, data.WeaponSlots, 0)
		row = canvas.Centered(row, row.Dx(), 3*canvas.LineHeight+4)
		widget.DrawWeaponSlot(p.Canvas, canvas.Centered(canvas.CutLeft(&row, widget.SlotSize), widget.SlotSize, widget.SlotSize), p.rules, weapon)
		canvas.CutLeft(&row, widget.Gap)
		if weapon.Level == 0 {
			p.DrawText(row, canvas.Body.WithColor(canvas.Faint), i18n.T("build.empty"))
			continue
		}
		p.drawDamage(&row, weapon, float64(weapon.DamageDealt)/float64(maxDamage))
		p.drawEvolution(row, weapon)
	}
}

func (p panel) drawDamage(row *image.Rectangle, weapon world.WeaponState, fraction float64) {
	title := canvas.CutTop(row, canvas.LineHeight)
	p.DrawInlineRight(&title, canvas.Body.WithColor(canvas.Amber), i18n.Number(weapon.DamageDealt/int64(fixed.One)))
	p.DrawInline(&title, canvas.Body.WithColor(canvas.Bright), i18n.Content(p.rules.AutoWeapons[weapon.ID].Name))
	if !weapon.Evolved {
		p.DrawText(title, canvas.Body.WithColor(canvas.Info), " "+i18n.T("build.weapon_level", weapon.Level, p.rules.Hero.Levels.WeaponMax))
	}
	bar := canvas.CutTop(row, 4).Inset(1)
	p.Fill(bar, assets.Night[2])
	p.Fill(canvas.CutLeft(&bar, int(fraction*float64(bar.Dx()))), canvas.Amber)
}

// drawEvolution says what a weapon evolved from, or what it becomes. Requirements are green once they are met.
func (p panel) drawEvolution(row image.Rectangle, weapon world.WeaponState) {
	drawLine := func(clr color.RGBA, alternatives ...string) {
		line := canvas.CutTop(&row, canvas.LineHeight)
		p.DrawText(line, canvas.Body.WithColor(clr), p.FirstTextThatFits(line, alternatives...))
	}
	_, evolved := p.rules.EvolutionOf(weapon.ID)
	switch {
	case weapon.Evolved:
		base, passive := &p.rules.AutoWeapons[weapon.Base], &p.rules.Passives[p.rules.AutoWeapons[weapon.ID].EvolvesWith.ID]
		drawLine(canvas.Gold, i18n.T("build.evolved"))
		drawLine(canvas.Muted, i18n.T("build.evolved_from", msg.Content(base.Name), msg.Content(passive.Name)), i18n.Content(base.Name))
	case evolved == nil:
		drawLine(canvas.Muted, i18n.T("build.no_evolution"))
	default:
		p.DrawSprite(canvas.CutRight(&row, iconSize), "icon/"+evolved.Look)
		drawLine(canvas.Plain, i18n.T("build.becomes", msg.Content(evolved.Name)))
		line, maxLevel := canvas.CutTop(&row, canvas.LineHeight), p.rules.Hero.Levels.WeaponMax
		p.drawRequirement(&line, i18n.T("hud.level", maxLevel), weapon.Level >= maxLevel)
		p.DrawInline(&line, canvas.Body.WithColor(canvas.Muted), i18n.List("", ""))
		partner := world.Card{Kind: world.PassiveCard, Passive: evolved.EvolvesWith.ID}
		p.drawRequirement(&line, i18n.Content(p.rules.Passives[partner.Passive].Name), p.hero.CardLevel(partner) > 0)
	}
}

func (p panel) drawRequirement(line *image.Rectangle, name string, met bool) {
	text, clr := i18n.T("build.needs", name), canvas.Bad
	if met {
		text, clr = i18n.T("build.has", name), canvas.Good
	}
	p.DrawInline(line, canvas.Body.WithColor(clr), p.FirstTextThatFits(*line, text, name))
}
