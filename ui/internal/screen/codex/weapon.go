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
	p.stats = nonZeroStats(p.stats)
	if _, into := rules.EvolutionOf(id); into != nil {
		p.strip = section{title: "codex.evolution", notes: evolutionRecipe(rules, into, nameNote)}
	}
	p.sections = []section{{"codex.in_a_fight", 1, fightNotes(rules, weapon, levels.WeaponSteps)}, {"codex.talents", 1, talentNotes(rules, id)}}
	return p
}

func evolutionPage(rules *data.Rules, weapon *data.AutoWeapon) page {
	subtitle := i18n.T(ruletext.MessageIDForKey("codex.evolved_type_", data.DamageTypeNames[weapon.Type]))
	p := itemPage(&weapon.Entry, subtitle, assets.Arcane[2])
	p.stats, p.graph = nonZeroStats(weaponStats(maxLevelParams(rules, weapon))), damageGraph(rules, weapon.EvolvesFrom.ID)
	fight := fightNotes[uint8](rules, weapon, nil)
	p.sections = []section{{"codex.in_a_fight", 2, fight}, {"codex.evolution", 1, evolutionRecipe(rules, weapon, nameNote)}}
	return p
}

func maxLevelParams(rules *data.Rules, weapon *data.AutoWeapon) data.WeaponParams {
	return weapon.ParamsAtLevel(rules.Hero.Levels.WeaponMax, &rules.Hero.Levels)
}

// evolutionRecipe is three notes: the weapon, the passive, and what they evolve into.
func evolutionRecipe(rules *data.Rules, into *data.AutoWeapon, newNote func(*data.Entry, string) note) []note {
	return []note{
		newNote(&rules.AutoWeapons[into.EvolvesFrom.ID].Entry, i18n.T("codex.recipe_weapon", rules.Hero.Levels.WeaponMax)),
		newNote(&rules.Passives[into.EvolvesWith.ID].Entry, i18n.T("codex.recipe_passive")),
		newNote(&into.Entry, i18n.T("codex.recipe_result")),
	}
}

func weaponStats(p data.WeaponParams) []stat {
	return []stat{
		{"codex.damage", formatNumber(p.Damage)}, {"codex.cooldown", seconds(p.Cooldown)}, {"codex.amount", i18n.Number(p.Count)},
		{"codex.enemies_hit", i18n.Number(p.Targets)}, {"codex.chains", i18n.Number(p.Chains)}, {"codex.reach", formatNumber(p.Reach)},
		{"codex.radius", formatNumber(p.Radius)}, {"codex.lasts", seconds(p.Duration)},
	}
}

// fightNotes are what a weapon's hits do, what it gains at the given levels, and its triggers.
func fightNotes[L uint8 | int32](rules *data.Rules, weapon *data.AutoWeapon, stepLevels []L) []note {
	return slices.Concat(weaponEffectNotes(rules, weapon), stepNotes(weapon, stepLevels), ruleNotes(ruletext.WeaponTriggers(rules, weapon)))
}

// stepNotes says what a weapon gains besides damage, and at which levels.
func stepNotes[L uint8 | int32](weapon *data.AutoWeapon, levels []L) []note {
	var steps, gains []string
	for _, level := range levels {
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

// weaponEffectNotes has the weapon's element, and then one note with a line for each thing that its hits do.
func weaponEffectNotes(rules *data.Rules, w *data.AutoWeapon) (n notes) {
	if w.Element != data.NoElement {
		element := elementNote(rules, w.Element)
		element.text = i18n.Content(element.linkTo.Description)
		n = append(n, element)
	}
	lines := ruletext.HitEffects(rules, &w.StatusEffects)
	if text := ruletext.BehaviourEffect(w.Behaviour, &w.WeaponParams); text != "" {
		lines = slices.Insert(lines, 0, ruletext.Line{Label: "trait.effect", Text: text})
	}
	addIf := func(applies bool, label, text msg.ID, args ...any) {
		if applies {
			lines = append(lines, ruletext.Line{Label: label, Text: i18n.T(text, args...)})
		}
	}
	addIf(w.Crit > 0, "codex.crit", "codex.crit_text", percent(w.Crit))
	addIf(w.Parries, "codex.parries", "trait.parries")
	addIf(w.Heal > 0 && w.Behaviour == data.Mend, "codex.healing", "codex.mending_text", w.Heal)
	addIf(w.Heal > 0 && w.Behaviour != data.Mend, "codex.healing", "codex.healing_text", w.Heal, seconds(w.TickInterval))
	if pulse := ruletext.Pulse(w); w.Heal == 0 && pulse.Text != "" {
		lines = append(lines, pulse)
	}
	if len(lines) > 0 {
		n = append(n, note{lines: lines})
	}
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
