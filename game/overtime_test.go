package game_test

import (
	"testing"

	"altair/game/internal/boss"
	"altair/game/world"
)

// spawnAndKillBoss spawns a boss, and kills it at once.
func (g *fixture) spawnAndKillBoss(key string) {
	kind := must(g.Rules.FindEnemy(key))
	boss.Spawn(g.World, g.unfencedBoss(key), &g.Heroes[0])
	for _, fight := range g.Run.BossFights {
		if fight.IsActive() && fight.Kind == kind {
			e := g.Enemy(fight.Boss)
			e.Action, e.HP, e.Timer = world.Dying, 0, second
		}
	}
	g.stepUntil(world.BossKilled)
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
	g.spawnAndKillBoss("malachar")
	g.Run.Clock = 23*minute - 5*second
	g.stepUntil(world.RunEnded)
	expect(t, "clock", g.Run.Clock, 23*minute)
	expect(t, "outcome, with only an earlier boss dead", g.Run.Outcome, world.Cleared)
	expect(t, "clear coins, paid once", g.Heroes[0].Earnings.Clear, 100)
}

func TestAWipeInOvertimeKeepsTheClearOrTheVictory(t *testing.T) {
	for _, want := range []world.Outcome{world.Cleared, world.Victory} {
		g := newOvertime(t)
		if want == world.Victory {
			g.spawnAndKillBoss("terminus")
		}
		g.Heroes[1].HP = 0
		g.downHero(0)
		g.stepUntil(world.RunEnded)
		expect(t, "outcome", g.Run.Outcome, want)
		expect(t, "clear coins", g.Heroes[0].Earnings.Clear, 100)
	}
}

func TestAWipeAtExactlyTwentyMinutesIsNoClear(t *testing.T) {
	g := newRun(t, 1)
	g.Run.Clock = 20*minute - 1
	g.downHero(0)
	expect(t, "outcome", g.Run.Outcome, world.Wiped)
	expect(t, "clear coins", g.Heroes[0].Earnings.Clear, 0)
}

func TestADropInDuringOvertimeIsPaidNoClear(t *testing.T) {
	g := newOvertime(t)
	g.Run.DropIn = world.DropInAnyTime
	g.join(player(2))
	g.Run.Clock = 23*minute - 1
	g.stepUntil(world.RunEnded)
	expect(t, "playing", g.PlayingSeats(), 0b111)
	expect(t, "coins", g.Payout(&g.Heroes[2]), 0)
}
