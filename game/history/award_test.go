package history

import (
	"slices"
	"testing"
)

func TestAwardsGoOnlyToThoseWhoDeserveThem(t *testing.T) {
	for name, c := range map[string]struct {
		lines []PlayerResult
		want  []string
	}{
		"a quiet night": {lines: []PlayerResult{localPlayer(PlayerResult{Damage: 900, Downs: 1, ClosestCall: 500}), namedPlayer("Bo", PlayerResult{Healing: 20})}},
		"a tie":         {lines: []PlayerResult{localPlayer(PlayerResult{Downs: 3, AliveSeconds: 400}), namedPlayer("Bo", PlayerResult{Downs: 3, AliveSeconds: 420})}},
		"only bots to beat": {
			lines: []PlayerResult{localPlayer(PlayerResult{Damage: 5000}), namedPlayer("Bot", PlayerResult{Bot: true, Rescues: 9, ClosestCall: 999})},
		},
		"alone": {
			lines: []PlayerResult{localPlayer(PlayerResult{Damage: 5000, Downs: 4, ClosestCall: 997})},
			want:  []string{"Closest Call, Me: Was down to 1% HP in run 1, and walked away."},
		},
		"a full story": {
			lines: []PlayerResult{
				localPlayer(PlayerResult{Damage: 30000, Downs: 2, AliveSeconds: 400, Coins: 60}),
				namedPlayer("Bo", PlayerResult{Damage: 10000, Rescues: 2, Healing: 120, ClosestCall: 880, AliveSeconds: 475, Coins: 20}),
				namedPlayer("Bot", PlayerResult{Bot: true, Damage: 99999}),
			},
			want: []string{
				"Guardian, Bo: Pulled a friend off the ground twice, and healed 120 HP.",
				"Wrecker, Me: Dealt the most damage: 30,000, or 75% of it all.",
				"Closest Call, Bo: Was down to 12% HP in run 1, and walked away.",
				"Grave Tester, Me: Went down twice. Somebody has to check the ground.",
				"Die-hard, Bo: Stayed standing for 1:15 longer than anyone else.",
				"Magpie, Me: Went home with 60 coins, 75% of the night's haul.",
			},
		},
	} {
		n := nightOf(runOf("a", 0, c.lines...))
		var got []string
		for _, award := range n.Awards() {
			got = append(got, award.Title+", "+award.Winner.Name+": "+award.Description)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s gave %q, want %q", name, got, c.want)
		}
	}
}
