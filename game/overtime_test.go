package game_test

import (
	"testing"

	"altair/game/internal/boss"
	"altair/game/world"
)

// defeat brings a boss, and kills it at once.
func (g *fixture) defeat(key string) {
	kind := must(g.Rules.FindEnemy(key))
	boss.Summon(g.World, kind, &g.Heroes[0])
	for _, fight := range g.Run.Fights {
		if fight.Raging() && fight.Kind == kind {
			e := g.Enemy(fight.Boss)
			e.Action, e.HP, e.Timer = world.Dying, 0, second
		}
	}
	g.until(world.BossSlain)
}

// newOvertime is two heroes who have just reached 20:00.
func newOvertime(t *testing.T) *fixture {
	t.Helper()
	g := newRun(t, 2)
	g.Run.Clock = 20*minute - 1
	g.send()
	expect(t, "the clear is earned and the run goes on", g.Run.ClearEarned && g.InRun(), true)
	return g
}

func TestOvertimeEndsInAClearAfterThreeMinutes(t *testing.T) {
	g := newOvertime(t)
	g.defeat("malachar")
	g.Run.Clock = 23*minute - 5*second
	g.until(world.RunEnded)
	expect(t, "clock", g.Run.Clock, 23*minute)
	expect(t, "outcome, with only an earlier boss dead", g.Run.Outcome, world.Cleared)
	expect(t, "clear coins, paid once", g.Heroes[0].Purse.Clear, 100)
}

func TestTerminusDeadIsAVictoryAfterAMomentToWatch(t *testing.T) {
	g := newOvertime(t)
	g.defeat("terminus")
	died := g.Tick
	expectBetween(t, "the moment", g.until(world.RunEnded).Tick-died, second, 5*second)
	expect(t, "outcome", g.Run.Outcome, world.Victory)
}

func TestAWipeInOvertimeKeepsTheClearOrTheVictory(t *testing.T) {
	for _, want := range []world.Outcome{world.Cleared, world.Victory} {
		g := newOvertime(t)
		if want == world.Victory {
			g.defeat("terminus")
		}
		g.Heroes[1].HP = 0
		g.down(0)
		expect(t, "outcome", g.Run.Outcome, want)
		expect(t, "clear coins", g.Heroes[0].Purse.Clear, 100)
	}
}

func TestAWipeOnTheStrokeOfTwentyIsNoClear(t *testing.T) {
	g := newRun(t, 1)
	g.Run.Clock = 20*minute - 1
	g.down(0)
	expect(t, "outcome", g.Run.Outcome, world.Wiped)
	expect(t, "clear coins", g.Heroes[0].Purse.Clear, 0)
}

func TestADropInDuringOvertimeIsPaidNoClear(t *testing.T) {
	g := newOvertime(t)
	g.Run.DropIn = world.DropInAnyTime
	g.join(player(2))
	g.Run.Clock = 23*minute - 1
	g.until(world.RunEnded)
	expect(t, "playing", g.Playing(), 0b111)
	expect(t, "coins", g.Payout(&g.Heroes[2]), 0)
}
