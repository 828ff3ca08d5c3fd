package lobbyoption

import (
	"slices"
	"testing"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/i18n"
)

func newLobby(mode data.ModeID) *Lobby {
	rules := data.BuiltIn()
	return &Lobby{Rules: rules, Settings: world.DefaultSettings(rules, mode), Online: true, Players: 1, Tiers: 3}
}

func TestEveryOptionStepsThroughValidValuesAndBack(t *testing.T) {
	for mode := range data.ModeID(len(data.BuiltIn().Modes)) {
		for _, option := range newLobby(mode).Options(InLobby | InMatchRules) {
			l, seen := newLobby(mode), map[world.Settings]int{}
			for _, step := range slices.Concat(slices.Repeat([]int{1}, 20), slices.Repeat([]int{-1}, 20), slices.Repeat([]int{1}, 20)) {
				if option.Step(l, step); l.Settings.Check(l.Rules) != nil || hasRespawnDelay(l) && l.Settings.Respawn.Delay == 0 {
					t.Errorf("%s in %s led to %+v", option.Key, l.Mode().Key, l.Settings)
				}
				seen[l.Settings]++
			}
			if len(seen) < 2 || seen[newLobby(mode).Settings] == 0 {
				t.Errorf("%s in %s has %d values, or never returns to its default", option.Key, l.Mode().Key, len(seen))
			}
		}
	}
}

func TestOptionsWithAnOrderStopAtTheirEnds(t *testing.T) {
	l := newLobby(0)
	stepAll := func(step int) {
		for _, option := range slices.Repeat(l.Options(InLobby), 10) {
			option.Step(l, step)
		}
	}
	if stepAll(1); l.Settings.MaxPlayers != 8 || l.Settings.Visibility != world.Private || l.Settings.DropIn != world.DropInAnyTime {
		t.Errorf("the top is %+v", l.Settings)
	}
	if stepAll(-1); l.Settings.MaxPlayers != 2 || l.Settings.Tier != 0 || l.Settings.DropIn != world.DropInNever {
		t.Errorf("the bottom is %+v", l.Settings)
	}
}

func TestEveryOptionHasItsText(t *testing.T) {
	for _, option := range table {
		hasHelp := option.Help(newLobby(0)) != string(option.Label())+"_help"
		if i18n.T(option.Label()) == string(option.Label()) || !hasHelp && option.group != InPractice {
			t.Errorf("%s lacks a label or help", option.Key)
		}
	}
}

func TestRangesFollowTheLobby(t *testing.T) {
	l := newLobby(0)
	if Tier.Step(l, 5); l.Settings.Tier != 2 {
		t.Errorf("the hardest of 3 tiers is %d", l.Settings.Tier)
	}
	if l.Players = 3; !slices.Equal(playerLimits(l), []uint8{3, 4, 5, 6, 7, 8}) {
		t.Errorf("three players may set the limits %v", playerLimits(l))
	}
	if l.Online = false; slices.Contains(l.Options(InLobby), Visibility) {
		t.Error("an offline lobby offers a visibility")
	}
}
