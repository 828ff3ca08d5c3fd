package codex

import (
	"image/color"
	"slices"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/screen/gametype"
)

// write makes a page for every row that a player can meet. A chapter with none is left out.
func write(rules *data.Rules) []chapter {
	var classes, weapons, evolutions, passives, arms, modes []page
	for i := range rules.Classes {
		classes = append(classes, classPage(rules, &rules.Classes[i]))
	}
	for i := range rules.Powers {
		if power := &rules.Powers[i]; power.IsEvolution() {
			evolutions = append(evolutions, evolutionPage(rules, power))
		} else if power.IsWeapon {
			weapons = append(weapons, weaponPage(rules, data.PowerID(i)))
		}
	}
	for i := range rules.Passives {
		passives = append(passives, passivePage(rules, data.PassiveID(i)))
	}
	for i := range rules.Arms {
		arms = append(arms, armPage(rules, data.ArmID(i)))
	}
	for _, id := range gametype.Ranked(rules) {
		modes = append(modes, modePage(rules, &rules.Modes[id]))
	}
	enemies, bosses := bestiary(rules)
	return slices.DeleteFunc([]chapter{
		{title: "Classes", pages: classes}, {title: "Weapons", pages: weapons}, {title: "Evolutions", pages: evolutions},
		{title: "Passives", pages: passives}, {title: "Arms", pages: arms}, {title: "Game types", pages: modes},
		{title: "Enemies", pages: enemies}, {title: "Bosses", pages: bosses},
	}, func(ch chapter) bool { return len(ch.pages) == 0 })
}

// filled leaves out the sections that have nothing to say.
func filled(sections ...section) []section {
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
func itemPage(entry *data.Entry, kind string, ink color.RGBA) page {
	icon := "icon/" + entry.Look
	return page{Entry: entry, kind: kind, ink: ink, tile: canvas.Picture{Name: icon}, stage: stage{sprite: icon, mostZoom: 4, floats: true}}
}

// itemNote names another row, and leads to its page.
func itemNote(entry *data.Entry, aside string) note {
	return note{icon: "icon/" + entry.Look, title: entry.Name, aside: aside, text: entry.Description, about: entry}
}
