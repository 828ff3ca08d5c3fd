package history

import (
	"slices"
	"testing"
)

func TestAwardsGoOnlyToThoseWhoDeserveThem(t *testing.T) {
	for name, c := range map[string]struct {
		lines []Line
		want  []string
	}{
		"a quiet night": {lines: []Line{me(Line{Damage: 900, Downs: 1, Escape: 500}), called("Bo", Line{Healing: 20})}},
		"a tie":         {lines: []Line{me(Line{Downs: 3, Alive: 400}), called("Bo", Line{Downs: 3, Alive: 420})}},
		"only bots to beat": {
			lines: []Line{me(Line{Damage: 5000}), called("Bot", Line{Bot: true, Rescues: 9, Escape: 999})},
		},
		"alone": {
			lines: []Line{me(Line{Damage: 5000, Downs: 4, Escape: 997})},
			want:  []string{"Closest Call, Me: Was down to 1% HP in run 1, and walked away."},
		},
		"a full story": {
			lines: []Line{
				me(Line{Damage: 30000, Downs: 2, Alive: 400, Coins: 60}),
				called("Bo", Line{Damage: 10000, Rescues: 2, Healing: 120, Escape: 880, Alive: 475, Coins: 20}),
				called("Bot", Line{Bot: true, Damage: 99999}),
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
			got = append(got, award.Title+", "+award.Winner.Name+": "+award.Story)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s gave %q, want %q", name, got, c.want)
		}
	}
}
