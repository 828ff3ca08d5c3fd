package history

import (
	"slices"
	"testing"

	"altair/data"
	"altair/game/world"
)

// duel has the player on Red in seat 0, and Bo on Blue in seat 1.
func duel(id string, own, theirs int32) Run {
	run := runOf(id, 0,
		me(Line{Won: own > theirs, Kills: own, Downs: theirs, Damage: 5000, Slew: []int32{0, own}}),
		called("Bo", Line{Seat: 1, Team: 1, Won: theirs > own, Kills: theirs, Downs: own, Slew: []int32{theirs}}))
	run.Kind, run.Outcome, run.Scores, run.Seconds = Teams, Finished, []int32{own, theirs}, 900
	return run
}

func TestEveryGameTypeIsRememberedWithEveryOutcome(t *testing.T) {
	rules := data.BuiltIn()
	for id := range data.ModeID(len(rules.Modes)) {
		for outcome := world.Wiped; outcome <= world.Finished; outcome++ {
			mode, s := &rules.Modes[id], Sitting{rules: rules}
			run := s.run(&world.Match{Mode: id, Outcome: outcome})
			if run.Outcome == "" || run.Outcome == Unfinished || run.Kind.Versus() != mode.Versus() || (run.Kind != Survival) != mode.IsContest() {
				t.Errorf("%s with outcome %d is remembered as %+v", mode.Key, outcome, run)
			}
		}
	}
}

func TestTheMarginBeginsWithTheWinner(t *testing.T) {
	forfeit := duel("d", 9, 1)
	forfeit.Lines[0].Won, forfeit.Lines[1].Won = false, true
	for want, run := range map[string]Run{
		"Red 5 to 3": duel("a", 5, 3), "Blue -1 to -2": duel("b", -2, -1), "4 to 4": duel("c", 4, 4), "Blue 1 to 9": forfeit,
	} {
		got := run.Margin()
		if winner, decided := run.Winner(); decided {
			got = run.SideName(&winner) + " " + got
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestContestsLeaveSurvivalsFiguresAlone(t *testing.T) {
	arena := runOf("b", 0, me(Line{Won: true, Kills: 70, Coins: 9}), called("Bo", Line{Seat: 1}))
	arena.Kind, arena.Outcome, arena.Seconds = Waves, Victory, 800
	n := nightOf(runOf("a", 0, me(Line{Kills: 10, Coins: 1}), called("Bo", Line{Seat: 1})), arena, duel("c", 5, 3))
	own := n.Totals()[0]
	if own.Kills != 10 || own.Damage != 0 || own.Downs != 0 || own.Coins != 10 || n.Best().ID != "a" {
		t.Errorf("the totals are %+v, and the best run is %s", own, n.Best().ID)
	}
	if want := (Contests{Wins: 2, Slain: 70, Kills: 5, Deaths: 3}); own.Contests != want {
		t.Errorf("the contests come to %+v", own.Contests)
	}
	if bo := Friends([]Night{n})[0]; bo.Wins != 0 || bo.Longest != 300 {
		t.Errorf("with Bo there are %d clears, and a best of %d", bo.Wins, bo.Longest)
	}
	var bests Bests
	if bests.Note(&arena); len(bests) > 0 {
		t.Errorf("the arena set %v", bests)
	}
}

func TestARivalryAddsUpAcrossNights(t *testing.T) {
	allies := duel("d", 0, 0)
	allies.Lines[1].Team = 0
	bo := Friends([]Night{nightOf(duel("a", 5, 3), duel("b", 2, 2)), nightOf(duel("c", 1, 7), allies)})[0]
	if bo.Rivalry != (Rivalry{Matches: 3, OwnWins: 1, TheirWins: 1}) || bo.Contests.SlainByOwn != 8 || bo.Contests.SlewOwn != 12 {
		t.Errorf("the rivalry is %+v, with %+v", bo.Rivalry, bo.Contests)
	}
}

func TestContestsHaveAwardsOfTheirOwn(t *testing.T) {
	run := duel("a", 5, 3)
	run.Lines[0].Betrayals, run.Lines[1].Healing = 2, 150
	n := nightOf(run)
	var got []string
	for _, award := range n.Awards() {
		got = append(got, award.Title+", "+award.Winner.Name+": "+award.Story)
	}
	if want := []string{
		"Nemesis, Bo: Killed Me most often: 3 times.",
		"Target, Bo: Me killed them most often: 5 times.",
		"Turncoat, Me: Betrayed a teammate twice. All by accident, surely.",
		"Medic, Bo: Healed teammates for 150 HP in the thick of it.",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
