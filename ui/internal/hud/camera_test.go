package hud

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/input"
)

func TestTheFallenWatchEachLivingTeammateInTurn(t *testing.T) {
	tb := newTable(t, 4)
	tb.world.Heroes[0].State, tb.world.Heroes[2].State = world.Dead, world.Dead
	tb.hold(1)
	for _, want := range []world.SeatID{1, 3, 1} {
		if got := tb.Focus().Follow; got != want {
			t.Fatalf("watching seat %d, want %d", got, want)
		}
		tb.press(input.Next)
	}
}

func TestTheFallenRoamOnAFreshPressPingThereAndComeBack(t *testing.T) {
	tb := newTable(t, 3)
	tb.world.Heroes[0].State = world.Dead
	if tb.hold(fixed.Second, input.Right); tb.Focus().Roam != nil {
		t.Fatal("a key held from the fight moved the camera")
	}
	tb.press(input.Right)
	tb.hold(fixed.Second, input.Right)
	place, from := tb.centre(), tb.world.Heroes[1].Pos
	if place.X < from.X+roamSpeed/2 || place.Y != from.Y {
		t.Fatalf("the camera went from %v to %v", from, place)
	}
	tb.press(input.Ping)
	tb.hold(fixed.Second)
	tb.expect(t, world.Command{Kind: world.PlacePing, Pos: place})
	if tb.press(input.Next); tb.Focus().Roam != nil || tb.Focus().Follow != 1 {
		t.Errorf("Next left the focus at %+v", tb.Focus())
	}
}

func TestARevivedPlayerHasTheCameraBack(t *testing.T) {
	tb := newTable(t, 2)
	tb.world.Heroes[0].State = world.Dead
	tb.press(input.Up)
	tb.world.Heroes[0].State = world.Alive
	if tb.press(input.Up); tb.Focus().Roam != nil || tb.Focus().Follow != 0 {
		t.Errorf("the focus is %+v", tb.Focus())
	}
}
