package codex

import (
	"fmt"

	"altair/data"
	"altair/ui/internal/canvas"
)

func classPage(rules *data.Rules, class *data.Class) page {
	stats := rules.Hero.Base
	stats.Add(&class.Bonus, 1)
	stats.Limit(&rules.Hero.Least, &rules.Hero.Most)

	weapon := &rules.Powers[class.Weapon.ID]
	kit := []note{itemNote(&weapon.Entry, "First weapon")}
	for _, ref := range class.Abilities {
		ability := &rules.Powers[ref.ID]
		kit = append(kit, itemNote(&ability.Entry, abilityTerms(ability)))
	}
	if _, into := rules.EvolutionOf(class.Weapon.ID); into != nil {
		kit = append(kit, itemNote(&into.Entry, weapon.Name+" + "+rules.Passives[into.With.ID].Name))
	}
	var traits []note
	for _, change := range class.Bonus.Changes() {
		traits = append(traits, note{title: change})
	}
	return page{
		Entry: &class.Entry, kind: "Class.", ink: canvas.Info,
		tile:  canvas.Picture{Name: "face/" + class.Look, Zoom: 2},
		stage: stage{sprite: "hero/" + class.Look, mostZoom: 2, portrait: "portrait/" + class.Look},
		figures: []figure{
			{"Health", tenths(stats.MaxHP.Mul(stats.MaxHPFactor))}, {"Might", percent(stats.Might)},
			{"Speed", tenths(stats.Speed.Mul(stats.SpeedFactor))}, {"Armor", tenths(stats.Armor)},
			{"Area", percent(stats.Area)}, {"Cooldown", percent(stats.Cooldown)},
			{"Duration", percent(stats.Duration)}, {"Pickup range", tenths(stats.PickupRange)},
		},
		sections: filled(section{"Weapon and abilities", 5, kit}, section{"Traits", 2, traits}),
	}
}

func abilityTerms(ability *data.Power) string {
	terms := "From the start"
	if ability.Level > 1 {
		terms = fmt.Sprintf("From level %d", ability.Level)
	}
	if ability.Cooldown > 0 {
		terms += ", every " + seconds(ability.Cooldown)
	}
	return terms
}
