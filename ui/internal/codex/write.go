package codex

import (
	"slices"
	"strconv"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/gametype"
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

// stated leaves out the figures that a row does not have.
func stated(figures ...figure) []figure {
	return slices.DeleteFunc(figures, func(f figure) bool { return f.value == "0" || f.value == "0 s" || f.value == "0%" })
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

func whole(n int32) string { return strconv.Itoa(int(n)) }

// tenths is as exact as a player cares for.
func tenths(n fixed.Num) string {
	const tenth = fixed.One / 10
	return ((n + tenth/2) / tenth * tenth).String()
}

func seconds(t fixed.Ticks) string { return tenths(t.Seconds()) + " s" }

func percent(share fixed.Num) string { return share.Ratio(100, 1).String() + "%" }

// list joins names as a sentence does: "a, b and c".
func list(names []string, conjunction string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}
