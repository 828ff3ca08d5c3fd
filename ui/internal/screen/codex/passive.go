package codex

import (
	"fmt"
	"strings"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/ruletext"
)

func passivePage(rules *data.Rules, id data.PassiveID) page {
	passive := &rules.Passives[id]
	p := itemPage(&passive.Entry, "Passive item.", canvas.Good)
	var total data.Stats
	var levels, recipes []note
	for i := range passive.Levels {
		total.Add(&passive.Levels[i], 1)
		levels = append(levels, note{title: fmt.Sprintf("Level %d", i+1), sideText: ruletext.Bonus(&passive.Levels[i])})
	}
	for _, change := range ruletext.Changes(total.Changes()) {
		amount, statName, _ := strings.Cut(change, " ")
		p.stats = append(p.stats, stat{"Total " + statName, amount})
	}
	for i := range rules.AutoWeapons {
		if into := &rules.AutoWeapons[i]; into.IsEvolution() && into.EvolvesWith.ID == id {
			recipes = append(recipes, evolutionRecipe(rules, into)[0], itemNote(&into.Entry, "= evolves"))
		}
	}
	p.sections = nonEmptySections(section{"Levels", 1, levels}, section{"Evolution", 1, recipes})
	return p
}
