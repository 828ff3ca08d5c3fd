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

// shortLab's runs are cleared at 0:20.
func shortLab(t *testing.T, seeds int) *lab {
	t.Helper()
	rules, err := data.Load([]data.File{{Name: "modes/survival.toml", Text: "time_limit = 20\novertime = 0"}})
	if err != nil {
		t.Fatal(err)
	}
	return newLab(rules, seeds, 1, io.Discard)
}

func TestAMissedTargetIsMarkedAndRowsShareTheirRuns(t *testing.T) {
	var out strings.Builder
	l := shortLab(t, 1)
	if err := printTable(&out, l, []string{"solo", "classes"}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"| 0:20; 8 of 8 clear (100%) | **no** |", "Hemomancer 0:20 (+0%) | yes |"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &out)
		}
	}
	if len(l.played) != len(l.rules.Classes) {
		t.Errorf("%d batches were played, want one for each class", len(l.played))
	}
}

func TestBadFlagsAreRefusedBeforeAnyRun(t *testing.T) {
	for want, l := range map[string]*lab{`no row "bogus"`: shortLab(t, 1), "--seeds": shortLab(t, 0)} {
		err := printTable(io.Discard, l, []string{"solo", "bogus"})
		if err == nil || !strings.Contains(err.Error(), want) || len(l.played) > 0 {
			t.Errorf("got %v after %d batches, want %q", err, len(l.played), want)
		}
	}
}

func TestAnAsceticGathersNoGem(t *testing.T) {
	l := shortLab(t, 1)
	for _, ascetic := range []bool{false, true} {
		p := party{size: 1, ascetic: ascetic}
		match := l.seat(p, 1, l.settings(1))
		play(match, p)
		if hasXP(match) == ascetic {
			t.Errorf("ascetic: %v, but has XP: %v", ascetic, hasXP(match))
		}
	}
}

func hasXP(match *bot.Match) bool {
	h := &match.World.Heroes[0]
	return h.XP > 0 || h.Level > 1
}

func TestAFightCutShortCountsOnlyOnceItIsTooLong(t *testing.T) {
	fight := func(clock fixed.Ticks, f world.Fight) (r run) {
		r.Clock, r.Fights[0] = clock, f
		return r
	}
	got := fightTimes([]run{
		fight(9*fixed.Minute, world.Fight{Boss: 1, Won: true, Ended: fixed.Minute}),
		fight(10*fixed.Second, world.Fight{Boss: 1}),
		fight(3*fixed.Minute, world.Fight{Boss: 1}),
		fight(4*fixed.Minute, world.Fight{}),
	}, 0)
	if want := []fixed.Ticks{fixed.Minute, 3 * fixed.Minute}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACareerShopsUntilNothingIsLeftAndClimbsByItsClears(t *testing.T) {
	l := shortLab(t, 1)
	l.rules.Economy.Clear = 9000
	for climbs, wantTier := range map[bool]data.TierID{false: 0, true: 2} {
		if c := l.careers(1, 2, climbs)[0]; c.tier != wantTier || c.firstUpgrade != 1 || c.wholeShop != 0 {
			t.Errorf("climbs: %t, and after two runs: %+v", climbs, c)
		}
	}
	c := l.careers(1, longestCareer, false)[0]
	var earned int64
	for _, pay := range c.pay {
		earned += int64(pay)
	}
	if c.wholeShop != c.Runs || len(c.Upgrades) != len(l.rules.Upgrades) || earned-c.Spent-c.Coins != 1500 {
		t.Errorf("it earned %d, and ended as %+v", earned, c)
	}
}
