package gametype

import (
	"cmp"
	"fmt"
	"slices"

	"altair/data"
	"altair/game/world"
)

// Ranked is the game types in the order in which they are offered.
func Ranked(rules *data.Rules) (ids []data.ModeID) {
	for id := range len(rules.Modes) {
		ids = append(ids, data.ModeID(id))
	}
	slices.SortStableFunc(ids, func(a, b data.ModeID) int { return cmp.Compare(rules.Modes[a].Rank, rules.Modes[b].Rank) })
	return ids
}

// switched is a lobby's settings for another game type. A setting that the leader had left at the old
// type's default takes the new type's, and one that they chose stays.
func switched(rules *data.Rules, s world.Settings, id data.ModeID, seated int32) (world.Settings, error) {
	mode, was, usual := &rules.Modes[id], world.DefaultSettings(rules, s.Mode), world.DefaultSettings(rules, id)
	if seated > int32(mode.MaxPlayers) {
		return s, fmt.Errorf("%s is for at most %d players, and %d are here", mode.Name, mode.MaxPlayers, seated)
	}
	if s.Mode != id {
		s.Map, s.StartAt = usual.Map, 0
	}
	if s.MaxPlayers == was.MaxPlayers {
		s.MaxPlayers = usual.MaxPlayers
	}
	if s.DropIn == was.DropIn {
		s.DropIn = usual.DropIn
	}
	s.Mode, s.Terms, s.Title = id, usual.Terms, world.Name{}
	s.MaxPlayers = min(max(s.MaxPlayers, mode.MinPlayers), mode.MaxPlayers)
	s.StartWith = min(s.StartWith, s.MaxPlayers)
	s.DoubleTime = s.DoubleTime && !mode.IsContest() // the lobby would no longer show it
	return s, nil
}

// Name is what the settings' game type is called, which may be a name that the leader gave it.
func Name(rules *data.Rules, s *world.Settings) string {
	return cmp.Or(s.Title.String(), rules.Modes[s.Mode].Name)
}

// Players says how many play a game type, and on which sides.
func Players(mode *data.Mode) string {
	count := fmt.Sprintf("%d to %d", mode.MinPlayers, mode.MaxPlayers)
	switch {
	case mode.FreeForAll():
		return count + ", free for all"
	case mode.Versus():
		return fmt.Sprintf("%s, in %d teams", count, mode.Teams)
	}
	return count + ", together"
}

// WhyUnpaid says why a run with these settings earns no coins, and is empty if it does.
func WhyUnpaid(rules *data.Rules, edited bool, s *world.Settings) string {
	switch mode := &rules.Modes[s.Mode]; {
	case edited:
		return "The rules are edited, so no coins are earned."
	case !mode.PaysCoins:
		return "This game type pays no coins."
	case s.IsPractice():
		return "This is practice, so no coins are earned."
	case s.Terms != mode.Terms:
		return "The terms are changed, so no coins are earned."
	}
	return ""
}
