package history

import (
	"slices"
	"testing"

	"altair/data"
	"altair/game/world"
)

// duelRun has the player on Red in seat 0, and Bo on Blue in seat 1.
func duelRun(id string, local, theirs int32) Run {
	run := runOf(id, 0,
		localPlayer(PlayerResult{Won: local > theirs, Kills: local, Downs: theirs, Damage: 5000, KillsBySeat: []int32{0, local}}),
		namedPlayer("Bo", PlayerResult{Seat: 1, Team: 1, Won: theirs > local, Kills: theirs, Downs: local, KillsBySeat: []int32{theirs}}))
	run.Kind, run.Outcome, run.Scores, run.Seconds = Teams, Finished, []int32{local, theirs}, 900
	return run
}

func TestEveryGameTypeIsRecordedWithEveryOutcome(t *testing.T) {
	rules := data.BuiltIn()
	for id := range data.ModeID(len(rules.Modes)) {
		for outcome := world.Wiped; outcome <= world.Finished; outcome++ {
			mode, s := &rules.Modes[id], SessionLog{rules: rules}
			run := s.runFromResult(&world.MatchResult{Mode: id, Outcome: outcome})
			if run.Outcome == "" || run.Outcome == Unfinished ||
				run.Kind.IsVersus() != mode.HasOpponents() || (run.Kind != Survival) != mode.KeepsScore() {
				t.Errorf("%s with outcome %d is recorded as %+v", mode.Key, outcome, run)
			}
		}
	}
}

func TestTheScoreListsTheWinnerFirst(t *testing.T) {
	forfeit := duelRun("d", 9, 1)
	forfeit.Players[0].Won, forfeit.Players[1].Won = false, true
	for _, c := range []struct {
		run           Run
		winner        string
		first, second int32
	}{{duelRun("a", 5, 3), "Me", 5, 3}, {duelRun("b", -2, -1), "Bo", -1, -2}, {duelRun("c", 4, 4), "", 4, 4}, {forfeit, "Bo", 1, 9}} {
		winner, decided := c.run.Winner()
		if first, second := c.run.TopScores(); first != c.first || second != c.second || winner.Name != c.winner || decided != (c.winner != "") {
			t.Errorf("run %s went to %q by %d to %d", c.run.ID, winner.Name, first, second)
		}
	}
}

func TestMatchesDoNotChangeSurvivalTotals(t *testing.T) {
	arena := runOf("b", 0, localPlayer(PlayerResult{Won: true, Kills: 70, Coins: 9}), namedPlayer("Bo", PlayerResult{Seat: 1}))
	arena.Kind, arena.Outcome, arena.Seconds = Waves, Victory, 800
	survival := runOf("a", 0, localPlayer(PlayerResult{Kills: 10, Coins: 1}), namedPlayer("Bo", PlayerResult{Seat: 1}))
	n := nightOf(survival, arena, duelRun("c", 5, 3))
	local := n.Totals()[0]
	if local.Kills != 10 || local.Damage != 0 || local.Downs != 0 || local.Coins != 10 || n.BestRun().ID != "a" {
		t.Errorf("the totals are %+v, and the best run is %s", local, n.BestRun().ID)
	}
	if want := (MatchTotals{Wins: 2, PlayerKills: 5}); local.Matches != want {
		t.Errorf("the match totals are %+v", local.Matches)
	}
	if bo := Friends([]Night{n})[0]; bo.Clears != 0 || bo.LongestRun != 300 {
		t.Errorf("with Bo there are %d clears, and a best of %d", bo.Clears, bo.LongestRun)
	}
	var bests Bests
	if bests.Update(&arena); len(bests) > 0 {
		t.Errorf("the arena set %v", bests)
	}
}

func TestARivalryAddsUpAcrossNights(t *testing.T) {
	allies := duelRun("d", 0, 0)
	allies.Players[1].Team = 0
	bo := Friends([]Night{nightOf(duelRun("a", 5, 3), duelRun("b", 2, 2)), nightOf(duelRun("c", 1, 7), allies)})[0]
	if bo.Rivalry != (Rivalry{Matches: 3, OwnWins: 1, TheirWins: 1}) || bo.Matches.DeathsByLocal != 8 || bo.Matches.KillsOfLocal != 12 {
		t.Errorf("the rivalry is %+v, with %+v", bo.Rivalry, bo.Matches)
	}
}

func TestMatchesHaveTheirOwnAwards(t *testing.T) {
	run := duelRun("a", 5, 3)
	run.Players[0].Betrayals, run.Players[1].Healing = 2, 150
	got := listAwards(nightOf(run))
	if want := []string{
		"award.nemesis Bo award.nemesis_text(3 Me)",
		"award.target Bo award.target_text(5 Me)",
		"award.turncoat Me award.turncoat_text(2)",
		"award.medic Bo award.medic_text(150)",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
