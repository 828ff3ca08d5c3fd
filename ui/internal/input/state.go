package input

import (
	"image"

	"altair/data/fixed"
)

// State is what one player is doing in one tick.
type State struct {
	Held          Actions
	Pressed       Actions // began in this tick
	Repeated      Actions // Pressed, and again and again while held
	HeldByTextKey Actions // held by a key that also types
	Text          []rune  // typed or pasted

	Move, Aim fixed.Vec // ways to run and to aim, or zero; only a stick aims
	OnPad     bool      // a gamepad is the device in use
	PadLost   bool      // that pad was pulled out in this tick

	Pointer      image.Point // on the canvas
	PointerMoved bool
	PointerInUse bool // it has moved or clicked in the last few seconds
	Wheel        int  // notches turned; down a list is positive

	ToggleFullscreen bool // Alt+Enter

	typing  bool
	pasting bool
}

// EnableTextInput says that text is wanted. It drops the actions of keys that type, so that the S of a name
// does not move the focus, and lets the player paste.
func (s *State) EnableTextInput() {
	s.Pressed &^= s.HeldByTextKey
	s.Repeated &^= s.HeldByTextKey
	s.typing = true
}

// RequestPaste asks for the clipboard's text, which comes as the Text of a later tick.
func (s *State) RequestPaste() { s.pasting = true }

// Consume reports whether an action was pressed, and hides the press from whoever asks next.
func (s *State) Consume(action Action) bool {
	pressed := s.Pressed.Has(action)
	s.Pressed &^= SetOf(action)
	return pressed
}

// ConsumeAll hides all of this tick's presses and typing from whoever asks next.
func (s *State) ConsumeAll() {
	s.Pressed, s.Repeated, s.Text, s.Wheel, s.PointerMoved = 0, 0, nil, 0, false
}

// Hovered reports whether the pointer is in use and inside a box.
func (s *State) Hovered(box image.Rectangle) bool { return s.PointerInUse && s.Pointer.In(box) }

// Clicked reports whether a click began inside a box.
func (s *State) Clicked(box image.Rectangle) bool { return s.Pressed.Has(Click) && s.Pointer.In(box) }
