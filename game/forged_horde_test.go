package game_test

import (
	"math"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

// The fuzz tests change a snapshot at random, and would seldom hit on these.
func TestForgedEnemiesAndFightsNeitherStopNorHangAStep(t *testing.T) {
	for _, key := range []string{"hollow-king", "crimson-countess", "malachar", "terminus"} {
		for _, figure := range []fixed.Num{math.MinInt32, -1, 0, math.MaxInt32} {
			g, e := newFight(t, key, 2)
			g.wearTo(1)
			g.wait(4 * second)
			g.spawn("lich", 0, 0)
			ticks, fight := fixed.Ticks(figure), g.fight()
			for i := range g.Enemies {
				e := &g.Enemies[i]
				e.MaxHP, e.Speed, e.Timer, e.Age, e.Shove, e.Cooldowns[0] = figure, figure, ticks, ticks, fixed.Vec{X: figure}, ticks
			}
			for i := range g.Hazards {
				h := &g.Hazards[i]
				h.Pos, h.Reach, h.Pull, h.Span, h.Warning = fixed.Vec{X: figure, Y: figure}, figure, figure, ticks, ticks
			}
			e.Pos, g.Run.Party.Size = fixed.Vec{X: figure, Y: figure}, figure
			fight.Began, fight.PhaseBegan, fight.Marks, fight.Shield = ticks, ticks, int32(figure), figure
			g.Enemies[len(g.Enemies)-1].ID = math.MaxUint32
			g.wait(10 * second)
			_, err := world.Restore(g.Rules, g.Snapshot())
			expect(t, "the fault in the world afterwards", err, nil)
		}
	}
}
