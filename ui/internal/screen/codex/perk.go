package codex

import (
	"altair/assets"
	"altair/data"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

func perkPage(rules *data.Rules, perk *data.Perk) page {
	var p page
	var related notes
	switch perk.Kind {
	case data.Talent:
		weapon := &rules.AutoWeapons[perk.Weapon.ID]
		p = itemPage(&perk.Entry, i18n.T("codex.talent_of", msg.Content(weapon.Name), rules.Hero.Levels.TalentLevel), canvas.Amber)
		related = append(related, itemNote(&weapon.Entry, ""))
		if _, into := rules.EvolutionOf(perk.Weapon.ID); into != nil {
			related = append(related, itemNote(&into.Entry, ""))
		}
	case data.ClassCard:
		class := &rules.Classes[perk.Class.ID]
		p = itemPage(&perk.Entry, i18n.T("codex.class_card_of", msg.Content(class.Name)), canvas.Info)
		related = append(related, classNote(class))
		related[0].text = i18n.Content(class.Description)
	case data.Relic:
		p = itemPage(&perk.Entry, i18n.T("codex.relic", data.RelicSlots), assets.Arcane[2])
	case data.Mastery:
		p = itemPage(&perk.Entry, i18n.T("codex.mastery"), canvas.Good)
	}
	for _, other := range perksWhere(rules, func(other *data.Perk) bool { return areAlternatives(perk, other) }) {
		related = append(related, itemNote(&other.Entry, ""))
	}
	works := append(statNotes(&perk.Traits), ruleNotes(ruletext.Traits(rules, &perk.Traits))...)
	if perk.Price != "" {
		works = append(notes{{title: i18n.T("codex.price"), text: i18n.Content(perk.Price), isDrawback: true}}, works...)
	}
	var needs notes
	for _, need := range ruletext.Needs(rules, &perk.Needs) {
		needs = append(needs, note{text: need})
	}
	p.sections = []section{{"codex.how_it_works", 5, works}, {"codex.offered_if", 2, needs}}
	p.strip = section{title: "codex.see_also", notes: related}
	return p
}

// areAlternatives reports whether two perks are talents of one weapon, or cards of one class.
func areAlternatives(a, b *data.Perk) bool {
	return a != b && a.Kind == b.Kind && (a.Kind == data.Talent && a.Weapon == b.Weapon || a.Kind == data.ClassCard && a.Class == b.Class)
}

func perksWhere(rules *data.Rules, matches func(*data.Perk) bool) (perks []*data.Perk) {
	for i := range rules.Perks {
		if matches(&rules.Perks[i]) {
			perks = append(perks, &rules.Perks[i])
		}
	}
	return perks
}

// perkNotes link to the perks that match.
func perkNotes(rules *data.Rules, matches func(*data.Perk) bool) (n notes) {
	for _, perk := range perksWhere(rules, matches) {
		n = append(n, itemNote(&perk.Entry, ""))
	}
	return n
}

func talentNotes(rules *data.Rules, weapon data.AutoWeaponID) notes {
	return perkNotes(rules, func(p *data.Perk) bool { return p.Kind == data.Talent && p.Weapon.ID == weapon })
}

// statNotes has a note for the benefits, and one for the drawbacks.
func statNotes(traits *data.Traits) (n notes) {
	for _, areDrawbacks := range [...]bool{false, true} {
		var texts []string
		for _, trait := range ruletext.StatTraits(traits) {
			if trait.IsDrawback == areDrawbacks {
				texts = append(texts, trait.Text)
			}
		}
		if len(texts) > 0 {
			n = append(n, note{title: i18n.List(texts...), isDrawback: areDrawbacks})
		}
	}
	return n
}

func ruleNotes(blocks []ruletext.Block) (n notes) {
	for _, block := range blocks {
		n = append(n, note{title: block.Title, lines: block.Lines})
	}
	return n
}
