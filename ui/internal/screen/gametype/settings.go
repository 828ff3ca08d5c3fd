package gametype

import (
	"cmp"
	"fmt"
	"slices"

	"altair/data"
	"altair/game/world"
)

// SortedModes is the game types in the order in which they are offered.
func SortedModes(rules *data.Rules) (ids []data.ModeID) {
	for id := range len(rules.Modes) {
		ids = append(ids, data.ModeID(id))
	}
	slices.SortStableFunc(ids, func(a, b data.ModeID) int { return cmp.Compare(rules.Modes[a].SortOrder, rules.Modes[b].SortOrder) })
	return ids
}

// switchMode is a lobby's settings for another game type. A setting that the leader had left at the old
// type's default takes the new type's, and one that they chose stays.
func switchMode(rules *data.Rules, s world.Settings, id data.ModeID, playerCount int32) (world.Settings, error) {
	mode, oldDefaults, newDefaults := &rules.Modes[id], world.DefaultSettings(rules, s.Mode), world.DefaultSettings(rules, id)
	if playerCount > int32(mode.MaxPlayers) {
		return s, fmt.Errorf("%s is for at most %d players, and %d are here", mode.Name, mode.MaxPlayers, playerCount)
	}
	if s.Mode != id {
		s.Map, s.StartAt = newDefaults.Map, 0
	}
	if s.MaxPlayers == oldDefaults.MaxPlayers {
		s.MaxPlayers = newDefaults.MaxPlayers
	}
	if s.DropIn == oldDefaults.DropIn {
		s.DropIn = newDefaults.DropIn
	}
	s.Mode, s.MatchRules, s.Title = id, newDefaults.MatchRules, world.Name{}
	s.MaxPlayers = min(max(s.MaxPlayers, mode.MinPlayers), mode.MaxPlayers)
	s.AutoStartPlayers = min(s.AutoStartPlayers, s.MaxPlayers)
	s.DoubleTime = s.DoubleTime && mode.Goal == data.Survive // the lobby would no longer show it
	return s, nil
}

// DisplayName is what the settings' game type is called, which may be a name that the leader gave it.
func DisplayName(rules *data.Rules, s *world.Settings) string {
	return cmp.Or(s.Title.String(), rules.Modes[s.Mode].Name)
}

// DescribePlayers says how many play a game type, and on which sides.
func DescribePlayers(mode *data.Mode) string {
	count := fmt.Sprintf("%d to %d", mode.MinPlayers, mode.MaxPlayers)
	switch {
	case mode.IsFreeForAll():
		return count + ", free for all"
	case mode.HasOpponents():
		return fmt.Sprintf("%s, in %d teams", count, mode.Teams)
	}
	return count + ", together"
}

// NoCoinsReason says why a run with these settings earns no coins, and is empty if it does.
func NoCoinsReason(rules *data.Rules, edited bool, s *world.Settings) string {
	switch mode := &rules.Modes[s.Mode]; {
	case edited:
		return "The rules are edited, so no coins are earned."
	case !mode.PaysCoins:
		return "This game type pays no coins."
	case s.IsPractice():
		return "This is practice, so no coins are earned."
	case s.MatchRules != mode.MatchRules:
		return "The terms are changed, so no coins are earned."
	}
	return ""
}
