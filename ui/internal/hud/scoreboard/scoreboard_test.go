package scoreboard

import (
	"slices"
	"strings"
	"testing"

	"altair/game/world"
	"altair/ui/internal/hud/internal/hudtest"
)

func TestLeadingTeamAndItsBestPlayerComeFirst(t *testing.T) {
	w := hudtest.NewWorld(t, "team-slayer", 4)
	w.Run.WarmUpTimer = 0
	w.AddScore(&w.Heroes[3], 2)
	if blue := RankTeams(w)[0]; blue.Name != "Blue" || blue.Score != 2 || !slices.Equal(blue.Seats, []world.SeatID{3, 1}) {
		t.Errorf("the first side is %+v", blue)
	}
}

func TestColumnsOmitStatsThatTheGameTypeLacks(t *testing.T) {
	for gameType, want := range map[string]string{
		"arena": "Score Kills Deaths Orbs", "crystal": "Score Kills Deaths",
		"slayer": "Score Kills Deaths Assists", "team-slayer": "Score Kills Deaths Assists Betrayals",
	} {
		var titles []string
		for _, column := range columnsFor(hudtest.NewWorld(t, gameType, 2)) {
			titles = append(titles, column.title)
		}
		if got := strings.Join(titles, " "); got != want {
			t.Errorf("%s has %q, want %q", gameType, got, want)
		}
	}
}
