package codex

import (
	"image/color"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/screen/gametype"
)

// chapter is one tab: a grid of topics, and the page of the selected one.
type chapter struct {
	title    msg.ID
	topics   []topic
	grid     grid
	selected int
}

// topic is a row of the rules, or a guide, that has a page. The page is built each time it is drawn, so it follows the language.
type topic struct {
	row            *data.Entry // nil for a guide,
	title, summary msg.ID      // which has these instead
	thumbnail      canvas.SpriteOptions
	buildPage      func() page
}

func newTopic(row *data.Entry, sprite string, buildPage func() page) topic {
	return topic{row: row, thumbnail: canvas.SpriteOptions{Name: sprite}, buildPage: buildPage}
}

func itemTopic(row *data.Entry, buildPage func() page) topic {
	return newTopic(row, "icon/"+row.Look, buildPage)
}

func (t *topic) name() string {
	if t.row == nil {
		return i18n.T(t.title)
	}
	return i18n.Content(t.row.Name)
}

func (t *topic) description() string {
	if t.row == nil {
		return i18n.T(t.summary)
	}
	return i18n.Content(t.row.Description)
}

// buildChapters makes a topic for every row that a player can meet. Empty chapters are left out.
func buildChapters(ctx *menu.Context, rules *data.Rules) []chapter {
	var classes, weapons, evolutions, passives, aimedWeapons, modes []topic
	for id := range data.ClassID(len(rules.Classes)) {
		face := newTopic(&rules.Classes[id].Entry, "face/"+rules.Classes[id].Look, func() page { return classPage(rules, id) })
		face.thumbnail.Zoom = 2
		classes = append(classes, face)
	}
	for id := range data.AutoWeaponID(len(rules.AutoWeapons)) {
		if weapon := &rules.AutoWeapons[id]; weapon.IsEvolution() {
			evolutions = append(evolutions, itemTopic(&weapon.Entry, func() page { return evolutionPage(rules, weapon) }))
		} else if weapon.IsWeapon {
			weapons = append(weapons, itemTopic(&weapon.Entry, func() page { return weaponPage(rules, id) }))
		}
	}
	for id := range data.PassiveID(len(rules.Passives)) {
		passives = append(passives, itemTopic(&rules.Passives[id].Entry, func() page { return passivePage(rules, id) }))
	}
	for id := range data.AimedWeaponID(len(rules.AimedWeapons)) {
		aimedWeapons = append(aimedWeapons, itemTopic(&rules.AimedWeapons[id].Entry, func() page { return aimedWeaponPage(rules, id) }))
	}
	for _, id := range gametype.SortedModes(rules) {
		modes = append(modes, itemTopic(&rules.Modes[id].Entry, func() page { return modePage(rules, id) }))
	}
	perks := map[data.PerkKind][]topic{}
	for i := range rules.Perks {
		perk := &rules.Perks[i]
		perks[perk.Kind] = append(perks[perk.Kind], itemTopic(&perk.Entry, func() page { return perkPage(rules, perk) }))
	}
	enemies, bosses := enemyAndBossTopics(rules)
	list := func(title msg.ID, topics []topic) chapter {
		return chapter{title: title, topics: topics, grid: namedIcons}
	}
	return slices.DeleteFunc([]chapter{
		list("codex.basics", basicsTopics(rules)), list("codex.classes", classes),
		list("codex.abilities", abilityTopics(rules)), list("codex.class_cards", perks[data.ClassCard]),
		list("codex.weapons", weapons), list("codex.talents", perks[data.Talent]), list("codex.evolutions", evolutions),
		list("codex.passives", passives), list("codex.masteries", perks[data.Mastery]),
		{title: "codex.relics", topics: perks[data.Relic], grid: largeIcons},
		list("codex.elements", elementTopics(rules)), list("codex.statuses", statusTopics(ctx.Canvas, rules)),
		list("codex.aimed_abilities", aimedWeapons), list("codex.game_types", modes),
		list("codex.stages", stageTopics(ctx, rules)), list("codex.events", eventTopics(ctx.Canvas, rules)),
		list("codex.elites", eliteTopics(ctx.Canvas, rules)),
		{title: "codex.enemies", topics: enemies, grid: largeSprites}, {title: "codex.bosses", topics: bosses, grid: largeSprites},
	}, func(ch chapter) bool { return len(ch.topics) == 0 })
}

// iconPage starts a page whose picture is an icon.
func iconPage(icon, subtitle string, clr color.RGBA) page {
	return page{subtitle: subtitle, clr: clr, preview: preview{sprite: icon, maxZoom: 4, floats: true}}
}

func itemPage(row *data.Entry, subtitle string, clr color.RGBA) page {
	return iconPage("icon/"+row.Look, subtitle, clr)
}

// nameNote names another row, and links to its page.
func nameNote(row *data.Entry, sideText string) note {
	return note{icon: "icon/" + row.Look, title: i18n.Content(row.Name), sideText: sideText, linkTo: row}
}

// itemNote is nameNote with the row's description.
func itemNote(row *data.Entry, sideText string) note {
	n := nameNote(row, sideText)
	n.text = i18n.Content(row.Description)
	return n
}

func classNote(class *data.Class) note {
	return note{icon: "face/" + class.Look, title: i18n.Content(class.Name), linkTo: &class.Entry}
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
