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
	return Match{World: hudtest.World(t, gameType, players)}
}

func TestOwnPlaceIsShownBesideTheLeaders(t *testing.T) {
	m := newMatch(t, "slayer", 6)
	for id, score := range []int32{-1, 4, 9, 4, 2, 1} {
		m.Run.Scores[m.Seats[id].Team] = score
	}
	gauges := m.gauges(&canvas.Canvas{})
	if gauges[0].label != "You: 6th" || gauges[1].label != "Bot 3" || gauges[1].figure != 9 {
		t.Errorf("the gauges are %+v", gauges)
	}
	for i, want := range [mostLeaders]int{1, 2, 2, 6} {
		if got := m.leaders()[i].Place; got != want {
			t.Errorf("line %d has place %d, want %d", i, got, want)
		}
	}
}

func TestRedKeepsTheLeftWhenBlueLeads(t *testing.T) {
	m := newMatch(t, "team-slayer", 2)
	m.Run.Scores[1] = 5
	if gauges := m.gauges(&canvas.Canvas{}); gauges[0].label != "Red: you" || gauges[1].label != "Blue" || gauges[1].figure != 5 {
		t.Errorf("the gauges are %+v", gauges)
	}
}

func TestADeathIsNamedForWhoDealtIt(t *testing.T) {
	m := newMatch(t, "team-slayer", 3)
	m.Seats[0].Team, m.Seats[1].Team, m.Seats[2].Team = 0, 1, 0
	for killer, want := range [][2]string{{"You killed yourself", "self-kill"}, {"Killed by ", ""}, {"Betrayed by ", "betrayed"}} {
		var kills Kills
		m.Heroes[0].Killer = world.SeatID(killer)
		kills.Hear(m, &world.Event{EventKey: world.EventKey{Kind: world.HeroSlain, Other: world.SeatID(killer)}}, 0)
		if words, _ := kills.cause(m); [2]string{words, kills.recent[0].remark(m.World)} != want {
			t.Errorf("got %q and %q, want %q", words, kills.recent[0].remark(m.World), want)
		}
	}
}

func TestHeraldCountsDownTheWarmUpAndTheRest(t *testing.T) {
	m := newMatch(t, "arena", 1)
	var herald Herald
	m.Run.WarmUpLeft = 2*fixed.Second + 1
	if got, _ := herald.current(m, 0); got.title != "STARTS IN 3" {
		t.Errorf("got %+v", got)
	}
	m.Run.WarmUpLeft, m.Run.Wave = 0, world.Wave{Number: 2, RestLeft: 4 * fixed.Second}
	if got, _ := herald.current(m, 0); got.title != "WAVE 2 CLEARED" || got.detail != "The next comes in 4s." {
		t.Errorf("got %+v", got)
	}
}
