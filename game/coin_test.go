package game_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestSurvivalPaysACoinInFifteenSecondsAndTheDeadHalf(t *testing.T) {
	g := newRun(t, 2)
	g.downHero(0)
	g.wait(75 * second)
	expect(t, "downed for 15 s and dead for 60", g.Payout(&g.Heroes[0]), 2)
	expect(t, "alive", g.Payout(&g.Heroes[1]), 5)
}

func TestAClearPaysAHundredAndDeadHeroesFifty(t *testing.T) {
	g := newRun(t, 2)
	g.Run.Clock, g.Heroes[1].State, g.Seats[0].ClearedClasses = 20*minute-1, world.Dead, 1
	g.send()
	expect(t, "the clear is earned", g.Run.ClearEarned, true)
	expect(t, "coins", [2]int32{g.Payout(&g.Heroes[0]), g.Payout(&g.Heroes[1])}, [2]int32{100, 50})
}

func TestAFirstClearPaysTwoHundredOnceForEachPlayerAndClass(t *testing.T) {
	g := newRun(t, 3, edit("modes/survival.toml", "overtime = 0"))
	g.Seats[1].ClearedClasses = world.ClassSet(0).With(g.Heroes[1].Class + 1)
	g.Heroes[2].State = world.Dead
	for _, want := range [][3]int32{{300, 300, 50}, {100, 100, 300}} {
		g.Run.Clock = 20*minute - 1
		g.send()
		expect(t, "coins", [3]int32{g.Payout(&g.Heroes[0]), g.Payout(&g.Heroes[1]), g.Payout(&g.Heroes[2])}, want)
		g.start()
	}
}

func TestKillMilestonesPayEveryoneOnce(t *testing.T) {
	g := newRun(t, 2)
	g.Heroes[1].State = world.Dead
	for _, step := range [][2]int32{{499, 0}, {500, 10}, {1500, 35}, {3000, 85}, {5000, 185}, {9000, 185}} {
		g.Run.Kills = step[0]
		g.wait(2)
		expect(t, "coins", [2]int32{g.Heroes[0].Earnings.Milestones, g.Heroes[1].Earnings.Milestones}, [2]int32{step[1], step[1]})
	}
}

func TestGreedIsPersonalDoubleTimePaysHalfMoreAndPracticeNothing(t *testing.T) {
	g := newRun(t, 2)
	payouts := func() [2]int32 { return [2]int32{g.Payout(&g.Heroes[0]), g.Payout(&g.Heroes[1])} }
	g.setStats(0, func(s *data.Stats) { s.Greed = fixed.Num(1300) })
	g.Heroes[0].Earnings.Collected, g.Heroes[1].Earnings.Collected = 100, 100
	expect(t, "with Greed 3 and without", payouts(), [2]int32{130, 100})
	g.Run.DoubleTime = true
	expect(t, "in Double Time", payouts(), [2]int32{195, 150})
	g.Run.Invulnerable = true
	expect(t, "in practice", payouts(), [2]int32{})
	g.Run.Invulnerable, g.RulesEdited = false, true
	expect(t, "with edited rules", payouts(), [2]int32{})
}

func TestDownedHeroesShareInAClearAndALeaverDoesNot(t *testing.T) {
	g := newRun(t, 3)
	g.Run.Clock = 20*minute - 3
	g.send(leave(2))
	g.downHero(1)
	g.stepUntil(world.ClearEarned)
	expect(t, "coins", [2]int32{g.Heroes[1].Earnings.Clear, g.Heroes[2].Earnings.Clear}, [2]int32{50, 0})
}

func TestEachBossPaysEveryPlayerInFull(t *testing.T) {
	for key, coins := range map[string]int32{"hollow-king": 25, "crimson-countess": 50, "malachar": 75, "terminus": 100} {
		g := newRun(t, 2)
		g.Heroes[1].State = world.Dead
		g.spawnAndKillBoss(key)
		expect(t, key, [2]int32{g.Payout(&g.Heroes[0]), g.Payout(&g.Heroes[1])}, [2]int32{coins, coins})
	}
}

func TestCoinsAndChestsPayOnlyWhoeverTakesThem(t *testing.T) {
	g := newRun(t, 2)
	g.dropPickup(data.Coin, 0, -10, 0)
	g.dropPickup(data.Chest, 0, -10, 0)
	g.stepUntil(world.ChestOpened)
	chest := g.Heroes[0].Chest.Coins
	g.wait(second)
	expect(t, "the chest held coins", chest > 0, true)
	expect(t, "coins", [2]int32{g.Payout(&g.Heroes[0]), g.Payout(&g.Heroes[1])}, [2]int32{chest + g.Rules.Pickups.CoinValue, 0})
}

func TestDoubleTimePaysForSurvivalByTheGamesClock(t *testing.T) {
	g := newRun(t, 1)
	g.Run.DoubleTime = true
	g.wait(30 * second)
	expect(t, "four coins and half as much again", g.Payout(&g.Heroes[0]), 6)
}

func TestAMinuteBuysAFirstUpgradeAndOnlyBeginnersGetThatBonus(t *testing.T) {
	g := newRun(t, 2)
	g.Rules.Economy.Beginner, g.Seats[1].UpgradeLevels[0] = data.BuiltIn().Economy.Beginner, 1
	cheapest := slices.MinFunc(g.Rules.Upgrades, func(a, b data.Upgrade) int { return int(a.Costs[0] - b.Costs[0]) }).Costs[0]
	g.wait(minute - second)
	expect(t, "the bonus, too early", g.Heroes[0].Earnings.Beginner, 0)
	g.wait(second)
	expect(t, "the beginner can buy one", g.Payout(&g.Heroes[0]) >= cheapest, true)
	expect(t, "the other's bonus", g.Heroes[1].Earnings.Beginner, 0)
}
