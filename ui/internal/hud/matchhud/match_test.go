package matchhud

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/internal/hudtest"
)

func newMatch(t *testing.T, gameType string, players int) Match {
	t.Helper()
	return Match{World: hudtest.NewWorld(t, gameType, players)}
}

func TestOwnRankIsShownBesideTheTopTeams(t *testing.T) {
	m := newMatch(t, "slayer", 6)
	for id, score := range []int32{-1, 4, 9, 4, 2, 1} {
		m.Run.Scores[m.Seats[id].Team] = score
	}
	scores := m.scoreBoxes(&canvas.Canvas{})
	if scores[0].label != "You: 6th" || scores[1].label != "Bot 3" || scores[1].value != 9 {
		t.Errorf("the gauges are %+v", scores)
	}
	for i, want := range [maxTopTeams]int{1, 2, 2, 6} {
		if got := m.topTeams()[i].Rank; got != want {
			t.Errorf("line %d has place %d, want %d", i, got, want)
		}
	}
}

func TestRedKeepsTheLeftWhenBlueLeads(t *testing.T) {
	m := newMatch(t, "team-slayer", 2)
	m.Run.Scores[1] = 5
	if scores := m.scoreBoxes(&canvas.Canvas{}); scores[0].label != "Red: you" || scores[1].label != "Blue" || scores[1].value != 5 {
		t.Errorf("the gauges are %+v", scores)
	}
}

func TestDeathTextNamesTheKiller(t *testing.T) {
	m := newMatch(t, "team-slayer", 3)
	m.Seats[0].Team, m.Seats[1].Team, m.Seats[2].Team = 0, 1, 0
	for killer, want := range [][2]string{{"You killed yourself", "self-kill"}, {"Killed by ", ""}, {"Betrayed by ", "betrayed"}} {
		var kills KillFeed
		m.Heroes[0].Killer = world.SeatID(killer)
		kills.HandleEvent(m, &world.Event{EventKey: world.EventKey{Kind: world.HeroKilled, Other: world.SeatID(killer)}}, 0)
		if text, _ := kills.deathText(m); [2]string{text, kills.recent[0].friendlyFireLabel(m.World)} != want {
			t.Errorf("got %q and %q, want %q", text, kills.recent[0].friendlyFireLabel(m.World), want)
		}
	}
}

func TestAnnouncerCountsDownWarmUpAndWaveBreak(t *testing.T) {
	m := newMatch(t, "arena", 1)
	var herald Announcer
	m.Run.WarmUpTimer = 2*fixed.Second + 1
	if got, _ := herald.current(m, 0); got.title != "STARTS IN 3" {
		t.Errorf("got %+v", got)
	}
	m.Run.WarmUpTimer, m.Run.Wave = 0, world.Wave{Number: 2, BreakTimer: 4 * fixed.Second}
	if got, _ := herald.current(m, 0); got.title != "WAVE 2 CLEARED" || got.detail != "The next comes in 4s." {
		t.Errorf("got %+v", got)
	}
}
