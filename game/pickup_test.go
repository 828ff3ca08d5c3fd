package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func (g *fixture) pickupCount(kind data.PickupKind) (count int32) {
	for _, p := range g.Pickups {
		if p.Kind == kind {
			count++
		}
	}
	return count
}

func TestAGemInRangePaysItsCollectorAlone(t *testing.T) {
	g := newRun(t, 2)
	g.setStats(0, func(s *data.Stats) { s.Growth, s.PickupRange = 2*one, 50*one })
	g.dropPickup(data.Gem, 2*one, -50, 0)
	g.dropPickup(data.Gem, one, 0, 51)
	g.wait(second)
	expect(t, "XP", [2]fixed.Num{g.Heroes[0].XP, g.Heroes[1].XP}, [2]fixed.Num{4 * one, 0})
	expect(t, "gems left", g.pickupCount(data.Gem), 1)
}

func TestEachLivingPlayerHasTheirOwnFood(t *testing.T) {
	rules := data.BuiltIn()
	for doubleTime, heals := range map[bool]fixed.Num{false: rules.Pickups.FoodHeals, true: rules.DoubleTime.FoodHeals} {
		g := newRun(t, 3, edit("pickups.toml", "food_chance = 1"))
		g.Run.DoubleTime = doubleTime
		g.downHero(2)
		g.killAndDropLoot(g.dummy(0, 500))
		expect(t, "copies", g.pickupCount(data.Food), 2)
		g.Heroes[0].Pos, g.Heroes[0].HP = at(0, 500), one
		g.wait(second)
		expect(t, "HP", g.Heroes[0].HP, one+g.Heroes[0].Stats.MaxHP.Mul(heals))
		expect(t, "left for the other", g.pickupCount(data.Food), 1)
	}
}

func TestTheDownedCollectNothing(t *testing.T) {
	g := newRun(t, 2)
	g.dropPickup(data.Coin, 0, -40, 0)
	g.wait(2)
	g.downHero(0)
	g.wait(second)
	expect(t, "the coin that was on its way lies again", g.pickupCount(data.Coin), 1)
}

func TestMergingGemsLosesNoXP(t *testing.T) {
	for _, x := range []int32{300, 3000} { // in view, and out of it
		g := newRun(t, 1)
		for i := range int32(1000) {
			g.killAndDropLoot(g.dummy(x+i%30*10, i/30*10))
		}
		var xp fixed.Num
		for _, p := range g.Pickups {
			xp += p.Value
		}
		expect(t, "gems", g.pickupCount(data.Gem), g.Rules.Pickups.MergeThreshold)
		expect(t, "XP", xp, 1000*g.enemyRow("shambler").XP.Mul(g.Rules.Scaling.XP.At(one)))
	}
}

func TestCoinsLeftBehindDoNotMergeGems(t *testing.T) {
	g := newRun(t, 1)
	for range g.Rules.Pickups.MergeThreshold {
		g.dropPickup(data.Coin, 0, 5000, 0)
	}
	g.killAndDropLoot(g.dummy(300, 0))
	g.killAndDropLoot(g.dummy(-300, 0))
	expect(t, "gems", g.pickupCount(data.Gem), 2)
}

func TestOldPickupsAreRemovedForABossesChest(t *testing.T) {
	g, king := newStillFight(t, "hollow-king", 1)
	g.Rules.Economy.CoinChance[0] = one
	for range world.MaxPickups / 100 * 2 {
		for range 100 {
			g.dummy(5000, 0).Action = world.Dying
		}
		g.send()
	}
	g.killAndDropLoot(king)
	expect(t, "chests", g.pickupCount(data.Chest), 1)
}

// collectors is who each gem is flying to, or -1.
func (g *fixture) collectors() (seats [3]int) {
	for i := range seats {
		if seats[i] = -1; g.Pickups[i].FlightTimer > 0 {
			seats[i] = int(g.Pickups[i].Collector)
		}
	}
	return seats
}

func TestAMagnetAttractsTheGemsInViewToItsFinderAndAVacuumAllToTheNearest(t *testing.T) {
	for kind, want := range map[data.PickupKind][3]int{data.Magnet: {0, 0, -1}, data.Vacuum: {0, 1, 1}} {
		g := newRun(t, 2)
		g.dropPickup(data.Gem, one, -600, 0)
		g.dropPickup(data.Gem, one, 600, 0)
		g.dropPickup(data.Gem, one, 5000, 0)
		g.dropPickup(data.Coin, 0, -300, 0)
		g.dropPickup(kind, 0, 0, 0)
		g.stepUntil(world.PickupCollected)
		expect(t, "collectors", g.collectors(), want)
		g.wait(g.Rules.Pickups.FarFlightDuration)
		expect(t, "the gems have landed", g.pickupCount(data.Gem) <= 1, true)
		expect(t, "coins left lying", g.pickupCount(data.Coin), 1)
	}
}

func TestARosaryKillsAllInItsFindersViewButBossesAndLeavesGemsForAnyone(t *testing.T) {
	g, king := newStillFight(t, "hollow-king", 2)
	g.Heroes[1].Pos = at(2000, 0)
	g.enemyRow("lich").Attacks = nil
	g.dummy(600, 0)
	g.spawnCaster("lich", 0, 300)
	g.spawn("urn", 0, -300)
	spared := g.dummy(1900, 0).ID
	g.dropPickup(data.Rosary, 0, 0, 0)
	g.wait(second)
	expect(t, "kills, of which one a lich with its phylactery", g.Heroes[0].RunStats.Kills, 2)
	expect(t, "the king, the urn and the one in a teammate's view",
		[3]bool{missingHP(king) == 0, len(g.enemiesOf("urn")) == 1, g.Enemy(spared) != nil}, [3]bool{true, true, true})
	g.Heroes[1].Pos = at(600, 0)
	g.wait(second)
	expect(t, "the teammate has a gem", g.Heroes[1].XP > 0, true)
}
