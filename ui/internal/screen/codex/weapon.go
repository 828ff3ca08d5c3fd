package codex

import (
	"slices"

	"altair/assets"
	"altair/data"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

func weaponPage(rules *data.Rules, id data.AutoWeaponID) page {
	weapon, levels := &rules.AutoWeapons[id], &rules.Hero.Levels
	subtitle := i18n.T(ruletext.MessageIDForKey("codex.weapon_type_", data.DamageTypeNames[weapon.Type]))
	if i := slices.IndexFunc(rules.Classes, func(c data.Class) bool { return c.Weapon.ID == id }); i >= 0 {
		subtitle = i18n.Sentences(subtitle, i18n.T("codex.class_starts_with", msg.Content(rules.Classes[i].Name)))
	}
	p := itemPage(&weapon.Entry, subtitle, canvas.Amber)
	p.stats = weaponStats(weapon.ParamsAtLevel(1, levels))
	for i, last := range weaponStats(weapon.ParamsAtLevel(levels.WeaponMax, levels)) {
		if first := &p.stats[i]; *first != last {
			first.value = i18n.T("codex.range", first.value, last.value)
		}
	}
	p.stats, p.graph = nonZeroStats(p.stats), damageGraph(rules, id)
	var recipe []note
	if _, into := rules.EvolutionOf(id); into != nil {
		recipe = evolutionRecipe(rules, into)
	}
	fight := append(stepNotes(weapon, levels), weaponEffectNotes(rules, weapon)...)
	p.sections = []section{{"codex.in_a_fight", 1, fight}, {"codex.evolution", 1, recipe}}
	return p
}

func evolutionPage(rules *data.Rules, weapon *data.AutoWeapon) page {
	subtitle := i18n.T(ruletext.MessageIDForKey("codex.evolved_type_", data.DamageTypeNames[weapon.Type]))
	p := itemPage(&weapon.Entry, subtitle, assets.Arcane[2])
	p.stats, p.graph = nonZeroStats(weaponStats(maxLevelParams(rules, weapon))), damageGraph(rules, weapon.EvolvesFrom.ID)
	p.sections = []section{{"codex.in_a_fight", 1, weaponEffectNotes(rules, weapon)}, {"codex.evolution", 1, evolutionRecipe(rules, weapon)}}
	return p
}

func maxLevelParams(rules *data.Rules, weapon *data.AutoWeapon) data.WeaponParams {
	return weapon.ParamsAtLevel(rules.Hero.Levels.WeaponMax, &rules.Hero.Levels)
}

// evolutionRecipe is three notes: the weapon, the passive, and what they evolve into.
func evolutionRecipe(rules *data.Rules, into *data.AutoWeapon) []note {
	return []note{
		itemNote(&rules.AutoWeapons[into.EvolvesFrom.ID].Entry, i18n.T("codex.recipe_weapon", rules.Hero.Levels.WeaponMax)),
		itemNote(&rules.Passives[into.EvolvesWith.ID].Entry, i18n.T("codex.recipe_passive")),
		itemNote(&into.Entry, i18n.T("codex.recipe_result")),
	}
}

func weaponStats(p data.WeaponParams) []stat {
	return []stat{
		{"codex.damage", formatNumber(p.Damage)}, {"codex.cooldown", seconds(p.Cooldown)}, {"codex.amount", i18n.Number(p.Count)},
		{"codex.enemies_hit", i18n.Number(p.Targets)}, {"codex.chains", i18n.Number(p.Chains)}, {"codex.reach", formatNumber(p.Reach)},
		{"codex.radius", formatNumber(p.Radius)}, {"codex.lasts", seconds(p.Duration)},
	}
}

// stepNotes says what a weapon gains besides damage, and at which levels.
func stepNotes(weapon *data.AutoWeapon, levels *data.Levels) []note {
	var steps, gains []string
	for _, level := range levels.WeaponSteps {
		steps = append(steps, i18n.Number(level))
	}
	for _, gain := range nonZeroStats(weaponStats(weapon.Step)) {
		gains = append(gains, i18n.T("codex.gain", gain.label, gain.value))
	}
	if len(steps) == 0 || len(gains) == 0 {
		return nil
	}
	return []note{{title: i18n.T("codex.at_levels", len(steps), i18n.And(steps...)), text: i18n.List(gains...)}}
}

func weaponEffectNotes(rules *data.Rules, w *data.AutoWeapon) (n notes) {
	n.addIf(w.Knockback > 0, "codex.knockback", "codex.knockback_text", formatNumber(w.Knockback))
	n.addIf(w.Knockback < 0, "codex.pull", "codex.pull_text", formatNumber(-w.Knockback))
	n.addIf(w.Stun > 0 && w.Freezes, "codex.freeze", "codex.freeze_text", seconds(w.Stun))
	n.addIf(w.Stun > 0 && !w.Freezes, "codex.stun", "codex.stun_text", seconds(w.Stun))
	n.addIf(w.Slow > 0, "codex.slow", "codex.slow_text", percent(w.Slow), seconds(w.SlowDuration))
	n.addIf(w.Weaken > 0, "codex.weaken", "codex.weaken_text", percent(w.Weaken), seconds(w.SlowDuration))
	n.addIf(w.Poison > 0, "codex.poison", "codex.poison_text", percent(w.Poison), seconds(rules.Hero.PoisonInterval), seconds(w.PoisonDuration))
	n.addIf(w.Lifesteal > 0, "codex.lifesteal", "codex.lifesteal_text", percent(w.Lifesteal))
	n.addIf(w.KillHeals > 0, "codex.feast", "codex.feast_text", w.KillHeals)
	n.addIf(w.Heal > 0, "codex.healing", "codex.healing_text", w.Heal, seconds(w.TickInterval))
	n.addIf(w.Heal == 0 && w.TickInterval > 0, "codex.lingers", "codex.lingers_text", seconds(w.TickInterval))

	addEffect := func(ref data.Ref[data.AutoWeaponID], trigger msg.ID) {
		if effect := &rules.AutoWeapons[ref.ID]; ref.Key != "" {
			text := i18n.T(trigger, max(w.OnFireEvery, 1), formatNumber(maxLevelParams(rules, effect).Damage))
			n = append(n, note{title: i18n.Content(effect.Name), text: text})
		}
	}
	addEffect(w.OnFire, "codex.on_fire")
	addEffect(w.OnHit, "codex.on_hit")
	addEffect(w.OnKill, "codex.on_kill")
	addEffect(w.Trail, "codex.on_trail")
	return n
}

// damageGraph shows a weapon's damage at each level, and once it has evolved.
func damageGraph(rules *data.Rules, id data.AutoWeaponID) graph {
	const maxBars = 10
	g, levels := graph{title: "codex.damage_graph"}, &rules.Hero.Levels
	top := int(levels.WeaponMax)
	for i := range min(top, maxBars) {
		level := uint8(1 + i*(top-1)/max(min(top, maxBars)-1, 1))
		g.bars = append(g.bars, bar{label: i18n.T("codex.level_short", level), value: rules.AutoWeapons[id].ParamsAtLevel(level, levels).Damage})
	}
	if _, into := rules.EvolutionOf(id); into != nil {
		g.bars = append(g.bars, bar{i18n.T("codex.evolved"), maxLevelParams(rules, into).Damage, true})
	}
	return g
}
