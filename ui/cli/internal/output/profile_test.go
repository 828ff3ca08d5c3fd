package output

import (
	"fmt"
	"regexp"
	"testing"

	"altair/data"
	"altair/game/history"
	"altair/game/profile"
	"altair/ui/internal/save/historystore"
)

func TestAProfileSaysHowANightEndedAndCountsALargeParty(t *testing.T) {
	run := history.Run{ID: "1", Outcome: history.Wiped, EndCause: history.Idled, Seconds: 60}
	for i := range 12 {
		name := fmt.Sprint("P", i)
		run.Players = append(run.Players, history.PlayerResult{Player: history.PlayerID(name), Name: name, IsLocal: i == 0})
	}
	nights := []history.Night{{Runs: []history.Run{run}}}
	text := NewProfile(data.BuiltIn(), "P0", &profile.Progress{}, &historystore.Summary{Nights: nights, Friends: history.Friends(nights)}, nil).Text()
	for _, want := range []string{`1:00, idled`, `P7, and 4 more\n`, `Runs +Clears +Longest`, `P1 +1 +1 +0 +-\n`} {
		if !regexp.MustCompile(want).MatchString(text) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}
