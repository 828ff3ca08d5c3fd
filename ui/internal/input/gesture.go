package input

import "altair/data/fixed"

// holdAfter is longer than a hurried tap, and short enough that a hold does not feel like a wait.
const holdAfter = fixed.Second / 4

// Gesture is what a button with two uses did in a tick.
type Gesture uint8

const (
	NoGesture Gesture = iota
	Tapped
	HoldBegan
	HoldEnded
)

// TapOrHold tells a tap of a button from a hold.
type TapOrHold struct{ heldFor fixed.Ticks }

// Update takes the button's state, once a tick.
func (t *TapOrHold) Update(down bool) Gesture {
	if down {
		if t.heldFor++; t.heldFor == holdAfter {
			return HoldBegan
		}
		return NoGesture
	}
	heldFor := t.heldFor
	t.heldFor = 0
	switch {
	case heldFor == 0:
		return NoGesture
	case heldFor < holdAfter:
		return Tapped
	}
	return HoldEnded
}
