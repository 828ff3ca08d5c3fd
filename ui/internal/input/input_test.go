package input

import (
	"slices"
	"testing"

	"altair/data/fixed"
)

func gesturesOfPress(ticks fixed.Ticks) []Gesture {
	var button TapOrHold
	var gestures []Gesture
	for tick := range ticks + 3 {
		if gesture := button.Update(tick < ticks); gesture != NoGesture {
			gestures = append(gestures, gesture)
		}
	}
	return gestures
}

func TestAPressIsATapOrAHoldAndNeverBoth(t *testing.T) {
	for ticks, want := range map[fixed.Ticks][]Gesture{
		0:             nil,
		1:             {Tapped},
		holdAfter - 1: {Tapped},
		holdAfter:     {HoldBegan, HoldEnded},
		fixed.Minute:  {HoldBegan, HoldEnded},
	} {
		if got := gesturesOfPress(ticks); !slices.Equal(got, want) {
			t.Errorf("a press of %d ticks made %v, want %v", ticks, got, want)
		}
	}
}

func TestAPressThatEndsWithinItsTickCounts(t *testing.T) {
	var s State
	s.hold(Accept, true, 0)
	if !s.Pressed.Has(Accept) || !s.Held.Has(Accept) {
		t.Errorf("the press was lost: %+v", s)
	}
}

func TestAHeldKeyRepeatsButIsNotPressedAgain(t *testing.T) {
	var repeats int
	for ticks := 2; ticks < int(fixed.Second); ticks++ {
		var s State
		if s.hold(Down, false, ticks); s.Pressed != 0 {
			t.Fatalf("pressed again after %d ticks", ticks)
		}
		if s.Repeated.Has(Down) {
			repeats++
		}
	}
	if repeats == 0 {
		t.Error("it never repeated")
	}
}

func TestTypingDropsLettersAndKeepsArrows(t *testing.T) {
	s := State{Pressed: Of(Up, Left), Repeated: Of(Up, Left), lettered: Of(Left)}
	if s.Typing(); s.Pressed != Of(Up) || s.Repeated != Of(Up) {
		t.Errorf("got %+v, want only Up", s)
	}
}

func TestOpposedKeysCancel(t *testing.T) {
	if got := Of(Left, Right, Up).Direction(); got != (fixed.Vec{Y: -fixed.One}) {
		t.Errorf("got %v, want straight up", got)
	}
}

func TestEveryActionIsBound(t *testing.T) {
	for action, binding := range DefaultBindings() {
		if len(binding.Keys)+len(binding.Buttons) == 0 {
			t.Errorf("action %d has no key", action)
		}
	}
}
