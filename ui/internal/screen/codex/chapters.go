package codex

import (
	"image/color"
	"slices"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/screen/gametype"
)

// buildChapters makes a page for every row that a player can meet. A chapter with none is left out.
func buildChapters(rules *data.Rules) []chapter {
	var classes, weapons, evolutions, passives, aimedWeapons, modes []page
	for i := range rules.Classes {
		classes = append(classes, classPage(rules, &rules.Classes[i]))
	}
	for i := range rules.AutoWeapons {
		if weapon := &rules.AutoWeapons[i]; weapon.IsEvolution() {
			evolutions = append(evolutions, evolutionPage(rules, weapon))
		} else if weapon.IsWeapon {
			weapons = append(weapons, weaponPage(rules, data.AutoWeaponID(i)))
		}
	}
	for i := range rules.Passives {
		passives = append(passives, passivePage(rules, data.PassiveID(i)))
	}
	for i := range rules.AimedWeapons {
		aimedWeapons = append(aimedWeapons, aimedWeaponPage(rules, data.AimedWeaponID(i)))
	}
	for _, id := range gametype.SortedModes(rules) {
		modes = append(modes, modePage(rules, &rules.Modes[id]))
	}
	enemies, bosses := enemyAndBossPages(rules)
	return slices.DeleteFunc([]chapter{
		{title: "Classes", pages: classes}, {title: "Weapons", pages: weapons}, {title: "Evolutions", pages: evolutions},
		{title: "Passives", pages: passives}, {title: "Arms", pages: aimedWeapons}, {title: "Game types", pages: modes},
		{title: "Enemies", pages: enemies}, {title: "Bosses", pages: bosses},
	}, func(ch chapter) bool { return len(ch.pages) == 0 })
}

// nonEmptySections leaves out the sections that have nothing to say.
func nonEmptySections(sections ...section) []section {
	return slices.DeleteFunc(sections, func(s section) bool { return len(s.notes) == 0 })
}

// notes gathers those that apply.
type notes []note

func (n *notes) addIf(applies bool, title, text string) {
	if applies {
		*n = append(*n, note{title: title, text: text})
	}
}

// itemPage begins the page of a row whose picture is its icon.
func itemPage(entry *data.Entry, subtitle string, ink color.RGBA) page {
	icon := "icon/" + entry.Look
	return page{Entry: entry, subtitle: subtitle, ink: ink, thumbnail: canvas.SpriteOptions{Name: icon}, preview: preview{sprite: icon, maxZoom: 4, floats: true}}
}

// itemNote names another row, and leads to its page.
func itemNote(entry *data.Entry, sideText string) note {
	return note{icon: "icon/" + entry.Look, title: entry.Name, sideText: sideText, text: entry.Description, linkTo: entry}
}
