package input

import "altair/data/fixed"

// holdThreshold is longer than a hurried tap, and short enough that a hold does not feel like a wait.
const holdThreshold = fixed.Second / 4

// Gesture is what a button with two uses did in a tick.
type Gesture uint8

const (
	NoGesture Gesture = iota
	Tapped
	HoldBegan
	HoldEnded
)

// TapOrHold tells a tap of a button from a hold.
type TapOrHold struct{ heldTicks fixed.Ticks }

// Update takes the button's state, once a tick.
func (t *TapOrHold) Update(down bool) Gesture {
	if down {
		if t.heldTicks++; t.heldTicks == holdThreshold {
			return HoldBegan
		}
		return NoGesture
	}
	heldTicks := t.heldTicks
	t.heldTicks = 0
	switch {
	case heldTicks == 0:
		return NoGesture
	case heldTicks < holdThreshold:
		return Tapped
	}
	return HoldEnded
}
