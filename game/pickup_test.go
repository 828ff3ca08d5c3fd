package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func (g *fixture) lying(kind world.PickupKind) (count int32) {
	for _, p := range g.Pickups {
		if p.Kind == kind {
			count++
		}
	}
	return count
}

func TestAGemInRangePaysItsCollectorAlone(t *testing.T) {
	g := newRun(t, 2)
	g.Heroes[0].Stats.Growth = 2 * one
	g.drop(world.Gem, 5*one, -50, 0)
	g.drop(world.Gem, one, 0, 51)
	g.wait(second)
	expect(t, "XP", [2]fixed.Num{g.Heroes[0].XP, g.Heroes[1].XP}, [2]fixed.Num{10 * one, 0})
	expect(t, "gems left", g.lying(world.Gem), 1)
}

func TestOneCoinThatTwoReachPaysOnce(t *testing.T) {
	for x, want := range map[int32][2]int32{49: {1, 0}, 50: {1, 0}, 51: {0, 1}} {
		g := newRun(t, 2)
		g.Heroes[0].Stats.PickupRange, g.Heroes[1].Stats.PickupRange = 90*one, 90*one
		g.drop(world.Coin, 0, x, 0)
		g.wait(second)
		expect(t, "coins", [2]int32{g.Heroes[0].Purse.Gathered, g.Heroes[1].Purse.Gathered}, want)
	}
}

func TestEachLivingPlayerHasTheirOwnFood(t *testing.T) {
	for doubleTime, heals := range map[bool]fixed.Num{false: 24 * one, true: 30 * one} {
		g := newRun(t, 3, edit("pickups.toml", "food_chance = 1"))
		g.Run.DoubleTime = doubleTime
		g.down(2)
		g.slay(g.dummy(0, 500))
		expect(t, "copies", g.lying(world.Food), 2)
		g.Heroes[0].Pos, g.Heroes[0].HP = at(0, 500), one
		g.wait(second)
		expect(t, "a Knight's HP", g.Heroes[0].HP, one+heals)
		expect(t, "left for the other", g.lying(world.Food), 1)
	}
}

func TestTheDownedCollectNothing(t *testing.T) {
	g := newRun(t, 2)
	g.drop(world.Coin, 0, -40, 0)
	g.wait(2)
	g.down(0)
	g.wait(second)
	expect(t, "the coin that was on its way lies again", g.lying(world.Coin), 1)
}

func TestMergingGemsLosesNoXP(t *testing.T) {
	for _, x := range []int32{300, 3000} { // in view, and out of it
		g := newRun(t, 1)
		for i := range int32(1000) {
			g.slay(g.dummy(x+i%30*10, i/30*10))
		}
		var xp fixed.Num
		for _, p := range g.Pickups {
			xp += p.Value
		}
		expect(t, "gems", g.lying(world.Gem), g.Rules.Pickups.MergePast)
		expect(t, "XP", xp, 1000*one)
	}
}

func TestCoinsLeftBehindDoNotMergeGems(t *testing.T) {
	g := newRun(t, 1)
	for range g.Rules.Pickups.MergePast {
		g.drop(world.Coin, 0, 5000, 0)
	}
	g.slay(g.dummy(300, 0))
	g.slay(g.dummy(-300, 0))
	expect(t, "gems", g.lying(world.Gem), 2)
}
