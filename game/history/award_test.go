package history

import (
	"slices"
	"testing"
)

// listAwards gives each award as its title's ID, its winner, and its description's ID and arguments.
func listAwards(n Night) (list []string) {
	for _, award := range n.Awards() {
		list = append(list, string(award.Title)+" "+award.Winner.Name+" "+award.Description.Error())
	}
	return list
}

func TestAwardsGoOnlyToThoseWhoDeserveThem(t *testing.T) {
	for name, c := range map[string]struct {
		players []PlayerResult
		want    []string
	}{
		"a quiet night": {players: []PlayerResult{
			localPlayer(PlayerResult{Damage: 900, Downs: 1, ClosestCall: 500}), namedPlayer("Bo", PlayerResult{Healing: 20}),
		}},
		"a tie": {players: []PlayerResult{
			localPlayer(PlayerResult{Downs: 3, AliveSeconds: 400}), namedPlayer("Bo", PlayerResult{Downs: 3, AliveSeconds: 420}),
		}},
		"only bots to beat": {players: []PlayerResult{
			localPlayer(PlayerResult{Damage: 5000}), namedPlayer("Bot", PlayerResult{Bot: true, Rescues: 9, ClosestCall: 999}),
		}},
		"alone": {
			players: []PlayerResult{localPlayer(PlayerResult{Damage: 5000, Downs: 4, ClosestCall: 997})},
			want:    []string{"award.closest_call Me award.closest_call_text(1 1)"},
		},
		"every Survival award": {
			players: []PlayerResult{
				localPlayer(PlayerResult{Damage: 30000, Downs: 2, AliveSeconds: 400, Coins: 60}),
				namedPlayer("Bo", PlayerResult{Damage: 10000, Rescues: 2, Healing: 120, ClosestCall: 880, AliveSeconds: 475, Coins: 20}),
				namedPlayer("Bot", PlayerResult{Bot: true, Damage: 99999}),
			},
			want: []string{
				"award.guardian Bo award.guardian_rescued(2 120)",
				"award.wrecker Me award.wrecker_text(30000 75)",
				"award.closest_call Bo award.closest_call_text(12 1)",
				"award.grave_tester Me award.grave_tester_text(2)",
				"award.die_hard Bo award.die_hard_text(1:15)",
				"award.magpie Me award.magpie_text(60 75)",
			},
		},
	} {
		if got := listAwards(nightOf(runOf("a", 0, c.players...))); !slices.Equal(got, c.want) {
			t.Errorf("%s gave %q, want %q", name, got, c.want)
		}
	}
}
