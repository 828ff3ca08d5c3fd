package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// shortMatchFlags is the flag for rules in which a game type ends after two seconds of play.
func shortMatchFlags(t *testing.T, mode string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "modes")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, mode+".toml"), []byte("warm_up = 0\ntime_limit = 2"), 0o600); err != nil {
		t.Fatal(err)
	}
	return " --mode " + mode + " --rules " + filepath.Dir(dir)
}

func TestSimFinishesEachGameTypeWithAFullParty(t *testing.T) {
	for mode, want := range map[string]struct {
		party           int
		fields, summary string
	}{
		"arena":       {4, "", "Median wave"},
		"crystal":     {4, "", "Median wave"},
		"slayer":      {8, " team", "Team 8 wins"},
		"team-slayer": {8, " team", "Team 2 wins"},
	} {
		flags := shortMatchFlags(t, mode)
		run := mustSucceed(t, "sim --json"+flags).lastLine(t, "run")
		run.want(t, "outcome", `"finished"`, "clock_s", "2")
		players := run.list(t, "players")
		players[0].wantFields(t, runPlayerFields+want.fields+" score kills deaths assists betrayals")
		players[0].want(t, "levels_at_s", "[]", "evolutions_at_s", "[]")
		if text := mustSucceed(t, "sim"+flags).stdout; len(players) != want.party || !strings.Contains(text, want.summary) {
			t.Errorf("%s has a party of %d, and the summary:\n%s", mode, len(players), text)
		}
	}
}

func TestFlagsThatDoNotSuitAGameTypeAreRefused(t *testing.T) {
	for line, want := range map[string]string{
		"sim --mode slayer --map moor":    "Slayer needs walls and starts, which The Endless Moor does not have",
		"sim --map crypt":                 "Survival needs open land",
		"sim --mode arena --at 1:00":      "--at does not work with Arena",
		"sim --mode slayer --tier 1":      "--tier does not work with Slayer",
		"sim --mode arena --boss-revives": "--boss-revives does not work with Arena",
		"sim --mode slayer --players 1":   "--players must be from 2 to 8",
	} {
		var stdout, stderr strings.Builder
		if status := Main(t.Context(), strings.Fields(line), &stdout, &stderr); status != 2 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: status %d and %q, want 2 and %q", line, status, stderr.String(), want)
		}
	}
}
