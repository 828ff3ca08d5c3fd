// Package buildpanel draws a hero's build as spreads of two pages. The first has stats, passives and abilities on one page,
// and weapons with their evolutions on the other. Perks and the remaining stats follow, in perks.go.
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
	pagerHeight   = 11
	iconSize      = 18
	gutter        = 6
)

type panel struct {
	*canvas.Canvas
	rules *data.Rules
	hero  *world.Hero
}

// Build is a hero's build, divided into pages.
type Build struct {
	panel
	left, right image.Rectangle
	perkPages   [][]block
}

// New lays a build out for two boxes, each at least 204 by 236 units.
func New(c *canvas.Canvas, left, right image.Rectangle, w *world.World, hero *world.Hero) Build {
	b := Build{panel: panel{c, w.Rules, hero}, left: left, right: right}
	b.perkPages = paginate(b.perkBlocks(left.Dx()-2*gutter), left.Dy()-2*gutter-pagerHeight)
	return b
}

// Spreads is how many pairs of pages there are.
func (b Build) Spreads() int { return 1 + (len(b.perkPages)+1)/2 }

// Draw draws a spread, counting from 0. Key names the control that turns to the next.
func (b Build) Draw(spread int, key string) {
	last := b.right
	if spread == 0 {
		b.drawOverview()
	} else {
		for i, blocks := range b.perkPages[2*spread-2 : min(2*spread, len(b.perkPages))] {
			last = [...]image.Rectangle{b.left, b.right}[i]
			page := b.drawPageBackground(last)
			for _, block := range blocks {
				block.draw(canvas.CutTop(&page, block.height))
			}
		}
	}
	label := i18n.T("build.next_page", spread+1, b.Spreads())
	if spread == 0 {
		label = i18n.T("build.perks_page")
	}
	last = last.Inset(2)
	widget.DrawHints(b.Canvas, canvas.CutBottom(&last, pagerHeight+2), widget.Hint{Key: key, Label: label})
}

func (b Build) drawOverview() {
	p, rules, hero := b.panel, b.rules, b.hero
	page := p.drawPageBackground(b.left)
	p.drawHeading(&page, i18n.T("build.title", msg.Content(rules.Classes[hero.Class].Name), hero.Level), "build.stats_legend")
	stats := heroStats(rules, hero)
	p.drawStats(canvas.CutTop(&page, statRows*canvas.LineHeight), stats[:], 2)
	canvas.CutTop(&page, 1)
	abilities := canvas.CutBottom(&page, min(headingHeight+p.abilitiesHeight(page.Dx()), page.Dy()-headingHeight-passiveRows*iconSize))
	p.drawHeading(&page, i18n.T("build.passives"), "")
	p.drawPassives(page)
	p.drawHeading(&abilities, i18n.T("build.abilities"), "")
	p.drawAbilities(abilities)

	page = p.drawPageBackground(b.right)
	canvas.CutBottom(&page, pagerHeight)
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
