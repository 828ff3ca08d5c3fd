package marker

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
)

func TestTheCountdownIsInRealSeconds(t *testing.T) {
	for doubleTime, want := range map[bool]int32{false: 20, true: 10} {
		var w world.World
		w.Run.DoubleTime = doubleTime
		if got := bleedOutSeconds(&w, &world.Hero{DownedTimer: 20 * fixed.Second}).Ceil(); got != want {
			t.Errorf("with Double Time %v it shows %d, want %d", doubleTime, got, want)
		}
	}
}
