package hud

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/input"
)

var east, south = fixed.Vec{X: fixed.One}, fixed.Vec{Y: fixed.One}

func onPad(pressed ...input.Action) input.State {
	return input.State{OnPad: true, Pressed: input.Of(pressed...), Held: input.Of(pressed...)}
}

func TestOneStickRunsAndTheOtherAims(t *testing.T) {
	got := newTable(t, 1).tick(input.State{OnPad: true, Move: east, Aim: south})
	if want := (world.Input{Buttons: world.Moving | world.Aiming, Move: world.Toward(east), Aim: world.Toward(south)}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAButtonThatIsAcceptAndACardTakesTheFocusOnlyWhileTheWorldWaits(t *testing.T) {
	for players, want := range map[int]uint8{1: 1, 2: 0} {
		tb := newTable(t, players)
		tb.deal()
		tb.hold(settle + 1)
		tb.tick(onPad(input.Right))
		tb.tick(onPad(input.Accept, input.Number(0)))
		tb.expect(t, world.Command{Kind: world.PickCard, Serial: 1, Value: want})
	}
}

func TestAPadPingsAlongItsAimOrItsFacing(t *testing.T) {
	tb := newTable(t, 2)
	hero, friend := &tb.world.Heroes[0], &tb.world.Heroes[1]
	ping := func(aim, want fixed.Vec) {
		t.Helper()
		tb.tick(onPad(input.Ping))
		tb.tick(input.State{OnPad: true, Aim: aim})
		tb.expect(t, world.Command{Kind: world.PlacePing, Pos: want})
	}
	hero.Facing = east.Angle()
	ping(fixed.Vec{}, hero.Pos.Add(fixed.Vec{X: pingReach}))
	friend.State, friend.Pos = world.Downed, hero.Pos.Add(fixed.Vec{X: 3 * pingReach, Y: pingReach / 4})
	ping(south, hero.Pos.Add(fixed.Vec{Y: pingReach}))
	ping(east, friend.Pos)
}

func TestEitherStickTurnsTheWheelButNotOneThatWasRunning(t *testing.T) {
	tb := newTable(t, 2)
	say := func(steps ...input.State) {
		tb.hold(fixed.Second, input.Ping)
		for _, step := range steps {
			step.OnPad, step.Held = true, input.Of(input.Ping)
			tb.tick(step)
		}
		tb.hold(1)
	}
	say(input.State{Move: east})
	tb.expect(t)
	say(input.State{Move: east, Aim: south}, input.State{Move: east})
	tb.expect(t, world.Command{Kind: world.QuickChat, Value: 4})
	say(input.State{Move: east, Pressed: input.Of(input.Right)}, input.State{Move: east.Add(south)}, input.State{})
	tb.expect(t, world.Command{Kind: world.QuickChat, Value: 3})
}
