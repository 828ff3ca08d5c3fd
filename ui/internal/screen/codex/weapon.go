package codex

import (
	"fmt"
	"slices"
	"strings"

	"altair/assets"
	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/words"
)

func weaponPage(rules *data.Rules, id data.AutoWeaponID) page {
	weapon, levels := &rules.AutoWeapons[id], &rules.Hero.Levels
	subtitle := data.DamageTypeNames[weapon.Type] + " weapon"
	if i := slices.IndexFunc(rules.Classes, func(c data.Class) bool { return c.Weapon.ID == id }); i >= 0 {
		subtitle += ". The " + rules.Classes[i].Name + " starts with it"
	}
	p := itemPage(&weapon.Entry, words.AsSentence(subtitle), canvas.Amber)
	p.stats = statRanges(weaponStats(weapon.ParamsAtLevel(1, levels)), weaponStats(weapon.ParamsAtLevel(levels.WeaponMax, levels)))
	p.graph = damageGraph(rules, id)

	var growth notes
	if len(levels.WeaponSteps) > 0 {
		var steps []string
		for _, level := range levels.WeaponSteps {
			steps = append(steps, formatInt(int32(level)))
		}
		gains := describeStepGains(&weapon.Step)
		growth.addIf(gains != "", "At level "+words.JoinList(steps, "and"), gains)
	}
	var recipe []note
	if _, into := rules.EvolutionOf(id); into != nil {
		recipe = evolutionRecipe(rules, into)
	}
	p.sections = nonEmptySections(section{"In a fight", 1, append(growth, weaponEffectNotes(rules, weapon)...)}, section{"Evolution", 1, recipe})
	return p
}

func evolutionPage(rules *data.Rules, weapon *data.AutoWeapon) page {
	levels := &rules.Hero.Levels
	p := itemPage(&weapon.Entry, "Evolved "+data.DamageTypeNames[weapon.Type]+" weapon.", assets.Arcane[2])
	p.stats = nonZeroStats(weaponStats(weapon.ParamsAtLevel(levels.WeaponMax, levels))...)
	p.graph = damageGraph(rules, weapon.EvolvesFrom.ID)
	p.sections = nonEmptySections(section{"In a fight", 1, weaponEffectNotes(rules, weapon)}, section{"Evolution", 1, evolutionRecipe(rules, weapon)})
	return p
}

func evolutionRecipe(rules *data.Rules, into *data.AutoWeapon) []note {
	return []note{
		itemNote(&rules.AutoWeapons[into.EvolvesFrom.ID].Entry, fmt.Sprintf("at level %d", rules.Hero.Levels.WeaponMax)),
		itemNote(&rules.Passives[into.EvolvesWith.ID].Entry, "+ at any level"),
		itemNote(&into.Entry, "= evolves"),
	}
}

func weaponStats(f data.WeaponParams) []stat {
	return []stat{
		{"Damage", formatTenths(f.Damage)}, {"Cooldown", formatSeconds(f.Cooldown)}, {"Amount", formatInt(f.Count)}, {"Enemies hit", formatInt(f.Targets)},
		{"Chains", formatInt(f.Chains)}, {"Reach", formatTenths(f.Reach)}, {"Radius", formatTenths(f.Radius)}, {"Lasts", formatSeconds(f.Duration)},
	}
}

// statRanges gives each figure from the first level to the last.
func statRanges(first, last []stat) []stat {
	for i := range first {
		if first[i] != last[i] {
			first[i].value += " to " + last[i].value
		}
	}
	return nonZeroStats(first...)
}

func describeStepGains(step *data.WeaponParams) string {
	var gains []string
	for _, gain := range nonZeroStats(weaponStats(*step)...) {
		gains = append(gains, gain.label+" +"+gain.value)
	}
	return strings.Join(gains, ", ")
}

func weaponEffectNotes(rules *data.Rules, weapon *data.AutoWeapon) (n notes) {
	n.addIf(weapon.Knockback > 0, "Knockback", "Shoves enemies back by "+formatTenths(weapon.Knockback)+".")
	n.addIf(weapon.Knockback < 0, "Pull", "Drags enemies in by "+formatTenths(-weapon.Knockback)+".")
	n.addIf(weapon.Stun > 0 && weapon.Freezes, "Freeze", "Freezes enemies for "+formatSeconds(weapon.Stun)+".")
	n.addIf(weapon.Stun > 0 && !weapon.Freezes, "Stun", "Stuns enemies for "+formatSeconds(weapon.Stun)+".")
	n.addIf(weapon.Slow > 0, "Slow", "Slows enemies by "+formatPercent(weapon.Slow)+" for "+formatSeconds(weapon.SlowDuration)+".")
	n.addIf(weapon.Weaken > 0, "Weaken", "Enemies deal "+formatPercent(weapon.Weaken)+" less damage for "+formatSeconds(weapon.SlowDuration)+".")
	n.addIf(weapon.Poison > 0, "Poison", fmt.Sprintf("%s of the hit again every %s, for %s.", formatPercent(weapon.Poison), formatSeconds(rules.Hero.PoisonInterval), formatSeconds(weapon.PoisonDuration)))
	n.addIf(weapon.Lifesteal > 0, "Lifesteal", "Heals you by "+formatPercent(weapon.Lifesteal)+" of its damage.")
	n.addIf(weapon.KillHeals > 0, "Feast", "Each kill heals you by "+weapon.KillHeals.String()+".")
	n.addIf(weapon.Heal > 0, "Mending", "Heals you by "+weapon.Heal.String()+" every "+formatSeconds(weapon.TickInterval)+" while you stand in it.")
	n.addIf(weapon.Heal == 0 && weapon.TickInterval > 0, "Lingers", "Hits again every "+formatSeconds(weapon.TickInterval)+".")

	firing := "Each time it fires"
	if weapon.OnFireEvery > 1 {
		firing = fmt.Sprintf("One firing in %d", weapon.OnFireEvery)
	}
	for _, effect := range []struct {
		when string
		data.Ref[data.AutoWeaponID]
	}{{firing, weapon.OnFire}, {"With each hit", weapon.OnHit}, {"With each kill", weapon.OnKill}, {"Behind each shot", weapon.Trail}} {
		row := &rules.AutoWeapons[effect.ID]
		damage := row.ParamsAtLevel(rules.Hero.Levels.WeaponMax, &rules.Hero.Levels).Damage
		n.addIf(effect.Key != "", row.Name, effect.when+", for up to "+formatTenths(damage)+" damage.")
	}
	return n
}
