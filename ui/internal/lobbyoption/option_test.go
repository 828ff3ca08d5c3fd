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

func TestEveryOptionCyclesThroughValidValues(t *testing.T) {
	for mode := range data.ModeID(len(data.BuiltIn().Modes)) {
		for _, option := range newLobby(mode).Options(InLobby | InMatchRules) {
			l, start, steps := newLobby(mode), newLobby(mode).Settings, 0
			for ; steps == 0 || l.Settings != start && steps < 20; steps++ {
				if option.Step(l, 1); l.Settings.Check(l.Rules) != nil || hasRespawnDelay(l) && l.Settings.Respawn.Delay == 0 {
					t.Errorf("%s in %s led to %+v", option.Key, l.Mode().Key, l.Settings)
				}
			}
			if steps < 2 || l.Settings != start {
				t.Errorf("%s in %s ends at %+v after %d steps", option.Key, l.Mode().Key, l.Settings, steps)
			}
		}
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
	if Tier.Step(l, -1); l.Settings.Tier != 2 {
		t.Errorf("the hardest of 3 tiers is %d", l.Settings.Tier)
	}
	if l.Players = 3; !slices.Equal(playerLimits(l), []uint8{3, 4}) {
		t.Errorf("three players may set the limits %v", playerLimits(l))
	}
	if l.Online = false; slices.Contains(l.Options(InLobby), Visibility) {
		t.Error("an offline lobby offers a visibility")
	}
}
