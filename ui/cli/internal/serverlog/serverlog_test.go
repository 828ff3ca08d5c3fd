package serverlog

import (
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"testing"

	"altair/game/world"
)

func TestEachChangeIsLoggedOnce(t *testing.T) {
	ann := map[world.Key]world.Name{{1}: {'A'}}
	var log strings.Builder
	var previous State
	for _, state := range []State{
		{}, {players: ann}, {players: ann, run: runID{1, 1}}, {players: ann, run: runID{1, 1}}, {players: ann, run: runID{1, 2}},
		{}, {players: ann, run: runID{1, 2}, playerHosts: true}, {players: ann, run: runID{1, 2}},
	} {
		state.LogChanges(slog.New(slog.NewTextHandler(&log, nil)), previous)
		previous = state
	}
	var told []string
	for _, match := range regexp.MustCompile(`msg="(.*?)"`).FindAllStringSubmatch(log.String(), -1) {
		told = append(told, match[1])
	}
	want := []string{
		"player joined", "run began", "run ended", "run began", "run ended", "player left",
		"rejoined a session that a player hosts", "player joined", "run began", "hosting again",
	}
	if !slices.Equal(told, want) {
		t.Errorf("told %q, want %q", told, want)
	}
}
