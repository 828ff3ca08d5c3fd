package codex

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// guideTopic is a page about a rule of the game, which has no row of its own.
func guideTopic(title, summary msg.ID, icon string, fill func(*page)) topic {
	return topic{title: title, summary: summary, thumbnail: canvas.SpriteOptions{Name: icon}, buildPage: func() page {
		p := iconPage(icon, i18n.T("codex.guide"), canvas.Info)
		fill(&p)
		return p
	}}
}

func basicsTopics(rules *data.Rules) []topic {
	guide := func(title, summary msg.ID, icon string, explain func(*data.Rules) ([]stat, notes)) topic {
		return guideTopic(title, summary, icon, func(p *page) {
			stats, n := explain(rules)
			p.stats, p.sections = stats, []section{{"codex.how_it_works", 1, n}}
		})
	}
	return []topic{
		guide("basics.build", "basics.build_summary", "icon/menu-codex", explainBuild),
		guide("basics.rarity", "basics.rarity_summary", "icon/award-record", explainRarity),
		guide("basics.crits", "basics.crits_summary", "icon/award-damage", explainCrits),
		guide("basics.dash", "basics.dash_summary", "icon/dash", explainDash),
		guide("basics.aim", "basics.aim_summary", "icon/menu-practice", explainAim),
		guide("basics.chests", "basics.chests_summary", "pickup/chest", explainChests),
		guide("basics.wisp", "basics.wisp_summary", "icon/wisp", explainWisp),
	}
}

func explainBuild(rules *data.Rules) (stats []stat, n notes) {
	levels := &rules.Hero.Levels
	n.addIf(true, "codex.talents", "basics.talents_text", levels.TalentLevel)
	n.addIf(true, "codex.evolutions", "basics.evolutions_text", levels.WeaponMax)
	n.addIf(true, "codex.class_cards", "basics.class_cards_text")
	n.addIf(true, "codex.relics", "basics.relics_text", levels.LevelsPerEffectLevel)
	n.addIf(true, "codex.masteries", "basics.masteries_text")
	return []stat{
		{"codex.weapons", i18n.Number(data.WeaponSlots)}, {"codex.passives", i18n.Number(data.PassiveSlots)},
		{"codex.class_cards", i18n.Number(data.ClassCardSlots)}, {"codex.relics", i18n.Number(data.RelicSlots)},
	}, n
}

func explainRarity(rules *data.Rules) (stats []stat, n notes) {
	levels := &rules.Hero.Levels
	n.addIf(true, "basics.rare", "basics.levels_text", int(world.Rare)+1)
	n.addIf(true, "basics.epic", "basics.levels_text", int(world.Epic)+1)
	n.addIf(true, "basics.luck", "basics.luck_text")
	n.addIf(true, "basics.no_dead_cards", "basics.no_dead_cards_text")
	return []stat{{"basics.rare", percent(levels.RareChance)}, {"basics.epic", percent(levels.EpicChance)}}, n
}

func explainCrits(rules *data.Rules) (stats []stat, n notes) {
	base := &rules.Hero.BaseStats
	n.addIf(true, "basics.more_crits", "basics.more_crits_text")
	n.addIf(true, "basics.crit_triggers", "basics.crit_triggers_text")
	return []stat{{"basics.chance", percent(base.Crit)}, {"codex.damage", percent(base.CritDamage)}}, n
}

func explainDash(rules *data.Rules) (stats []stat, n notes) {
	dash := &rules.Hero.Dash
	n.addIf(true, "basics.dash_escape", "basics.dash_escape_text")
	n.addIf(true, "basics.dash_triggers", "basics.dash_triggers_text")
	return []stat{{"codex.reach", formatNumber(dash.Reach)}, {"codex.cooldown", seconds(dash.Cooldown)}, {"basics.immune", seconds(dash.Immunity)}}, n
}

func explainAim(rules *data.Rules) (stats []stat, n notes) {
	n.addIf(true, "basics.aim_by_hand", "basics.aim_by_hand_text")
	n.addIf(true, "basics.aim_by_moving", "basics.aim_by_moving_text")
	return []stat{{"codex.reach", formatNumber(rules.Hero.AimRange)}}, n
}

func explainChests(rules *data.Rules) (stats []stat, n notes) {
	chest := &rules.Pickups
	span := func(s data.Span[int32]) string {
		return i18n.T("codex.range", i18n.Number(s[0]), i18n.Number(s[1]))
	}
	n.addIf(true, "codex.levels", "basics.chest_levels_text")
	n.addIf(chest.JackpotChance > 0, "basics.jackpot", "basics.jackpot_text", world.MaxChestGains, chest.JackpotCoins)
	n.addIf(true, "codex.bosses", "basics.boss_chest_text")
	return []stat{
		{"codex.levels", span(chest.ChestLevels)}, {"codex.coins", span(chest.ChestCoins)},
		{"basics.jackpot", percent(min(chest.JackpotChance, fixed.One))},
	}, n
}

func explainWisp(rules *data.Rules) (stats []stat, n notes) {
	wisp := &rules.Wisp
	mark := &rules.Statuses[wisp.Mark.Status.ID]
	n.addIf(true, "basics.wisp_gems", "basics.wisp_gems_text")
	n.addIf(true, "wisp.chill", "basics.wisp_chill_text", int(wisp.Chill.Targets))
	n.addIf(mark.Vulnerability > 0, "basics.wisp_mark", "basics.wisp_mark_text", percent(mark.Vulnerability), seconds(mark.Duration))
	return []stat{
		{"basics.wisp_carries", i18n.Number(int(wisp.Gems.Capacity))}, {"codex.reach", formatNumber(wisp.Chill.Reach)},
		{"codex.cooldown", seconds(wisp.Chill.Cooldown)},
	}, n
}
