package serverlog

import (
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"testing"

	"altair/game/world"
)

func TestEachChangeIsToldOnce(t *testing.T) {
	ann := map[world.Key]world.Name{{1}: {'A'}}
	var log strings.Builder
	var earlier Page
	for _, page := range []Page{
		{}, {players: ann}, {players: ann, run: run{1, 1}}, {players: ann, run: run{1, 1}}, {players: ann, run: run{1, 2}},
		{}, {players: ann, run: run{1, 2}, lent: true}, {players: ann, run: run{1, 2}},
	} {
		page.Tell(slog.New(slog.NewTextHandler(&log, nil)), earlier)
		earlier = page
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
