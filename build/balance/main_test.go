package main

import (
	"io"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

// newShortSimulator returns a simulator whose runs are cleared at 0:20.
func newShortSimulator(t *testing.T, seeds int) *simulator {
	t.Helper()
	rules, err := data.Load([]data.File{{Name: "modes/survival.toml", Text: "time_limit = 20\novertime = 0"}})
	if err != nil {
		t.Fatal(err)
	}
	return newSimulator(rules, seeds, 1, io.Discard)
}

func TestAMissedTargetIsMarkedAndRowsShareTheirRuns(t *testing.T) {
	var out strings.Builder
	sim := newShortSimulator(t, 1)
	if err := printTable(&out, sim, []string{"solo", "classes"}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{" clear (100%) | **no** |", sim.rules.Classes[len(sim.rules.Classes)-1].Name + " 0:20 (+0%) | yes |"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &out)
		}
	}
	if len(sim.runCache) != len(sim.rules.Classes) {
		t.Errorf("%d batches were played, want one for each class", len(sim.runCache))
	}
}

func TestBadFlagsAreRefusedBeforeAnyRun(t *testing.T) {
	for want, sim := range map[string]*simulator{`no row "bogus"`: newShortSimulator(t, 1), "--seeds": newShortSimulator(t, 0)} {
		err := printTable(io.Discard, sim, []string{"solo", "bogus"})
		if err == nil || !strings.Contains(err.Error(), want) || len(sim.runCache) > 0 {
			t.Errorf("got %v after %d batches, want %q", err, len(sim.runCache), want)
		}
	}
}

func TestASeatThatSkipsGemsCollectsNone(t *testing.T) {
	sim := newShortSimulator(t, 1)
	for _, skipsGems := range []bool{false, true} {
		p := party{size: 1, lastSeatSkipsGems: skipsGems}
		match := sim.newMatch(p, 1, sim.settingsForSeed(1))
		playRun(match, p)
		if hasXP(match) == skipsGems {
			t.Errorf("skipsGems: %v, but has XP: %v", skipsGems, hasXP(match))
		}
	}
}

func hasXP(match *bot.Simulation) bool {
	h := &match.World.Heroes[0]
	return h.XP > 0 || h.Level > 1
}

func TestAFightCutShortCountsOnlyOnceItIsTooLong(t *testing.T) {
	fight := func(clock fixed.Ticks, f world.BossFight) (r runResult) {
		r.Clock, r.BossFights[0] = clock, f
		return r
	}
	got := bossFightDurations([]runResult{
		fight(9*fixed.Minute, world.BossFight{Boss: 1, Won: true, EndTick: fixed.Minute}),
		fight(10*fixed.Second, world.BossFight{Boss: 1}),
		fight(3*fixed.Minute, world.BossFight{Boss: 1}),
		fight(4*fixed.Minute, world.BossFight{}),
	}, 0)
	if want := []fixed.Ticks{fixed.Minute, 3 * fixed.Minute}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACareerShopsUntilNothingIsLeftAndClimbsByItsClears(t *testing.T) {
	sim := newShortSimulator(t, 1)
	sim.rules.Economy.Clear = 9000
	for climbs, wantTier := range map[bool]data.TierID{false: 0, true: 2} {
		if c := sim.playCareers(1, 2, climbs)[0]; c.tier != wantTier || c.firstUpgradeRun != 1 || c.shopCompleteRun != 0 {
			t.Errorf("climbs: %t, and after two runs: %+v", climbs, c)
		}
	}
	c := sim.playCareers(1, maxCareerRuns, false)[0]
	var earned int64
	for _, pay := range c.payouts {
		earned += int64(pay)
	}
	if c.shopCompleteRun != c.Runs || len(c.Upgrades) != len(sim.rules.Upgrades) || earned-c.Spent-c.Coins != 1500 {
		t.Errorf("it earned %d, and ended as %+v", earned, c)
	}
}

func TestTheNoviceAndCircleRowsPlayTheirOwnBots(t *testing.T) {
	sim := newShortSimulator(t, 1)
	if got := len(checkNovice(sim)); got != 6 {
		t.Errorf("%d findings, want two for each of the three starting classes", got)
	}
	checkBlindCircle(sim)
	for _, p := range []party{{size: 1, skill: bot.Novice}, {size: 1, upgradedSeats: 1, skill: bot.Circle}} {
		if sim.runCache[p] == nil || sim.newMatch(p, 1, sim.settingsForSeed(1)).Bots[0].Skill != p.skill {
			t.Errorf("no %v played", p.skill)
		}
	}
}

// runEndingAt is a run of Survival that lasts that many seconds.
func runEndingAt(seconds fixed.Ticks) (r runResult) {
	r.Clock, r.TimeLimit = seconds*fixed.Second, 20*fixed.Minute
	return r
}

func TestOnlyANoviceRunOfOverAMinuteMustBuyAnUpgrade(t *testing.T) {
	short, paid, unpaid := runEndingAt(60), runEndingAt(61), runEndingAt(61)
	paid.payout, unpaid.payout = 25, 24
	if !judgeNovice("", []runResult{short, paid}, 25)[1].passed || judgeNovice("", []runResult{paid, unpaid}, 25)[1].passed {
		t.Error("the verdict should depend on the runs of over a minute, and on all of them")
	}
}

func TestTheLongestWaitForALevelCountsBothEndsButNotOvertime(t *testing.T) {
	for _, c := range []struct {
		levels    []fixed.Ticks
		end, want fixed.Ticks
	}{
		{[]fixed.Ticks{40, 50}, 60, 40},
		{[]fixed.Ticks{10, 45}, 60, 35},
		{[]fixed.Ticks{10, 15}, 60, 45},
		{[]fixed.Ticks{400, 800, 1190, 1900}, 2000, 400},
	} {
		r := runEndingAt(c.end)
		r.milestones[0].LevelUps = mapSlice(c.levels, func(at fixed.Ticks) fixed.Ticks { return at * fixed.Second })
		if got := r.longestLevelWait(); got != c.want*fixed.Second {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestARunWithNoEvolutionCountsAsLaterThanAny(t *testing.T) {
	evolved, late := runEndingAt(800), runEndingAt(800)
	evolved.milestones[0].Evolutions = []fixed.Ticks{8 * fixed.Minute}
	late.milestones[0].Evolutions = []fixed.Ticks{13 * fixed.Minute}
	if f := judgeFirstEvolution([]runResult{evolved, runEndingAt(100), runEndingAt(100)}); f[0].passed || !f[1].passed {
		t.Errorf("two early deaths should miss only the median: %v", f)
	}
	if f := judgeFirstEvolution([]runResult{evolved, evolved, late}); !f[0].passed || f[1].passed {
		t.Errorf("one late evolution should miss only the share: %v", f)
	}
}

func TestThePartyRowsCoverTwoToEightUnlessSizesAreChosen(t *testing.T) {
	sim := newShortSimulator(t, 1)
	if !slices.Equal(sim.partySizes, []int{2, 3, 4, 5, 6, 7, 8}) || sim.choosePartySizes("9") == nil || sim.choosePartySizes("8") != nil {
		t.Fatalf("the sizes are %v", sim.partySizes)
	}
	if findings := checkPartySizes(sim); len(findings) != 1 || findings[0].subject != "Party of 8" {
		t.Errorf("got %v", findings)
	}
}
