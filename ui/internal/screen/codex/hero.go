package codex

import (
	"altair/data"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

func classPage(rules *data.Rules, class *data.Class) page {
	stats := rules.Hero.BaseStats
	stats.Add(&class.Bonus, 1)
	stats.Clamp(&rules.Hero.MinStats, &rules.Hero.MaxStats)

	weapon := &rules.AutoWeapons[class.Weapon.ID]
	loadout := []note{itemNote(&weapon.Entry, i18n.T("codex.first_weapon"))}
	for _, ref := range class.Abilities {
		ability := &rules.AutoWeapons[ref.ID]
		loadout = append(loadout, itemNote(&ability.Entry, describeAbilityTiming(ability)))
	}
	if _, into := rules.EvolutionOf(class.Weapon.ID); into != nil {
		recipe := i18n.T("codex.recipe", msg.Content(weapon.Name), msg.Content(rules.Passives[into.EvolvesWith.ID].Name))
		loadout = append(loadout, itemNote(&into.Entry, recipe))
	}
	var traits []note
	for _, change := range ruletext.StatChanges(class.Bonus.Changes()) {
		traits = append(traits, note{title: change})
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
		sections: []section{{"codex.weapon_and_abilities", 5, loadout}, {"codex.traits", 2, traits}},
	}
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
			recipe := evolutionRecipe(rules, into)
			recipes = append(recipes, recipe[0], recipe[2]) // leaves out the passive, since this is its own page
		}
	}
	p.sections = []section{{"codex.levels", 1, levels}, {"codex.evolution", 1, recipes}}
	return p
}
