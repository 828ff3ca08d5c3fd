package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/hero"
	"altair/game/world"
)

func (g *fixture) closeChest() {
	g.send(world.Command{Kind: world.CloseChest, Serial: g.Heroes[0].Chest.Serial})
}

// newBossChest kills a boss on top of the first hero.
func newBossChest(t *testing.T, players int) *fixture {
	t.Helper()
	g, king := newStillFight(t, "hollow-king", players)
	king.Pos, g.enemyRow("hollow-king").XP = g.Heroes[0].Pos, 0
	g.killAndDropLoot(king)
	return g
}

func TestABossesChestWaitsForItsDeathAndItsRelicsWaitForTheReveal(t *testing.T) {
	for _, doubleTime := range []bool{false, true} {
		g, king := newStillFight(t, "hollow-king", 1)
		king.Pos, g.enemyRow("hollow-king").XP, g.Run.DoubleTime = at(0, 0), 0, doubleTime
		g.killAndDropLoot(king)
		h, rules, killed := &g.Heroes[0], &g.Rules.Pickups, g.Tick
		wait := rules.BossChestDelay + rules.FlightDuration
		expectBetween(t, "frames until it opens", g.stepUntil(world.ChestOpened).Tick-killed, wait-1, wait+1)
		g.wait(rules.RevealDuration - 2)
		expect(t, "the reveal is open, and the hand is not", h.Chest.IsOpen() && h.Chest.HasRelic && !h.Offer.IsOpen(), true)
		g.wait(2)
		expect(t, "relics follow", !h.Chest.IsOpen() && h.Offer.IsOpen() && h.Offer.Hand == world.RelicHand, true)
	}
}

func TestAChestRevealsEachLevelThatItGaveAndAJackpotHoldsFive(t *testing.T) {
	for _, jackpot := range []bool{false, true} {
		g, _ := newArena(t, "garlic")
		rules, h := &g.Rules.Pickups, &g.Heroes[0]
		rules.ChestLevels, rules.ChestCoins = data.Span[int32]{2, 2}, data.Span[int32]{10, 10}
		rules.JackpotChance, rules.JackpotCoins = fixed.FromInt(int32(world.BoolToByte(jackpot))), 3*one
		want, levels := world.ChestReveal{Serial: 1, Coins: 10, IsJackpot: jackpot}, uint8(2)
		if jackpot {
			want.Coins, levels = 30, world.MaxChestGains
		}
		for i := range levels {
			want.Gains[i] = world.ChestGain{Card: h.AutoWeapons[0].Card(), Level: 2 + i}
		}
		g.collectChest()
		g.closeChest()
		expect(t, "the reveal", h.Chest, want)
		expect(t, "the weapon's level and the coins", [2]int32{int32(h.AutoWeapons[0].Level), h.Earnings.Chests}, [2]int32{1 + int32(levels), want.Coins})
	}
}

func TestAChestStopsTheWorldOnlyForALoneHumanAndOnlyUntilItIsClosed(t *testing.T) {
	for humans, stops := range map[int]bool{1: true, 2: false} {
		g := newBossChest(t, 2)
		for id := range humans {
			g.Seats[id].Bot = false
		}
		g.stepUntil(world.ChestOpened)
		h, clock := &g.Heroes[0], g.Run.Clock
		g.send(world.Command{Kind: world.CloseChest, Serial: h.Chest.Serial - 1})
		g.wait(second)
		expect(t, "stopped by the reveal", g.Run.Clock == clock, stops)
		g.closeChest()
		expect(t, "stopped by the relics", h.Offer.IsOpen() && g.IsPaused(), stops)
		g.sendCardCommand(world.SkipCards, 0)
		expect(t, "stopped afterwards", g.IsPaused(), false)
	}
}

func TestASecondChestWaitsForTheRevealOfTheFirst(t *testing.T) {
	g := newRun(t, 1)
	g.dropPickup(data.Chest, 0, 0, 0)
	g.collectChest()
	g.wait(second)
	expect(t, "chests opened", g.Heroes[0].Chest.Serial, 1)
	g.closeChest()
	expect(t, "chests opened once it is closed", g.Heroes[0].Chest.Serial, 2)
}

func TestAHeroWhoDiesDuringARevealGetsTheRelicIfBroughtBack(t *testing.T) {
	g := newBossChest(t, 2)
	g.stepUntil(world.ChestOpened)
	h := &g.Heroes[0]
	g.Rules.Revival.DownedDuration = second
	g.downHero(0)
	g.wait(2 * g.Rules.Hero.Levels.PerkAutoPick)
	expect(t, "dead, with nothing open or taken", h.State == world.Dead && !h.Chest.IsOpen() && !h.Offer.IsOpen() && g.PerkCount(h, data.Relic) == 0, true)
	hero.ReviveAllDead(g.World, &g.Heroes[1])
	g.send()
	expect(t, "relics on offer", h.Offer.IsOpen() && h.Offer.Hand == world.RelicHand, true)
}

func TestABossesDeathPullsEachGemToTheNearestHero(t *testing.T) {
	g, king := newStillFight(t, "hollow-king", 2)
	g.enemyRow("hollow-king").XP = 0
	g.dropPickup(data.Gem, 100, -3000, 0)
	g.dropPickup(data.Gem, 200, 3000, 0)
	g.killAndDropLoot(king)
	g.wait(g.Rules.Pickups.FarFlightDuration)
	expect(t, "XP", [2]fixed.Num{g.Heroes[0].XP, g.Heroes[1].XP}, [2]fixed.Num{100, 200})
}
