package codex

import (
	"slices"

	"altair/data"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

func classPage(rules *data.Rules, id data.ClassID) page {
	class := &rules.Classes[id]
	stats := rules.ClassStats(class)
	loadout := []note{itemNote(&rules.AutoWeapons[class.Weapon.ID].Entry, i18n.T("codex.first_weapon"))}
	for _, ref := range class.Abilities {
		ability := &rules.AutoWeapons[ref.ID]
		loadout = append(loadout, itemNote(&ability.Entry, describeAbilityTiming(ability)))
	}
	traits, traitsWeight := append(statNotes(&class.Traits), ruleNotes(ruletext.Traits(rules, &class.Traits))...), 2
	if len(class.Triggers)+len(class.Changes) > 0 {
		traitsWeight = 4
	}
	return page{
		subtitle: i18n.T("codex.class"), clr: canvas.Info,
		preview: preview{sprite: "hero/" + class.Look, maxZoom: 2, portrait: "portrait/" + class.Look},
		stats: []stat{
			{"codex.health", formatNumber(stats.MaxHP.Mul(stats.MaxHPFactor))}, {"codex.might", percent(stats.Might)},
			{"codex.speed", formatNumber(stats.Speed.Mul(stats.SpeedFactor))}, {"codex.armor", formatNumber(stats.Armor)},
			{"codex.area", percent(stats.Area)}, {"codex.cooldown", percent(stats.Cooldown)},
			{"codex.duration", percent(stats.Duration)}, {"codex.pickup_range", formatNumber(stats.PickupRange)},
		},
		sections: []section{{"codex.weapon_and_abilities", 5, loadout}, {"codex.traits", traitsWeight, traits}},
		strip:    classCardStrip(rules, id),
	}
}

func classCardStrip(rules *data.Rules, class data.ClassID) section {
	strip := section{title: "codex.class_cards"}
	for _, card := range perksWhere(rules, func(p *data.Perk) bool { return p.Kind == data.ClassCard && p.Class.ID == class }) {
		strip.notes = append(strip.notes, nameNote(&card.Entry, ""))
	}
	return strip
}

// abilityTopics lists each ability once, under the first class that has it.
func abilityTopics(rules *data.Rules) (topics []topic) {
	for class := range data.ClassID(len(rules.Classes)) {
		for _, ref := range rules.Classes[class].Abilities {
			if ability := &rules.AutoWeapons[ref.ID]; !slices.ContainsFunc(topics, func(t topic) bool { return t.row == &ability.Entry }) {
				topics = append(topics, itemTopic(&ability.Entry, func() page { return abilityPage(rules, class, ability) }))
			}
		}
	}
	return topics
}

func abilityPage(rules *data.Rules, class data.ClassID, ability *data.AutoWeapon) page {
	subtitle := i18n.T("codex.ability_of", msg.Content(rules.Classes[class].Name), max(ability.UnlockLevel, 1))
	p := itemPage(&ability.Entry, subtitle, canvas.Info)
	p.stats = nonZeroStats(weaponStats(ruletext.WithoutBehaviourParams(ability.Behaviour, ability.WeaponParams)))
	p.strip = classCardStrip(rules, class)
	p.sections = []section{{"codex.in_a_fight", 1, fightNotes(rules, ability, ability.StepLevels)}}
	return p
}

func describeAbilityTiming(ability *data.AutoWeapon) string {
	var timing sentences
	timing.addIf(ability.UnlockLevel <= 1, "codex.from_start")
	timing.addIf(ability.UnlockLevel > 1, "codex.from_level", ability.UnlockLevel)
	timing.addIf(ability.Cooldown > 0, "codex.every", seconds(ability.Cooldown))
	return i18n.List(timing...)
}

func passivePage(rules *data.Rules, id data.PassiveID) page {
	passive := &rules.Passives[id]
	p := itemPage(&passive.Entry, i18n.T("codex.passive"), canvas.Good)
	var total data.Stats
	var levels, recipes []note
	for i := range passive.Levels {
		total.Add(&passive.Levels[i], 1)
		levels = append(levels, note{title: i18n.T("codex.level", i+1), sideText: ruletext.Bonus(&passive.Levels[i])})
	}
	for _, change := range ruletext.StatChanges(total.Changes()) {
		p.stats = append(p.stats, stat{"codex.total", change})
	}
	for i := range rules.AutoWeapons {
		if into := &rules.AutoWeapons[i]; into.IsEvolution() && into.EvolvesWith.ID == id {
			recipe := evolutionRecipe(rules, into, itemNote)
			recipes = append(recipes, recipe[0], recipe[2]) // leaves out the passive, since this is its own page
		}
	}
	p.sections = []section{{"codex.levels", 1, levels}, {"codex.evolution", 1, recipes}}
	return p
}
