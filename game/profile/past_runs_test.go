package profile

import (
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

var earner = world.Key{1}

// runWithCoins is a paid run in progress, whose first hero has collected some coins.
func runWithCoins(stamp uint64, coins int32) *world.World {
	w := &world.World{Rules: data.BuiltIn()}
	w.Run = world.Run{Settings: world.DefaultSettings(w.Rules, 0), Stamp: stamp, Outcome: world.InProgress}
	w.Seats[0].Key, w.Heroes[0].State, w.Heroes[0].Stats.Greed, w.Heroes[0].Earnings.Collected = earner, world.Alive, fixed.One, coins
	return w
}

func ended(w *world.World, outcome world.Outcome, cause world.EndCause) *world.World {
	w.Run.Outcome, w.Run.EndCause = outcome, cause
	w.RecordResult()
	return w
}

func TestARunPaysOnceHoweverManyRunsLaterItIsContinued(t *testing.T) {
	var p Progress
	for _, total := range []int32{100, 70, 100, 130} {
		p.BankEarnings(1, runWithCoins(1, total), 0)
		for range 2 * ledgerLength {
			p.BankEarnings(2, runWithCoins(uint64(p.Runs), 1), 0)
		}
	}
	if others := 4 * 2 * ledgerLength; p.Coins != int64(130+others) || p.Runs != 1+others || !p.PastRuns.IsValid() {
		t.Errorf("%d coins from %d runs", p.Coins, p.Runs)
	}
}

func TestOnlyTheLiveSideOfASplitTakesBackAnEndAndOnlyAWipe(t *testing.T) {
	for _, test := range []struct {
		what                    string
		outcome                 world.Outcome
		cause                   world.EndCause
		continueID              uint32
		hasEnded, mustWatchCopy bool
	}{
		{"a wipe, and then the live run", world.Wiped, world.PlayedOut, 0, true, false},
		{"a wipe, and then a continued copy", world.Wiped, world.PlayedOut, 7, true, true},
		{"a clear, and then the other side of a split", world.Cleared, world.PlayedOut, 0, true, true},
		{"the last hero's leaving", world.Wiped, world.LastHeroLeft, 7, false, false},
		{"the last hero's lost connection", world.Wiped, world.LastHeroDisconnected, 7, false, false},
	} {
		var p Progress
		p.RecordEnds(1, ended(runWithCoins(5, 0), test.outcome, test.cause), earner)
		other, run := runWithCoins(5, 0), NewRunID(1, 5)
		if other.ContinueID = test.continueID; p.HasEnded(run) != test.hasEnded || p.MustWatch(1, other) != test.mustWatchCopy {
			t.Errorf("%s: ended %v, must watch %v", test.what, p.HasEnded(run), p.MustWatch(1, other))
		}
		if p.RecordLiveRun(1, other); p.HasEnded(run) != test.mustWatchCopy {
			t.Errorf("%s: ended %v after joining", test.what, p.HasEnded(run))
		}
	}
}

func TestASpectatorHasSeenNoEnd(t *testing.T) {
	var p Progress
	if p.RecordEnds(1, ended(runWithCoins(5, 0), world.Wiped, world.PlayedOut), world.Key{2}); p.PastRuns != "" {
		t.Errorf("recorded %q", p.PastRuns)
	}
}

func TestPastRunsAreBoundedAndChecked(t *testing.T) {
	full := PastRuns("aaaaaaaaaaaa:1" + strings.Repeat(" bbbbbbbbbbbb:2147483647fe", maxPastRuns-1))
	p := Progress{PastRuns: full}
	if p.setEnded("new", true); strings.Count(string(p.PastRuns), ":") != maxPastRuns || p.PastRuns[0] != 'b' || !p.HasEnded("new") {
		t.Error("the oldest run has not made room")
	}
	for text, want := range map[PastRuns]bool{
		"": true, p.PastRuns: true, "aaaaaaaaaaaa:e": true, "aaaaaaaaaaaa": false, "aa:1": false, "aaaaaaaaaaaa:-1": false, "aaaaaaaaaaaa:1  aaaaaaaaaaab:1": false,
	} {
		if text.IsValid() != want {
			t.Errorf("%.40q: valid is %v", text, !want)
		}
	}
}

func TestMergingPastRunsKeepsTheHigherPayoutAndEveryEnd(t *testing.T) {
	own := PastRuns("aaaaaaaaaaaa:5e bbbbbbbbbbbb:9")
	own.Merge("", "aaaaaaaaaaaa:7 bbbbbbbbbbbb:e cccccccccccc:1f")
	if own != "aaaaaaaaaaaa:7e bbbbbbbbbbbb:9e cccccccccccc:1f" {
		t.Error(own)
	}
}
