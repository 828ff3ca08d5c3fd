package game_test

import (
	"math"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

// The fuzz tests mutate a snapshot at random, and would rarely find these cases.
func TestForgedEnemiesAndFightsNeitherStopNorHangAStep(t *testing.T) {
	for _, key := range []string{"hollow-king", "crimson-countess", "malachar", "terminus"} {
		for _, number := range []fixed.Num{math.MinInt32, -1, 0, math.MaxInt32} {
			g, e := newFight(t, key, 2)
			g.damageToPhase(1)
			g.wait(4 * second)
			g.spawn("lich", 0, 0)
			ticks, fight := fixed.Ticks(number), g.fight()
			for i := range g.Enemies {
				e := &g.Enemies[i]
				e.MaxHP, e.Speed, e.Timer, e.Age, e.Knockback, e.Cooldowns[0] = number, number, ticks, ticks, fixed.Vec{X: number}, ticks
			}
			for i := range g.Hazards {
				h := &g.Hazards[i]
				h.Pos, h.Reach, h.Pull, h.TotalLife, h.TotalDelay = fixed.Vec{X: number, Y: number}, number, number, ticks, ticks
			}
			e.Pos, g.Run.Party.Size = fixed.Vec{X: number, Y: number}, number
			fight.StartTick, fight.PhaseStartTick, fight.HPMilestones, fight.Shield = ticks, ticks, int32(number), number
			g.Enemies[len(g.Enemies)-1].ID = math.MaxUint32
			g.wait(10 * second)
			_, err := world.Restore(g.Rules, g.Snapshot())
			expect(t, "the fault in the world afterwards", err, nil)
		}
	}
}
