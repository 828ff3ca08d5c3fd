package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestPropsStandOutOfSightAFewForEachPlayer(t *testing.T) {
	g := newHorde(t, 2, 0, edit("director.toml", "budget = [0, 0, 0]\nprops.every = 0.1"))
	g.wait(3 * second)
	expect(t, "props", int32(len(g.Enemies)), 2*g.Rules.Director.Props.PerPlayer)
	for _, e := range g.Enemies {
		expect(t, "its role", g.KindOf(&e).Role, data.Prop)
		expect(t, "in view", g.IsInAnyView(g.LivingSeats(), e.Pos, g.KindOf(&e).Radius), false)
	}
}

func TestAPropBlocksNobodyHurtsNobodyAndCountsForNothing(t *testing.T) {
	g := newDurableRun(t, 1)
	walker, barrel := g.spawn("shambler", 300, 0), g.spawn("barrel", 270, 5)
	g.spawn("urn", 0, 0)
	g.wait(second)
	expect(t, "the walker", walker.Pos, fixed.Vec{X: 300*one - walker.Speed*fixed.Num(second)})
	expect(t, "the barrel", barrel.Pos, at(270, 5))
	expect(t, "damage", g.heroMissingHP(0), 0)
	expect(t, "the horde", g.HordeCount(), 1)
	g.hitEnemy(0, "broad-sword", barrel, 100*one)
	g.wait(second)
	expect(t, "barrels, kills, gems and threat",
		[4]int32{int32(len(g.enemiesOf("barrel"))), g.Run.Kills, g.pickupCount(data.Gem), g.Run.Director.Threat[0].Ceil()}, [4]int32{})
}

func TestPropsHoldEachKindOfThingAndMoreOftenWithLuck(t *testing.T) {
	const urns = 400
	for _, luck := range []fixed.Num{one, 2 * one} {
		g := newRun(t, 1, edit("pickups.toml", "[props]\nchance = 0.4\ncoins = 1"))
		g.setStats(0, func(s *data.Stats) { s.Luck = luck })
		for range urns {
			g.spawn("urn", 5000, 0).Action = world.Dying
		}
		g.send()
		expectNear(t, "the share that held something", one.MulDiv(int32(len(g.Pickups)), urns), luck.Mul(400), 70)
		for kind := data.Coin; luck > one && kind <= data.Rosary; kind++ {
			expectBetween(t, "things of one kind", g.pickupCount(kind), 1, urns)
		}
	}
}

func TestAPropsChestGoesToWhoeverComesFirstAndItsFoodToEach(t *testing.T) {
	g := newRun(t, 2)
	loot := &g.Rules.Pickups.Props
	*loot = data.PropLoot{Chance: one}
	loot.Odds.Chest = 1
	g.giveAutoWeaponTo(0, "holy-water")
	g.giveAutoWeaponTo(1, "holy-water")
	g.killAndDropLoot(g.spawn("urn", 0, 500))
	expect(t, "chests", g.pickupCount(data.Chest), 1)
	g.Heroes[1].Pos = at(0, 500)
	g.stepUntil(world.ChestOpened)
	for id, opener := range []bool{false, true} {
		expect(t, "coins and weapon levels", [2]bool{g.Heroes[id].Earnings.Chests > 0, g.Heroes[id].AutoWeapons[0].Level > 1},
			[2]bool{opener, opener})
	}
	loot.Odds.Chest, loot.Odds.Food = 0, 1
	g.killAndDropLoot(g.spawn("urn", 0, -500))
	expect(t, "copies of food", g.pickupCount(data.Food), 2)
}
