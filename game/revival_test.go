package game_test

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func TestTheDownedNeitherMoveNorAttackAndDieAfterFifteenSeconds(t *testing.T) {
	g := newRun(t, 2)
	g.down(0)
	g.arm("broad-sword")
	g.walk(0, 1, 0)
	g.wait(15*second - 2)
	expect(t, "state", g.Heroes[0].State, world.Downed)
	expect(t, "place", g.Heroes[0].Pos, at(0, 0))
	expect(t, "swings", g.count(world.PowerFired), 0)
	g.send()
	expect(t, "state after 15 s", g.Heroes[0].State, world.Dead)
	g.Heroes[1].Pos = at(0, 0)
	g.wait(4 * second)
	expect(t, "state with a friend beside them", g.Heroes[0].State, world.Dead)
}

func TestThreeSecondsWithinEightyPixelsRevive(t *testing.T) {
	g := newRun(t, 2)
	fallen, rescuer := &g.Heroes[0], &g.Heroes[1]
	g.down(0)
	rescuer.Pos = at(80, 0)
	began := g.Tick
	expect(t, "the channel", g.until(world.HeroRevived).Tick-began, 3*second)
	expect(t, "HP", fallen.HP, fallen.Stats.MaxHP.Mul(400))
	expect(t, "the rescuer's might", rescuer.Might(), 1100)
	g.dummy(-20, 0)
	expect(t, "first hurt after", g.until(world.HeroHurt).Tick-began, 5*second+1)
	g.Enemies = g.Enemies[:0]
	g.wait(13 * second)
	expect(t, "the rescuer's might after 15 s", rescuer.Might(), one)
}

func TestReviveResetsWhenRescuerLeavesRange(t *testing.T) {
	g := newRun(t, 2)
	g.down(0)
	g.Heroes[1].Pos = at(80, 0)
	g.wait(3*second - 1)
	g.Heroes[1].Pos = at(81, 0)
	g.send()
	g.Heroes[1].Pos = at(80, 0)
	returned := g.Tick
	expect(t, "the channel", g.until(world.HeroRevived).Tick-returned, 3*second)
}

func TestDoubleTimeHalvesTheCountdownButNotTheChannel(t *testing.T) {
	g := newRun(t, 3)
	g.Run.DoubleTime = true
	g.Heroes[0].HP, g.Heroes[2].HP, g.Heroes[1].Pos = 0, 0, at(50, 0)
	began := g.Tick
	expect(t, "revived after", g.until(world.HeroRevived).Tick-began, 3*second)
	expect(t, "dead after", g.until(world.HeroDied).Tick-began, 15*second/2)
}

func TestARevivalChargeIsSpentBeforeGoingDown(t *testing.T) {
	g := newRun(t, 2)
	h := &g.Heroes[0]
	h.Stats.Revivals = one
	g.down(0)
	expect(t, "HP", h.HP, h.Stats.MaxHP/2)
	g.down(0)
	expect(t, "state the second time", h.State, world.Downed)
}

func TestTheRunIsWipedTheMomentNobodyStands(t *testing.T) {
	g := newRun(t, 2)
	g.wait(15 * second)
	g.Heroes[1].Pos, g.Heroes[1].HP = at(10, 0), 0
	g.down(0)
	expect(t, "outcome", g.Run.Outcome, world.Wiped)
	expect(t, "screen", g.PhaseOf(1), world.AtResults)
	expect(t, "coins kept, with no bonus", g.Payout(&g.Heroes[1]), 1)
}

func TestSurvivalPaysACoinInFifteenSecondsAndTheDeadHalf(t *testing.T) {
	g := newRun(t, 2)
	g.down(0)
	g.wait(75 * second)
	expect(t, "downed for 15 s and dead for 60", g.Payout(&g.Heroes[0]), 2)
	expect(t, "alive", g.Payout(&g.Heroes[1]), 5)
}

func TestAClearPaysAHundredAndTheCarriedFifty(t *testing.T) {
	g := newRun(t, 2)
	g.Run.Clock, g.Heroes[1].State = 20*minute-1, world.Dead
	g.send()
	expect(t, "the clear is earned", g.Run.ClearEarned, true)
	expect(t, "coins", [2]int32{g.Payout(&g.Heroes[0]), g.Payout(&g.Heroes[1])}, [2]int32{100, 50})
}

func TestKillMilestonesPayEveryoneOnce(t *testing.T) {
	g := newRun(t, 2)
	g.Heroes[1].State = world.Dead
	for _, step := range [][2]int32{{499, 0}, {500, 10}, {1500, 35}, {3000, 85}, {5000, 185}, {9000, 185}} {
		g.Run.Kills = step[0]
		g.wait(2)
		expect(t, "coins", [2]int32{g.Heroes[0].Purse.Milestones, g.Heroes[1].Purse.Milestones}, [2]int32{step[1], step[1]})
	}
}

func TestGreedIsPersonalDoubleTimePaysHalfMoreAndPracticeNothing(t *testing.T) {
	g := newRun(t, 2)
	payouts := func() [2]int32 { return [2]int32{g.Payout(&g.Heroes[0]), g.Payout(&g.Heroes[1])} }
	g.Heroes[0].Stats.Greed = fixed.Num(1300)
	g.Heroes[0].Purse.Gathered, g.Heroes[1].Purse.Gathered = 100, 100
	expect(t, "with Greed 3 and without", payouts(), [2]int32{130, 100})
	g.Run.DoubleTime = true
	expect(t, "in Double Time", payouts(), [2]int32{195, 150})
	g.Run.Invulnerable = true
	expect(t, "in practice", payouts(), [2]int32{})
	g.Run.Invulnerable, g.Rules.Edits = false, append(g.Rules.Edits, edit("hero.toml", ""))
	expect(t, "with edited rules", payouts(), [2]int32{})
}
