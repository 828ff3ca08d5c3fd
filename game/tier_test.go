package game_test

import (
	"testing"

	"altair/data"
	"altair/game/profile"
	"altair/game/world"
)

func TestEachTierHasTougherEnemiesThatHitHarderAndPaysMore(t *testing.T) {
	var easier [4]int32
	for tier := range data.TierID(len(data.BuiltIn().Tiers)) {
		g := newRun(t, 1)
		g.Run.Tier, g.Heroes[0].Earnings.Collected = tier, 100
		shambler := g.spawn("shambler", 0, 0).MaxHP
		g.stepUntil(world.HeroHurt)
		numbers := [4]int32{int32(shambler), int32(g.heroMissingHP(0)), int32(g.summonBoss("hollow-king").MaxHP), g.Payout(&g.Heroes[0])}
		for i, what := range []string{"a shambler's HP", "its damage", "a boss's HP", "coins"} {
			if numbers[i] <= easier[i] {
				t.Errorf("%s: %s is %d, after %d", g.Tier().Name, what, numbers[i], easier[i])
			}
		}
		easier = numbers
	}
}

func TestAClearUnlocksTheNextTierUpToFiveForDeadHeroesToo(t *testing.T) {
	for played, want := range []data.TierID{1, 2, 3, 4, 5, 5} {
		g := newMixedStateParty(t)
		g.Run.Tier = data.TierID(played)
		g.stepToClock(20*minute - 1)
		expect(t, "before the clear", g.bankedProgress(0).Tier, 0)
		g.send()
		expect(t, "alive, dead and gone", [3]data.TierID{g.bankedProgress(0).Tier, g.bankedProgress(2).Tier, g.bankedProgress(3).Tier},
			[3]data.TierID{want, want, 0})
	}
}

func TestAnEasierClearClosesNoTier(t *testing.T) {
	g := newRun(t, 1)
	g.stepToClock(20 * minute)
	p := profile.Progress{Tier: 3}
	p.BankEarnings(oneSession, g.World, 0)
	expect(t, "tier", p.Tier, 3)
	expect(t, "announced", p.Ledger[0].OpenedTier, false)
}

func TestAnUpgradeChangesItsOwnersHeroAndNobodyElses(t *testing.T) {
	heroes := func(p *profile.Progress) [data.MaxSeats]world.Hero {
		g := newLobby(t, 2)
		g.send(world.Command{Kind: world.SetUpgrades, Seat: 1, Player: world.Player{Upgrades: p.WorldUpgrades(g.Rules)}})
		g.start()
		return g.Heroes
	}
	plain := heroes(&profile.Progress{})
	for _, upgrade := range data.BuiltIn().Upgrades {
		p := profile.Progress{Coins: int64(upgrade.Costs[0])}
		expect(t, upgrade.Name+" is bought", p.BuyUpgrade(&upgrade), true)
		upgraded := heroes(&p)
		expect(t, upgrade.Name+" changes the owner", upgraded[1].Stats != plain[1].Stats, true)
		expect(t, upgrade.Name+" changes the other", upgraded[0] != plain[0], false)
	}
}
