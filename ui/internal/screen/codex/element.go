package codex

import (
	"image"
	"slices"

	"altair/assets"
	"altair/data"
	"altair/render/elementcolor"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

func elementTopics(rules *data.Rules) []topic {
	topics := []topic{
		guideTopic("codex.reactions", "codex.reactions_summary", "icon/reactions", func(p *page) { fillReactionsPage(rules, p) }),
		guideTopic("codex.bonds", "codex.bonds_summary", "icon/bond", func(p *page) { fillBondsPage(rules, p) }),
	}
	for element := data.Fire; element <= data.Venom; element++ {
		n := elementNote(rules, element)
		topics = append(topics, newTopic(n.linkTo, n.icon, func() page { return elementPage(rules, element) }))
	}
	for i := range rules.Reactions {
		n := reactionNote(&rules.Reactions[i])
		topics = append(topics, newTopic(n.linkTo, n.icon, func() page { return reactionPage(rules, &rules.Reactions[i]) }))
	}
	return topics
}

func elementNote(rules *data.Rules, element data.Element) note {
	row := &rules.Statuses[element.Status()].Entry
	return note{icon: "status-icon/" + row.Look, title: i18n.Content(row.Name), linkTo: row}
}

func reactionNote(reaction *data.Reaction) note {
	return note{icon: "reaction/" + reaction.Look, title: i18n.Content(reaction.Name), linkTo: &reaction.Entry}
}

func fillReactionsPage(rules *data.Rules, p *page) {
	var alone, shared notes
	alone.addIf(true, "codex.used_up", "codex.used_up_text", seconds(rules.Hero.Reactions.EnemyCooldown))
	shared.addIf(true, "codex.shared_reactions", "codex.shared_reactions_text", percent(rules.Hero.Reactions.SharedBonus))
	p.sections, p.table = []section{{"codex.how_it_works", 1, alone}, {"codex.with_friends", 1, shared}}, &reactionTable{rules: rules}
}

func fillBondsPage(rules *data.Rules, p *page) {
	bond := &rules.Hero.Bond
	strike := &rules.AutoWeapons[bond.Strike.ID]
	p.stats = []stat{
		{"codex.bond_range", formatNumber(bond.Range)}, {"codex.bond_break_range", formatNumber(max(bond.BreakRange, bond.Range))},
		{"codex.damage", formatNumber(strike.Damage)}, {"codex.cooldown", seconds(strike.Cooldown)},
	}
	var n notes
	n.addIf(true, "codex.bond_forming", "codex.bond_forming_text")
	n.addIf(true, "codex.bond_elements", "codex.bond_elements_text")
	n.addIf(true, "codex.bond_sweeping", "codex.bond_sweeping_text")
	p.sections = []section{{"codex.how_it_works", 1, n}}
}

func elementPage(rules *data.Rules, element data.Element) page {
	subtitle := i18n.T("codex.element", seconds(rules.Statuses[element.Status()].Duration))
	p := iconPage(elementNote(rules, element).icon, subtitle, elementcolor.Color(element))
	var weapons, perks []string
	for i := range rules.AutoWeapons {
		if row := &rules.AutoWeapons[i]; row.Element == element && !row.IsEffect && !row.IsEvolution() {
			weapons = append(weapons, i18n.Content(row.Name))
		}
	}
	for _, perk := range perksWhere(rules, func(perk *data.Perk) bool {
		return slices.ContainsFunc(perk.Changes, func(change data.WeaponChange) bool {
			return change.Element == element && (change.Of.Weapon.Key == "" || !rules.AutoWeapons[change.Of.Weapon.ID].IsEffect)
		})
	}) {
		perks = append(perks, i18n.Content(perk.Name))
	}
	var carriers, givers notes
	carriers.addIf(len(weapons) > 0, "", "codex.list", i18n.List(weapons...))
	givers.addIf(len(perks) > 0, "", "codex.list", i18n.List(perks...))
	p.sections, p.table = []section{{"codex.carried_by", 1, carriers}, {"codex.added_by", 1, givers}}, &reactionTable{rules, element}
	return p
}

func reactionPage(rules *data.Rules, reaction *data.Reaction) page {
	p := iconPage(reactionNote(reaction).icon, i18n.T("codex.reaction"), assets.Arcane[2])
	works := ruleNotes(ruletext.Reaction(rules, reaction))
	works.addIf(true, "codex.shared_reactions", "codex.shared_reactions_text", percent(rules.Hero.Reactions.SharedBonus))
	p.sections = []section{{"codex.how_it_works", 1, works}}
	p.strip = section{title: "codex.elements", notes: []note{elementNote(rules, reaction.Elements[0]), elementNote(rules, reaction.Elements[1])}}
	return p
}

// reactionTable has a row and a column for each element, and their reaction where the two cross.
type reactionTable struct {
	rules       *data.Rules
	highlighted data.Element // NoElement for the whole table
}

// draw cuts the table off the bottom of a page.
func (t *reactionTable) draw(c *canvas.Canvas, page *image.Rectangle) (links []link) {
	const size, rowHeight = len(data.ElementNames), 22
	box := canvas.CutBottom(page, size*rowHeight)
	canvas.CutBottom(page, noteGap)
	for row := range data.Element(size) {
		for column := range data.Element(size) {
			cell := canvas.Column(canvas.Row(box, int(row), size, 1), int(column), size, 1)
			if target := t.drawCell(c, cell, row, column); target != nil {
				links = append(links, link{cell, target})
			}
		}
	}
	return links
}

// drawCell returns the row that the cell names, or nil. NoElement stands for the headings.
func (t *reactionTable) drawCell(c *canvas.Canvas, cell image.Rectangle, row, column data.Element) *data.Entry {
	var n note
	clr := canvas.Bright
	switch _, reaction := t.rules.ReactionOf(row, column); {
	case row != column && min(row, column) == data.NoElement:
		n, clr = elementNote(t.rules, max(row, column)), elementcolor.Color(max(row, column))
		c.Fill(cell, canvas.Mix(canvas.Dark, clr, 0.2))
	case reaction != nil:
		n = reactionNote(reaction)
		if widget.DrawTile(c, cell, row == t.highlighted); t.highlighted != data.NoElement && row != t.highlighted {
			clr = canvas.Muted
		}
	case row != data.NoElement:
		c.Fill(cell, canvas.Fade(canvas.Dark, 0.5))
		fallthrough
	default:
		return nil
	}
	c.DrawSprite(canvas.CutLeft(&cell, noteIconSize), n.icon)
	c.DrawText(cell, canvas.Body.WithColor(clr), n.title)
	return n.linkTo
}
