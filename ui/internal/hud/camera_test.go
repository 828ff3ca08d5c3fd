package hud

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
)

func TestDeadPlayerCyclesThroughLivingTeammates(t *testing.T) {
	f := newFixture(t, 4)
	f.world.Heroes[0].State, f.world.Heroes[2].State = world.Dead, world.Dead
	f.hold(1)
	for _, want := range []world.SeatID{1, 3, 1} {
		if got := f.Focus().Follow; got != want {
			t.Fatalf("watching seat %d, want %d", got, want)
		}
		f.press(action.Next)
	}
}

func TestDeadPlayerCanUseFreeCameraPingAndReturn(t *testing.T) {
	f := newFixture(t, 3)
	f.world.Heroes[0].State = world.Dead
	if f.hold(fixed.Second, action.Right); f.Focus().FreeCamera != nil {
		t.Fatal("a key held from the fight moved the camera")
	}
	f.press(action.Right)
	f.hold(fixed.Second, action.Right)
	pos, from := f.context().cameraCenter(), f.world.Heroes[1].Pos
	if pos.X < from.X+freeCameraSpeed/2 || pos.Y != from.Y {
		t.Fatalf("the camera went from %v to %v", from, pos)
	}
	f.press(action.Ping)
	f.hold(fixed.Second)
	f.expectSent(t, world.Command{Kind: world.PlacePing, Pos: pos})
	if f.press(action.Next); f.Focus().FreeCamera != nil || f.Focus().Follow != 1 {
		t.Errorf("Next left the focus at %+v", f.Focus())
	}
}

func TestARevivedPlayerHasTheCameraBack(t *testing.T) {
	f := newFixture(t, 2)
	f.world.Heroes[0].State = world.Dead
	f.press(action.Up)
	f.world.Heroes[0].State = world.Alive
	if f.press(action.Up); f.Focus().FreeCamera != nil || f.Focus().Follow != 0 {
		t.Errorf("the focus is %+v", f.Focus())
	}
}
