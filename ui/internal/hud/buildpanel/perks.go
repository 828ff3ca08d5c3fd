package buildpanel

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

// block is a part of a page that is never split.
type block struct {
	height int
	draw   func(image.Rectangle)
}

// paginate fills pages of a height, in order.
func paginate(blocks []block, height int) (pages [][]block) {
	room := 0
	for _, b := range blocks {
		if b.height > room {
			pages, room = append(pages, nil), height
		}
		pages[len(pages)-1], room = append(pages[len(pages)-1], b), room-b.height
	}
	return pages
}

// perkBlocks is everything after the first spread.
func (b Build) perkBlocks(width int) []block {
	relics, talents := b.perkEntries(data.Relic, width), b.perkEntries(data.Talent, width)
	relicCount := i18n.T("hud.fraction", len(relics), data.RelicSlots)
	if len(relics) == 0 {
		relics = []block{b.helpBlock(i18n.T("build.relics_help"), width)}
	}
	if len(talents) == 0 {
		talents = []block{b.helpBlock(i18n.T("build.talents_help", b.rules.Hero.Levels.TalentLevel), width)}
	}
	stats := combatStats(b.rules, b.hero)
	return slices.Concat(
		b.section(i18n.T("build.relics")+" "+relicCount, "build.weapons_legend", relics...),
		b.section(i18n.T("build.talents"), "", talents...),
		b.section(i18n.T("build.class_cards"), "", b.perkEntries(data.ClassCard, width)...),
		b.section(i18n.T("build.masteries"), "", b.perkEntries(data.Mastery, width)...),
		b.section(i18n.T("build.teamwork"), "build.weapons_legend",
			b.entryBlock(entry{look: "reactions", name: i18n.T("stat.source_reactions"), text: i18n.T("build.reaction_help"), damage: b.hero.ReactionDamage}, width),
			b.entryBlock(entry{look: "bond", name: i18n.T("stat.source_bonds"), text: i18n.T("build.bond_help"), damage: b.hero.BondDamage}, width)),
		b.section(i18n.T("build.combat"), "build.stats_legend",
			block{len(stats) * canvas.LineHeight, func(box image.Rectangle) { b.drawStats(box, stats, 1) }}),
	)
}

// section keeps a heading with the first of its blocks. With no blocks it is empty.
func (b Build) section(title string, legend msg.ID, blocks ...block) []block {
	if len(blocks) > 0 {
		first := blocks[0]
		blocks[0] = block{headingHeight + first.height, func(box image.Rectangle) {
			b.drawHeading(&box, title, legend)
			first.draw(box)
		}}
	}
	return blocks
}

func (b Build) helpBlock(text string, width int) block {
	return block{b.ParagraphHeight(canvas.Body, width, text) + widget.Gap, func(box image.Rectangle) {
		b.DrawParagraph(&box, canvas.Body.WithColor(canvas.Muted), text)
	}}
}

// entry is a perk, or another source of damage.
type entry struct {
	look, name, note, text, price string
	damage                        int64
}

func (b Build) perkEntries(kind data.PerkKind, width int) (blocks []block) {
	for i, held := range b.hero.HeldPerks() {
		perk := &b.rules.Perks[held.ID]
		if perk.Kind != kind {
			continue
		}
		e := entry{look: perk.Look, name: i18n.Content(perk.Name), text: i18n.Content(perk.Description)}
		e.damage = *b.hero.DamageBy(world.FirstPerkSlot + world.Slot(i))
		switch {
		case kind == data.Talent:
			e.note = i18n.Content(b.rules.AutoWeapons[perk.Weapon.ID].Name)
		case kind == data.Mastery:
			var bonus data.Stats
			bonus.Add(&perk.Bonus, int32(held.Level))
			e.note, e.text = i18n.T("hud.level", held.Level), ruletext.Bonus(&bonus)
		case perk.Price != "":
			e.price = i18n.T("cards.price", msg.Content(perk.Price))
		}
		blocks = append(blocks, b.entryBlock(e, width))
	}
	return blocks
}

func (b Build) entryBlock(e entry, width int) block {
	height := max(canvas.LineHeight+b.ParagraphHeight(canvas.Body, width-iconSize-widget.Gap, e.text, e.price), iconSize)
	return block{height + 3, func(row image.Rectangle) {
		b.drawRowIcon(&row, e.look)
		title := canvas.CutTop(&row, canvas.LineHeight)
		if e.damage > 0 {
			b.DrawInlineRight(&title, canvas.Body.WithColor(canvas.Amber), i18n.Number(e.damage/int64(fixed.One)))
		}
		b.DrawInline(&title, canvas.Body.WithColor(canvas.Bright), e.name)
		b.DrawText(title, canvas.Body.WithColor(canvas.Info), b.FirstTextThatFits(title, " "+e.note, ""))
		b.DrawParagraph(&row, canvas.Body.WithColor(canvas.Plain), e.text)
		b.DrawParagraph(&row, canvas.Body.WithColor(canvas.Bad), e.price)
	}}
}
