package hud

import (
	"testing"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/hud/scoreboard"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

func TestOwnRankIsShownBesideTheTopTeams(t *testing.T) {
	f := newFixtureFor(t, "slayer", 6)
	for id, score := range []int32{-1, 4, 9, 4, 2, 1} {
		f.world.Run.Scores[f.world.Seats[id].Team] = score
	}
	tiles := scoreTiles(f.context())
	if tiles[0].labels[0] != i18n.T("match.own_rank", scoreboard.Ordinal(6)) ||
		tiles[1].labels[0] != f.context().seatName(2) || tiles[1].value != 9 {
		t.Errorf("the scores are %+v", tiles)
	}
	for i, want := range [maxTopTeams]int{1, 2, 2, 6} {
		if got := topTeams(f.context())[i].Rank; got != want {
			t.Errorf("line %d has rank %d, want %d", i, got, want)
		}
	}
}

func TestRedKeepsTheLeftWhenBlueLeads(t *testing.T) {
	f := newFixtureFor(t, "team-slayer", 2)
	f.world.Run.Scores[1] = 5
	tiles := scoreTiles(f.context())
	if tiles[0].labels[0] != i18n.T("match.own_team", widget.TeamName(0)) || tiles[1].labels[0] != i18n.T("team.blue") || tiles[1].value != 5 {
		t.Errorf("the scores are %+v", tiles)
	}
}

func TestDeathTextNamesTheKiller(t *testing.T) {
	f := newFixtureFor(t, "team-slayer", 3)
	w, name := f.world, f.context().seatName
	w.Seats[0].Team, w.Seats[1].Team, w.Seats[2].Team = 0, 1, 0
	for killer, want := range map[world.SeatID]struct {
		text  string
		label msg.ID
	}{
		0: {i18n.T("match.killed_self"), "match.self_kill"},
		1: {i18n.T("match.killed_by", name(1)), ""},
		2: {i18n.T("match.betrayed_by", name(2)), "match.betrayed"},
	} {
		w.Heroes[0].Killer = killer
		f.emit(world.EventKey{Kind: world.HeroKilled, Other: killer})
		before, name, after := elementOf[*deathPanel](f).causeOfDeath(f.context())
		if label := elementOf[*killFeed](f).recent[0].friendlyFireLabel(w); before+name+after != want.text || label != want.label {
			t.Errorf("got %q and %q, want %+v", before+name+after, label, want)
		}
	}
}

func TestAnnouncerCountsDownWarmUpAndWaveBreak(t *testing.T) {
	w := newFixtureFor(t, "arena", 1).world
	var a announcer
	w.Run.WarmUpTimer = 2*fixed.Second + 1
	if got, _ := a.current(w, 0); i18n.Text(got.title) != i18n.T("match.starts_in", 3) {
		t.Errorf("got %+v", got)
	}
	w.Run.WarmUpTimer, w.Run.Wave = 0, world.Wave{Number: 2, BreakTimer: 4 * fixed.Second}
	got, _ := a.current(w, 0)
	if i18n.Text(got.title) != i18n.T("match.wave_cleared", 2) || i18n.Text(got.detail) != i18n.T("match.next_wave_in", 4) {
		t.Errorf("got %+v", got)
	}
}
