package nightrecap

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"altair/data/msg"
	"altair/game/history"
	"altair/ui/internal/action"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/save/historystore"
)

// mixedNight is a practice run of Survival that was cleared, and a saved type of Crystal in which everyone idled out.
func mixedNight() history.Night {
	ann, bo := history.PlayerResult{Player: "a", Name: "Ann", IsLocal: true}, history.PlayerResult{Player: "b", Name: "Bo", Seat: 1}
	survival := history.Run{ID: "1", Mode: "survival", Outcome: history.Cleared, Seconds: 1200, Skipped: 600, Players: []history.PlayerResult{ann, bo}}
	crystal := history.Run{
		ID: "2", Mode: "crystal", Title: "Glass Cannons", Kind: history.Siege, Outcome: history.Wiped, EndCause: history.Idled, Seconds: 120,
		Players: []history.PlayerResult{ann, bo},
	}
	first, second := &survival.Players[1], &crystal.Players[1]
	first.Healing, first.Downs, first.Kills, first.Rescues, first.AliveSeconds = 528, 2, 400, 1, 600
	second.Healing, second.Downs, second.Kills, second.Rescues, second.AliveSeconds = 10, 5, 31, 12, 120
	return history.Night{Runs: []history.Run{survival, crystal}}
}

func expectTexts(t *testing.T, drawn []string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !slices.ContainsFunc(drawn, func(text string) bool { return strings.Contains(text, want) }) {
			t.Errorf("%q is not among %q", want, drawn)
		}
	}
}

func TestTheColumnsOfAMixedNightCountEveryRun(t *testing.T) {
	n := mixedNight()
	bo, got := n.Totals()[0], map[string]int64{}
	for id, column := range map[string]statColumn{"healed": healedColumn, "deaths": deathsColumn, "slain": slainColumn, "wins": winsColumn} {
		got[id] = column.value(&bo)
	}
	if want := "map[deaths:7 healed:538 slain:431 wins:1]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheRecapAndTheHistorySayWhatWasPlayed(t *testing.T) {
	f, n := newTestFactory(t), mixedNight()
	recap := menutest.DrawnText(f.Canvas, layOut(f.newRecap(msg.New(FinalTitle), n)).Draw)
	expectTexts(t, recap, "Glass Cannons", "Idled out", "1 clear  ·  12 min", "12 min alive", "in Survival")

	pages, row := f.buildPages(&historystore.Summary{Nights: []history.Night{n}, Friends: history.Friends([]history.Night{n})}), f.PageBounds()
	expectTexts(t, menutest.DrawnText(f.Canvas, func() { pages[0].drawRow(row, 0) }), "Glass Cannons", "12 min")
	expectTexts(t, menutest.DrawnText(f.Canvas, func() { pages[2].drawRow(row, 0) }), "431", "13", "12 min")
}

func TestEveryPlayerOfACrowdedNightCanBeSeen(t *testing.T) {
	f := newTestFactory(t)
	n := realisticNight(f.Rules, 8, 4, runKinds...)
	var names []string
	for r := range n.Runs {
		for p := 1; p < 8; p++ {
			name := fmt.Sprintf("Guest %d-%d", r, p)
			n.Runs[r].Players[p].Player, n.Runs[r].Players[p].Name, names = history.PlayerID(name), name, append(names, name)
		}
	}
	s := layOut(f.newRecap(msg.New(FinalTitle), n))
	var drawn []string
	for range 7 { // more than once round
		menutest.CheckText(t, f.Canvas, s.Draw)
		drawn = append(drawn, menutest.DrawnText(f.Canvas, s.Draw)...)
		menutest.Press(s, action.PreviousTab)
	}
	expectTexts(t, drawn, names...)
	page := f.nightsPage(&historystore.Summary{Nights: []history.Night{n}})
	expectTexts(t, menutest.DrawnText(f.Canvas, func() { page.drawRow(f.PageBounds(), 0) }), " more")
}
