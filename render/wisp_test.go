package render

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func TestAWispAndItsGemsAreDrawnOnceTheDeathIsConfirmed(t *testing.T) {
	s := newFixture(t)
	s.view.Confirmed = s.view.World.Clone()
	h := &s.view.World.Heroes[1]
	h.State, h.Wisp.IsOut = world.Dead, true
	predicted := s.settle()
	s.view.Confirmed = s.view.World
	empty := s.settle()
	if len(empty.hostile) <= len(predicted.hostile) || !hasColor(empty.hostile, s.context.SeatColor(1)) {
		t.Errorf("above the lighting there are %d vertices with a wisp, and %d before", len(empty.hostile), len(predicted.hostile))
	}
	h.Wisp.GemCount, h.Wisp.GemList[0], h.Wisp.GemList[1] = 2, fixed.One/10, 5*fixed.One
	if added := len(s.settle().bodies) - len(empty.bodies); added < 2*4 {
		t.Errorf("two gems added %d vertices", added)
	}
}
