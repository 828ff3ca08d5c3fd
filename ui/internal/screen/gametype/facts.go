package gametype

import (
	"cmp"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/words"
)

// Fact is a term as it stands.
type Fact struct {
	Label, Value string
	Changed      bool // from the game type's own
}

// Facts is the terms that are worth a reader's time: those that are changed, and those that do something.
func Facts(mode *data.Mode, t *data.Terms) (facts []Fact) {
	for _, line := range termsOf(mode, t) {
		fact := Fact{line.label, line.value(t), line.value(t) != line.value(&mode.Terms)}
		if fact.Changed || line.value(t) != line.value(&idle) {
			facts = append(facts, fact)
		}
	}
	return facts
}

// Changes tells, in a short sentence, how terms differ from the game type's own.
func Changes(mode *data.Mode, t *data.Terms) string {
	const mostTold = 2
	var changes []string
	for _, fact := range Facts(mode, t) {
		if fact.Changed {
			changes = append(changes, strings.ToLower(fact.Label+" "+fact.Value))
		}
	}
	if untold := len(changes) - mostTold; untold > 0 {
		changes = append(changes[:mostTold], words.AndMore(untold))
	}
	return words.Sentence(cmp.Or(strings.Join(changes, ", "), "changed terms"))
}

// idle is terms that bend nothing.
var idle = data.Terms{Modifiers: data.Modifiers{Damage: fixed.One, Speed: fixed.One, HP: fixed.One, Cooldowns: fixed.One}}
