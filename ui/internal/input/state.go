package input

import (
	"image"

	"altair/data/fixed"
	"altair/ui/internal/action"
)

// State is what one player is doing in one tick.
type State struct {
	Held          action.Set
	Pressed       action.Set // began in this tick
	Repeated      action.Set // Pressed, and repeated while held
	HeldByTextKey action.Set // held by a key that also types
	Text          []rune     // typed or pasted

	Move, Aim fixed.Vec // directions, or zero; only a stick aims
	OnPad     bool      // a gamepad is the device in use
	PadLost   bool      // that pad was unplugged in this tick

	// Touched is set when any key or button goes down, bound or not, or a stick is pushed. Talking and switching windows do not count.
	Touched   bool
	Focused   bool // the window has the focus
	FocusLost bool // it had it in the tick before

	Pointer      image.Point // on the canvas
	PointerMoved bool
	PointerInUse bool // it has moved or clicked in the last few seconds
	Wheel        int  // in notches; positive scrolls down

	ToggleFullscreen bool // Alt+Enter

	typing  bool
	pasting bool
}

// EnableTextInput allows pasting, and drops the actions of keys that type, so that typing S does not move the focus.
func (s *State) EnableTextInput() {
	s.Pressed &^= s.HeldByTextKey
	s.Repeated &^= s.HeldByTextKey
	s.typing = true
}

// RequestPaste asks for the clipboard's text, which arrives as the Text of a later tick.
func (s *State) RequestPaste() { s.pasting = true }

// Consume reports whether an action was pressed, and hides the press from later callers.
func (s *State) Consume(act action.Action) bool {
	pressed := s.Pressed.Has(act)
	s.Pressed &^= action.SetOf(act)
	return pressed
}

// ConsumeAll hides all of this tick's presses and typing from later callers.
func (s *State) ConsumeAll() {
	s.Pressed, s.Repeated, s.Text, s.Wheel, s.PointerMoved = 0, 0, nil, 0, false
}

// Hovered reports whether the pointer is in use and inside a box.
func (s *State) Hovered(box image.Rectangle) bool { return s.PointerInUse && s.Pointer.In(box) }

// Clicked reports whether a click began inside a box.
func (s *State) Clicked(box image.Rectangle) bool {
	return s.Pressed.Has(action.Click) && s.Pointer.In(box)
}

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
