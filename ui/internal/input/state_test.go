package input

import (
	"slices"
	"testing"

	"altair/data/fixed"
	"altair/ui/internal/action"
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
		0:                 nil,
		1:                 {Tapped},
		holdThreshold - 1: {Tapped},
		holdThreshold:     {HoldBegan, HoldEnded},
		fixed.Minute:      {HoldBegan, HoldEnded},
	} {
		if got := gesturesOfPress(ticks); !slices.Equal(got, want) {
			t.Errorf("a press of %d ticks made %v, want %v", ticks, got, want)
		}
	}
}

func TestOpposedKeysCancel(t *testing.T) {
	if got := action.SetOf(action.Left, action.Right, action.Up).Direction(); got != (fixed.Vec{Y: -fixed.One}) {
		t.Errorf("got %v, want straight up", got)
	}
}
