package hud

import (
	"testing"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

func TestAPillarStandsOnWhoeverIsSought(t *testing.T) {
	tb := newTable(t, 3)
	want := func(when string, seats world.SeatSet) {
		t.Helper()
		if got := tb.Focus().Highlight; got != seats {
			t.Errorf("%s, seats %b are lit, want %b", when, got, seats)
		}
	}
	tb.hold(1, input.FindParty)
	want("while the key is held", 0b110)
	bar := canvas.Centre(teamBarBox(2, 3))
	tb.tick(input.State{Pointer: bar, PointerInUse: true})
	want("under the pointer", 0b100)
	tb.hold(1)
	want("once it has left", 0)
	tb.tick(input.State{Pointer: bar, Pressed: input.Of(input.Click)})
	tb.hold(spotlightLasts - 1)
	want("after a click", 0b100)
	tb.hold(1)
	want("long after", 0)
}

func TestTabShowsTheBuildToTheLivingAndTurnsTheCameraOfTheFallen(t *testing.T) {
	tb := newTable(t, 3)
	if tb.press(input.BuildSheet, input.Next); !tb.sheetOpen || tb.Focus().Follow != 0 {
		t.Error("a living player has no sheet")
	}
	tb.world.Heroes[0].State = world.Dead
	tb.hold(1)
	if tb.press(input.BuildSheet, input.Next); tb.sheetOpen || tb.Focus().Follow != 2 {
		t.Error("a spectator did not move on")
	}
	if tb.press(input.BuildSheet); !tb.sheetOpen {
		t.Error("a spectator with a button of its own for the sheet has none")
	}
}
