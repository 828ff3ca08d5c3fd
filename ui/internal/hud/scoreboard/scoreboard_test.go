package scoreboard

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/hud/internal/hudtest"
)

func TestLeadingTeamAndItsBestPlayerComeFirst(t *testing.T) {
	w := hudtest.NewWorld(t, "team-slayer", 4)
	w.Run.WarmUpTimer = 0
	w.AddScore(&w.Heroes[3], 2)
	if blue := RankTeams(w)[0]; blue.ID != 1 || blue.Score != 2 || !slices.Equal(blue.Seats, []world.SeatID{3, 1}) {
		t.Errorf("the first team is %+v", blue)
	}
}

func TestColumnsOmitStatsThatTheGameTypeLacks(t *testing.T) {
	for gameType, want := range map[string]string{
		"arena": "score kills deaths orbs", "crystal": "score kills deaths",
		"slayer": "score kills deaths assists", "team-slayer": "score kills deaths assists betrayals",
	} {
		var titles []string
		for _, column := range columnsFor(hudtest.NewWorld(t, gameType, 2)) {
			titles = append(titles, strings.TrimPrefix(string(column.title), "match."))
		}
		if got := strings.Join(titles, " "); got != want {
			t.Errorf("%s has %q, want %q", gameType, got, want)
		}
	}
}

func TestEveryRankHasAnOrdinal(t *testing.T) {
	for rank := 1; rank <= data.MaxSeats; rank++ {
		if !strings.HasPrefix(Ordinal(rank), strconv.Itoa(rank)) {
			t.Errorf("rank %d is %q", rank, Ordinal(rank))
		}
	}
}
