package codex

import (
	"image/color"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/screen/gametype"
)

// chapter is one tab: a grid of topics, and the page of the selected one.
type chapter struct {
	title    msg.ID
	topics   []topic
	selected int
}

// topic is a row of the rules that has a page. The page is built each time it is drawn, so it follows the language.
type topic struct {
	row       *data.Entry
	thumbnail canvas.SpriteOptions
	buildPage func() page
}

// buildChapters makes a topic for every row that a player can meet. Empty chapters are left out.
func buildChapters(rules *data.Rules) []chapter {
	var classes, weapons, evolutions, passives, aimedWeapons, modes []topic
	item := func(row *data.Entry, build func() page) topic {
		return topic{row, canvas.SpriteOptions{Name: "icon/" + row.Look}, build}
	}
	for i := range rules.Classes {
		class := &rules.Classes[i]
		face := canvas.SpriteOptions{Name: "face/" + class.Look, Zoom: 2}
		classes = append(classes, topic{&class.Entry, face, func() page { return classPage(rules, class) }})
	}
	for id := range data.AutoWeaponID(len(rules.AutoWeapons)) {
		if weapon := &rules.AutoWeapons[id]; weapon.IsEvolution() {
			evolutions = append(evolutions, item(&weapon.Entry, func() page { return evolutionPage(rules, weapon) }))
		} else if weapon.IsWeapon {
			weapons = append(weapons, item(&weapon.Entry, func() page { return weaponPage(rules, id) }))
		}
	}
	for id := range data.PassiveID(len(rules.Passives)) {
		passives = append(passives, item(&rules.Passives[id].Entry, func() page { return passivePage(rules, id) }))
	}
	for id := range data.AimedWeaponID(len(rules.AimedWeapons)) {
		aimedWeapons = append(aimedWeapons, item(&rules.AimedWeapons[id].Entry, func() page { return aimedWeaponPage(rules, id) }))
	}
	for _, id := range gametype.SortedModes(rules) {
		modes = append(modes, item(&rules.Modes[id].Entry, func() page { return modePage(rules, id) }))
	}
	enemies, bosses := enemyAndBossTopics(rules)
	return slices.DeleteFunc([]chapter{
		{title: "codex.classes", topics: classes}, {title: "codex.weapons", topics: weapons},
		{title: "codex.evolutions", topics: evolutions}, {title: "codex.passives", topics: passives},
		{title: "codex.aimed_abilities", topics: aimedWeapons}, {title: "codex.game_types", topics: modes},
		{title: "codex.enemies", topics: enemies}, {title: "codex.bosses", topics: bosses},
	}, func(ch chapter) bool { return len(ch.topics) == 0 })
}

// itemPage starts the page of a row whose picture is its icon.
func itemPage(row *data.Entry, subtitle string, clr color.RGBA) page {
	return page{subtitle: subtitle, clr: clr, preview: preview{sprite: "icon/" + row.Look, maxZoom: 4, floats: true}}
}

// itemNote names another row, and links to its page.
func itemNote(row *data.Entry, sideText string) note {
	return note{icon: "icon/" + row.Look, title: i18n.Content(row.Name), sideText: sideText, text: i18n.Content(row.Description), linkTo: row}
}

type notes []note

func (n *notes) addIf(applies bool, title, text msg.ID, args ...any) {
	if applies {
		*n = append(*n, note{title: i18n.T(title), text: i18n.T(text, args...)})
	}
}

type sentences []string

func (s *sentences) addIf(applies bool, id msg.ID, args ...any) {
	if applies {
		*s = append(*s, i18n.T(id, args...))
	}
}

// nonZeroStats leaves out the stats that a row does not have.
func nonZeroStats(stats []stat) []stat {
	zeros := []string{formatNumber(0), seconds(0), percent(0)}
	return slices.DeleteFunc(stats, func(s stat) bool { return slices.Contains(zeros, s.value) })
}

func formatNumber(n fixed.Num) string { return i18n.T("stat.amount", ruletext.RoundToTenth(n)) }

var seconds, percent = ruletext.Seconds, ruletext.Percent
