package codex

import (
	"fmt"
	"strings"

	"altair/data"
	"altair/ui/internal/canvas"
)

func passivePage(rules *data.Rules, id data.PassiveID) page {
	passive := &rules.Passives[id]
	p := itemPage(&passive.Entry, "Passive item.", canvas.Good)
	var total data.Stats
	var levels, recipes []note
	for i := range passive.Levels {
		total.Add(&passive.Levels[i], 1)
		levels = append(levels, note{title: fmt.Sprintf("Level %d", i+1), aside: strings.Join(passive.Levels[i].Changes(), ", ")})
	}
	for _, change := range total.Changes() {
		amount, stat, _ := strings.Cut(change, " ")
		p.figures = append(p.figures, figure{"Total " + stat, amount})
	}
	for i := range rules.Powers {
		if into := &rules.Powers[i]; into.IsEvolution() && into.With.ID == id {
			recipes = append(recipes, recipeOf(rules, into)[0], itemNote(&into.Entry, "= evolves"))
		}
	}
	p.sections = filled(section{"Levels", 1, levels}, section{"Evolution", 1, recipes})
	return p
}
