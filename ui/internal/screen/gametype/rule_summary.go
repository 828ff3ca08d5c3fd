package gametype

import (
	"cmp"
	"strings"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/words"
)

// RuleSummary is a term as it stands.
type RuleSummary struct {
	Label, Value string
	Changed      bool // from the game type's own
}

// SummarizeRules is the terms that are worth a reader's time: those that are changed, and those that do something.
func SummarizeRules(mode *data.Mode, t *data.MatchRules) (summaries []RuleSummary) {
	for _, opt := range applicableOptions(mode, t) {
		summary := RuleSummary{opt.label, opt.format(t), opt.format(t) != opt.format(&mode.MatchRules)}
		if summary.Changed || opt.format(t) != opt.format(&neutralRules) {
			summaries = append(summaries, summary)
		}
	}
	return summaries
}

// DescribeChanges tells, in a short sentence, how terms differ from the game type's own.
func DescribeChanges(mode *data.Mode, t *data.MatchRules) string {
	const maxListed = 2
	var changes []string
	for _, summary := range SummarizeRules(mode, t) {
		if summary.Changed {
			changes = append(changes, strings.ToLower(summary.Label+" "+summary.Value))
		}
	}
	if unlisted := len(changes) - maxListed; unlisted > 0 {
		changes = append(changes[:maxListed], words.AndMore(unlisted))
	}
	return words.AsSentence(cmp.Or(strings.Join(changes, ", "), "changed terms"))
}

// neutralRules is terms that bend nothing.
var neutralRules = data.MatchRules{Modifiers: data.Modifiers{Damage: fixed.One, Speed: fixed.One, HP: fixed.One, Cooldowns: fixed.One}}
