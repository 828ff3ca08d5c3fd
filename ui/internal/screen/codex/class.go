package codex

import (
	"fmt"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/ruletext"
)

func classPage(rules *data.Rules, class *data.Class) page {
	heroStats := rules.Hero.BaseStats
	heroStats.Add(&class.Bonus, 1)
	heroStats.Clamp(&rules.Hero.MinStats, &rules.Hero.MaxStats)

	weapon := &rules.AutoWeapons[class.Weapon.ID]
	loadout := []note{itemNote(&weapon.Entry, "First weapon")}
	for _, ref := range class.Abilities {
		ability := &rules.AutoWeapons[ref.ID]
		loadout = append(loadout, itemNote(&ability.Entry, describeAbilityTiming(ability)))
	}
	if _, into := rules.EvolutionOf(class.Weapon.ID); into != nil {
		loadout = append(loadout, itemNote(&into.Entry, weapon.Name+" + "+rules.Passives[into.EvolvesWith.ID].Name))
	}
	var traits []note
	for _, change := range ruletext.Changes(class.Bonus.Changes()) {
		traits = append(traits, note{title: change})
	}
	return page{
		Entry: &class.Entry, subtitle: "Class.", ink: canvas.Info,
		thumbnail: canvas.SpriteOptions{Name: "face/" + class.Look, Zoom: 2},
		preview:   preview{sprite: "hero/" + class.Look, maxZoom: 2, portrait: "portrait/" + class.Look},
		stats: []stat{
			{"Health", formatTenths(heroStats.MaxHP.Mul(heroStats.MaxHPFactor))}, {"Might", formatPercent(heroStats.Might)},
			{"Speed", formatTenths(heroStats.Speed.Mul(heroStats.SpeedFactor))}, {"Armor", formatTenths(heroStats.Armor)},
			{"Area", formatPercent(heroStats.Area)}, {"Cooldown", formatPercent(heroStats.Cooldown)},
			{"Duration", formatPercent(heroStats.Duration)}, {"Pickup range", formatTenths(heroStats.PickupRange)},
		},
		sections: nonEmptySections(section{"Weapon and abilities", 5, loadout}, section{"Traits", 2, traits}),
	}
}

func describeAbilityTiming(ability *data.AutoWeapon) string {
	details := "From the start"
	if ability.UnlockLevel > 1 {
		details = fmt.Sprintf("From level %d", ability.UnlockLevel)
	}
	if ability.Cooldown > 0 {
		details += ", every " + formatSeconds(ability.Cooldown)
	}
	return details
}
