package hud

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/input"
)

var east, south = fixed.Vec{X: fixed.One}, fixed.Vec{Y: fixed.One}

func onPad(pressed ...action.Action) input.State {
	return input.State{OnPad: true, Pressed: action.SetOf(pressed...), Held: action.SetOf(pressed...)}
}

func TestOneStickRunsAndTheOtherAims(t *testing.T) {
	got := newFixture(t, 1).tick(input.State{OnPad: true, Move: east, Aim: south})
	if want := (world.Input{Buttons: world.Moving | world.Aiming, Move: world.DirectionOf(east), Aim: world.DirectionOf(south)}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSharedAcceptButtonPicksFocusedCardOnlyWhilePaused(t *testing.T) {
	for players, want := range map[int]uint8{1: 1, 2: 0} {
		f := newFixture(t, players)
		f.dealCards()
		f.hold(cardInputDelay + 1)
		f.tick(onPad(action.Right))
		f.tick(onPad(action.Accept, action.ForNumberKey(0)))
		f.expectSent(t, world.Command{Kind: world.PickCard, Serial: 1, Value: want})
	}
}

func TestAPadPingsAlongItsAimOrItsFacing(t *testing.T) {
	f := newFixture(t, 2)
	hero, friend := &f.world.Heroes[0], &f.world.Heroes[1]
	ping := func(aim, want fixed.Vec) {
		t.Helper()
		f.tick(onPad(action.Ping))
		f.tick(input.State{OnPad: true, Aim: aim})
		f.expectSent(t, world.Command{Kind: world.PlacePing, Pos: want})
	}
	hero.Facing = east.Angle()
	ping(fixed.Vec{}, hero.Pos.Add(fixed.Vec{X: stickPingDistance}))
	friend.State, friend.Pos = world.Downed, hero.Pos.Add(fixed.Vec{X: 3 * stickPingDistance, Y: stickPingDistance / 4})
	ping(south, hero.Pos.Add(fixed.Vec{Y: stickPingDistance}))
	ping(east, friend.Pos)
}

func TestEitherStickSelectsOnChatWheelUnlessAlreadyHeld(t *testing.T) {
	f := newFixture(t, 2)
	say := func(steps ...input.State) {
		f.hold(fixed.Second, action.Ping)
		for _, step := range steps {
			step.OnPad, step.Held = true, action.SetOf(action.Ping)
			f.tick(step)
		}
		f.hold(1)
	}
	say(input.State{Move: east})
	f.expectSent(t)
	say(input.State{Move: east, Aim: south}, input.State{Move: east})
	f.expectSent(t, world.Command{Kind: world.QuickChat, Value: 4})
	say(input.State{Move: east, Pressed: action.SetOf(action.Right)}, input.State{Move: east.Add(south)}, input.State{})
	f.expectSent(t, world.Command{Kind: world.QuickChat, Value: 3})
}
