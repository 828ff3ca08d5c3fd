package hud

import (
	"testing"

	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

func TestSelectedTeammatesAreHighlighted(t *testing.T) {
	f := newFixture(t, 3)
	want := func(when string, seats world.SeatSet) {
		t.Helper()
		if got := f.Focus().Highlight; got != seats {
			t.Errorf("%s, seats %b are highlighted, want %b", when, got, seats)
		}
	}
	f.hold(1, action.FindParty)
	want("while the key is held", 0b110)
	bar := canvas.Center(teamBarBox(2, 3))
	f.tick(input.State{Pointer: bar, PointerInUse: true})
	want("under the pointer", 0b100)
	f.hold(1)
	want("once it has left", 0)
	f.tick(input.State{Pointer: bar, Pressed: action.SetOf(action.Click)})
	f.hold(highlightDuration - 1)
	want("after a click", 0b100)
	f.hold(1)
	want("long after", 0)
}

func TestTabShowsBuildWhenAliveAndSwitchesCameraWhenDead(t *testing.T) {
	f := newFixture(t, 3)
	if f.press(action.BuildPanel, action.Next); f.shared.openPanel == 0 || f.Focus().Follow != 0 {
		t.Error("a living player has no build panel")
	}
	f.world.Heroes[0].State = world.Dead
	f.hold(1)
	if f.press(action.BuildPanel, action.Next); f.shared.openPanel != 0 || f.Focus().Follow != 2 {
		t.Error("a spectator did not move on")
	}
	if f.press(action.BuildPanel); f.shared.openPanel == 0 {
		t.Error("a spectator with a button of its own for the build panel has none")
	}
}
