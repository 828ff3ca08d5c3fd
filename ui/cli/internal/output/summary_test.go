package output

import (
	"strings"
	"testing"
)

func TestSummaryCountsVictoriesAmongClearsAndNamesEvolutions(t *testing.T) {
	players, damage := []RunPlayer{{Player: Player{Level: 1}}}, map[string]int64{"garlic": 100}
	text := Summary{
		{Outcome: "victory", Players: players, Damage: damage, Evolved: map[string]string{"garlic": "soul-eater"}},
		{Outcome: "cleared", Players: players, Damage: damage},
		{Outcome: "wiped", Players: players, Damage: damage},
	}.Text()
	for _, part := range []string{"Cleared 2 of 3 (66%)", "Victories 1 of 3 (33%)", "garlic 100 100.0% soul-eater in 1 of 3 runs"} {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}
