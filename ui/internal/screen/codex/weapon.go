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

func weaponPage(rules *data.Rules, id data.PowerID) page {
	weapon, levels := &rules.Powers[id], &rules.Hero.Levels
	kind := data.DamageTypes[weapon.Type] + " weapon"
	if i := slices.IndexFunc(rules.Classes, func(c data.Class) bool { return c.Weapon.ID == id }); i >= 0 {
		kind += ". The " + rules.Classes[i].Name + " starts with it"
	}
	p := itemPage(&weapon.Entry, words.Sentence(kind), canvas.Amber)
	p.figures = span(powerFigures(weapon.AtLevel(1, levels)), powerFigures(weapon.AtLevel(levels.WeaponMax, levels)))
	p.graph = damageGraph(rules, id)

	var growth notes
	if len(levels.WeaponSteps) > 0 {
		var steps []string
		for _, level := range levels.WeaponSteps {
			steps = append(steps, whole(int32(level)))
		}
		gains := stepGains(&weapon.Step)
		growth.addIf(gains != "", "At level "+words.List(steps, "and"), gains)
	}
	var recipe []note
	if _, into := rules.EvolutionOf(id); into != nil {
		recipe = recipeOf(rules, into)
	}
	p.sections = filled(section{"In a fight", 1, append(growth, sideEffects(rules, weapon)...)}, section{"Evolution", 1, recipe})
	return p
}

func evolutionPage(rules *data.Rules, weapon *data.Power) page {
	levels := &rules.Hero.Levels
	p := itemPage(&weapon.Entry, "Evolved "+data.DamageTypes[weapon.Type]+" weapon.", assets.Arcane[2])
	p.figures = stated(powerFigures(weapon.AtLevel(levels.WeaponMax, levels))...)
	p.graph = damageGraph(rules, weapon.Evolves.ID)
	p.sections = filled(section{"In a fight", 1, sideEffects(rules, weapon)}, section{"Evolution", 1, recipeOf(rules, weapon)})
	return p
}

func recipeOf(rules *data.Rules, into *data.Power) []note {
	return []note{
		itemNote(&rules.Powers[into.Evolves.ID].Entry, fmt.Sprintf("at level %d", rules.Hero.Levels.WeaponMax)),
		itemNote(&rules.Passives[into.With.ID].Entry, "+ at any level"),
		itemNote(&into.Entry, "= evolves"),
	}
}

func powerFigures(f data.Figures) []figure {
	return []figure{
		{"Damage", tenths(f.Damage)}, {"Cooldown", seconds(f.Cooldown)}, {"Amount", whole(f.Count)}, {"Enemies hit", whole(f.Targets)},
		{"Chains", whole(f.Chains)}, {"Reach", tenths(f.Reach)}, {"Radius", tenths(f.Radius)}, {"Lasts", seconds(f.Duration)},
	}
}

// span gives each figure from the first level to the last.
func span(first, last []figure) []figure {
	for i := range first {
		if first[i] != last[i] {
			first[i].value += " to " + last[i].value
		}
	}
	return stated(first...)
}

func stepGains(step *data.Figures) string {
	var gains []string
	for _, gain := range stated(powerFigures(*step)...) {
		gains = append(gains, gain.label+" +"+gain.value)
	}
	return strings.Join(gains, ", ")
}

func sideEffects(rules *data.Rules, weapon *data.Power) (n notes) {
	n.addIf(weapon.Knockback > 0, "Knockback", "Shoves enemies back by "+tenths(weapon.Knockback)+".")
	n.addIf(weapon.Knockback < 0, "Pull", "Drags enemies in by "+tenths(-weapon.Knockback)+".")
	n.addIf(weapon.Stun > 0 && weapon.Freezes, "Freeze", "Freezes enemies for "+seconds(weapon.Stun)+".")
	n.addIf(weapon.Stun > 0 && !weapon.Freezes, "Stun", "Stuns enemies for "+seconds(weapon.Stun)+".")
	n.addIf(weapon.Slow > 0, "Slow", "Slows enemies by "+percent(weapon.Slow)+" for "+seconds(weapon.SlowFor)+".")
	n.addIf(weapon.Weaken > 0, "Weaken", "Enemies deal "+percent(weapon.Weaken)+" less damage for "+seconds(weapon.SlowFor)+".")
	n.addIf(weapon.Poison > 0, "Poison", fmt.Sprintf("%s of the hit again every %s, for %s.", percent(weapon.Poison), seconds(rules.Hero.PoisonPulse), seconds(weapon.PoisonFor)))
	n.addIf(weapon.Lifesteal > 0, "Lifesteal", "Heals you by "+percent(weapon.Lifesteal)+" of its damage.")
	n.addIf(weapon.KillHeals > 0, "Feast", "Each kill heals you by "+weapon.KillHeals.String()+".")
	n.addIf(weapon.Mends > 0, "Mending", "Heals you by "+weapon.Mends.String()+" every "+seconds(weapon.Pulse)+" while you stand in it.")
	n.addIf(weapon.Mends == 0 && weapon.Pulse > 0, "Lingers", "Hits again every "+seconds(weapon.Pulse)+".")

	firing := "Each time it fires"
	if weapon.Every > 1 {
		firing = fmt.Sprintf("One firing in %d", weapon.Every)
	}
	for _, effect := range []struct {
		when string
		data.Ref[data.PowerID]
	}{{firing, weapon.Then}, {"With each hit", weapon.OnHit}, {"With each kill", weapon.OnKill}, {"Behind each shot", weapon.Trail}} {
		row := &rules.Powers[effect.ID]
		damage := row.AtLevel(rules.Hero.Levels.WeaponMax, &rules.Hero.Levels).Damage
		n.addIf(effect.Key != "", row.Name, effect.when+", for up to "+tenths(damage)+" damage.")
	}
	return n
}
