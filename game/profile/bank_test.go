package profile_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"altair/data"
	"altair/game/profile"
	"altair/game/world"
)

// runSnapshot is one confirmed world of a run.
type runSnapshot struct {
	session, stamp uint64
	hero           world.Hero
}

// bankSnapshot banks a snapshot, and returns its total.
func bankSnapshot(p *profile.Progress, w *world.World, s *runSnapshot) int64 {
	w.Run.Stamp, w.Heroes[0] = s.stamp, s.hero
	p.BankEarnings(s.session, w, 0)
	return int64(w.Payout(&s.hero))
}

func newWorld() *world.World {
	rules := data.BuiltIn()
	w := world.New(rules, world.DefaultSettings(rules, 0))
	w.Run.Settings = w.Settings
	return w
}

func heroWithCoins(coins int32) world.Hero {
	return world.Hero{State: world.Alive, Stats: data.BuiltIn().Hero.BaseStats, Earnings: world.Earnings{Collected: coins}}
}

func TestAnyOrderAndRepetitionOfWorldsPaysEachRunsHighestTotalOnce(t *testing.T) {
	w := newWorld()
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		snapshots := make([]runSnapshot, 1+rng.IntN(40))
		for i := range snapshots {
			h := heroWithCoins(rng.Int32N(2000))
			h.Stats.Greed += h.Stats.Greed.MulDiv(rng.Int32N(6), 10)
			if rng.IntN(5) == 0 {
				h.IdleTicks, h.IdlePayout = w.Rules.Presence.AFKFlag, rng.Int32N(h.Earnings.Collected+1)
			}
			snapshots[i] = runSnapshot{rng.Uint64N(3), rng.Uint64N(4), h}
		}
		var p profile.Progress
		var due int64
		highest := map[[2]uint64]int64{}
		for range 120 {
			s := &snapshots[rng.IntN(len(snapshots))]
			run := [2]uint64{s.session, s.stamp}
			total := max(bankSnapshot(&p, w, s), highest[run])
			due, highest[run] = due+total-highest[run], total
			if p.Coins != due || p.Runs != len(highest) {
				t.Fatalf("seed %d: %d coins from %d runs, want %d from %d", seed, p.Coins, p.Runs, due, len(highest))
			}
		}
	}
}

func TestHoweverManyWorldsAwardAFirstClearEachClassIsPaidOnce(t *testing.T) {
	const runs, classes, bonus = 9, 3, 200
	w := newWorld()
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var p profile.Progress
		for _, turn := range rng.Perm(3 * runs) {
			h := heroWithCoins(100)
			if h.Class = data.ClassID(turn % classes); turn >= runs { // a third are from before the clear
				h.Earnings.FirstClear = bonus
			}
			bankSnapshot(&p, w, &runSnapshot{1, uint64(turn % runs), h})
		}
		if want := int64(100*runs + bonus*classes); p.Coins != want {
			t.Fatalf("seed %d: %d coins, want %d", seed, p.Coins, want)
		}
	}
}

func TestTheLedgerStopsGrowingAndStillKnowsTheLatestRuns(t *testing.T) {
	const runs = 1000
	w := newWorld()
	var p profile.Progress
	for stamp := range uint64(runs) {
		bankSnapshot(&p, w, &runSnapshot{1, stamp, heroWithCoins(10)})
		bankSnapshot(&p, w, &runSnapshot{1, stamp - min(stamp, 30), heroWithCoins(10)})
	}
	if p.Coins != 10*runs || p.Runs != runs || len(p.Ledger) > runs/10 {
		t.Errorf("%d coins from %d runs, with %d in the ledger", p.Coins, p.Runs, len(p.Ledger))
	}
}

func TestACloneIsUntouchedByWhatTheOriginalEarnsAndBuys(t *testing.T) {
	w := newWorld()
	earn := func(p *profile.Progress, coins int32, earned world.ClassSet) {
		h := heroWithCoins(coins)
		h.RunStats.EarnedClasses = earned
		bankSnapshot(p, w, &runSnapshot{1, 1, h})
		p.BuyUpgrade(&w.Rules.Upgrades[0])
	}
	var p, twin profile.Progress
	earn(&p, 1000, 0b01000)
	earn(&twin, 1000, 0b01000)
	clone := p.Clone()
	if earn(&p, 2000, 0b11000); !reflect.DeepEqual(clone, twin) {
		t.Errorf("the clone became %+v, from %+v", clone, twin)
	}
}
