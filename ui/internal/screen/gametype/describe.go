package gametype

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/i18n"
	"altair/ui/internal/lobbyoption"
)

// SortedModes is the game types in the order in which they are offered.
func SortedModes(rules *data.Rules) (ids []data.ModeID) {
	for id := range len(rules.Modes) {
		ids = append(ids, data.ModeID(id))
	}
	slices.SortStableFunc(ids, func(a, b data.ModeID) int { return cmp.Compare(rules.Modes[a].SortOrder, rules.Modes[b].SortOrder) })
	return ids
}

// DisplayName is the title that the leader saved a game type under, or else the game type's name.
func DisplayName(mode *data.Mode, title world.Name) msg.Message {
	if title != (world.Name{}) {
		return msg.New("common.verbatim", title.String())
	}
	return msg.New("common.verbatim", msg.Content(mode.Name))
}

// DescribePlayers says how many play a game type, and on which sides.
func DescribePlayers(mode *data.Mode) string {
	switch {
	case mode.IsFreeForAll():
		return i18n.T("gametype.free_for_all", mode.MinPlayers, mode.MaxPlayers)
	case mode.HasOpponents():
		return i18n.T("gametype.in_teams", mode.MinPlayers, mode.MaxPlayers, mode.Teams)
	}
	return i18n.T("gametype.together", mode.MinPlayers, mode.MaxPlayers)
}

// NoCoinsReason says why a run with these settings earns no coins. It is empty if the run does.
func NoCoinsReason(rules *data.Rules, edited bool, s *world.Settings) msg.ID {
	switch mode := &rules.Modes[s.Mode]; {
	case edited:
		return "gametype.no_coins_edited"
	case !mode.PaysCoins:
		return "gametype.no_coins_type"
	case s.IsPractice():
		return "gametype.no_coins_practice"
	case s.MatchRules != mode.MatchRules:
		return "gametype.no_coins_changed"
	}
	return ""
}

// RuleSummary is a match rule's current value.
type RuleSummary struct {
	Label   msg.ID
	Value   string
	Changed bool // differs from the game type's default
}

// SummarizeRules lists the match rules that are changed or have an effect.
func SummarizeRules(lobby *lobbyoption.Lobby) (summaries []RuleSummary) {
	neutral, one := *lobby, fixed.One
	neutral.Settings.MatchRules = data.MatchRules{Modifiers: data.Modifiers{Damage: one, Speed: one, HP: one, Cooldowns: one}}
	for _, option := range lobby.Options(lobbyoption.InMatchRules) {
		if value, changed := option.Format(lobby), !option.IsDefault(lobby); changed || value != option.Format(&neutral) {
			summaries = append(summaries, RuleSummary{option.Label(), value, changed})
		}
	}
	return summaries
}

// DescribeChanges says in one short sentence how the match rules differ from the game type's defaults.
func DescribeChanges(lobby *lobbyoption.Lobby) string {
	const maxListed = 2
	var changes []string
	for _, summary := range SummarizeRules(lobby) {
		if summary.Changed {
			changes = append(changes, i18n.T("gametype.change", summary.Label, summary.Value))
		}
	}
	if unlisted := len(changes) - maxListed; unlisted > 0 {
		changes = append(changes[:maxListed], i18n.T("common.and_more", unlisted))
	} else if len(changes) == 0 {
		return i18n.T("gametype.changed")
	}
	return i18n.T("gametype.changes", i18n.List(changes...))
}
