package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"altair/data/fixed"
)

const (
	repeatAfter = 22 // ticks
	repeatEvery = 4
	pointerRest = 4 * fixed.Second
)

// State is what one player is doing in one tick.
type State struct {
	Held     Actions
	Pressed  Actions // began in this tick
	Repeated Actions // Pressed, and again and again while held
	Text     []rune

	Move, Aim fixed.Vec // ways to run and to aim, or zero; only a stick aims
	OnPad     bool      // a gamepad is the device in use

	Pointer      image.Point // on the canvas
	PointerMoved bool
	PointerInUse bool // it has moved or clicked in the last few seconds

	lettered Actions // held by a key that also types
}

// Typing drops the actions of keys that type, so that the S of a name does not move the focus.
func (s *State) Typing() {
	s.Pressed &^= s.lettered
	s.Repeated &^= s.lettered
}

// Take reports whether an action was pressed, and hides the press from whoever asks next.
func (s *State) Take(action Action) bool {
	pressed := s.Pressed.Has(action)
	s.Pressed &^= Of(action)
	return pressed
}

// Over reports whether the pointer is in use and inside a box.
func (s *State) Over(box image.Rectangle) bool { return s.PointerInUse && s.Pointer.In(box) }

// Clicked reports whether a click began inside a box.
func (s *State) Clicked(box image.Rectangle) bool { return s.Pressed.Has(Click) && s.Pointer.In(box) }

// Reader reads one player's devices.
type Reader struct {
	Bindings Bindings

	state      State
	cursor     image.Point
	hasCursor  bool
	pointerFor fixed.Ticks
}

// Prompt names the keys or buttons of some actions, on the device in use.
func (r *Reader) Prompt(actions ...Action) string { return r.Bindings.Prompt(actions...) }

// Read is this tick's state, which is good until the next call. The canvas is scale window pixels
// to a unit.
func (r *Reader) Read(scale float64) *State {
	r.state = State{Text: ebiten.AppendInputChars(r.state.Text[:0])}
	for action := range actionCount {
		for _, key := range r.Bindings[action].Keys {
			if r.state.hold(action, inpututil.IsKeyJustPressed(key), inpututil.KeyPressDuration(key)) && typesText(key) {
				r.state.lettered |= Of(action)
			}
		}
		for _, button := range r.Bindings[action].Buttons {
			if r.state.hold(action, inpututil.IsMouseButtonJustPressed(button), inpututil.MouseButtonPressDuration(button)) {
				r.pointerFor = pointerRest
			}
		}
	}
	r.readPointer(scale)
	r.state.Move = r.state.Held.Direction()
	return &r.state
}

// hold notes a key that has been down for so many ticks, and reports whether it is down at all. A press
// that ended within its own tick has lasted none, and still counts.
func (s *State) hold(action Action, pressed bool, ticks int) bool {
	if !pressed && ticks == 0 {
		return false
	}
	s.Held |= Of(action)
	if pressed {
		s.Pressed |= Of(action)
	}
	if pressed || ticks >= repeatAfter && ticks%repeatEvery == 0 {
		s.Repeated |= Of(action)
	}
	return true
}

func (r *Reader) readPointer(scale float64) {
	cursor := image.Pt(ebiten.CursorPosition())
	// Where the mouse happens to lie at the start must not steal the focus.
	r.state.PointerMoved = r.hasCursor && cursor != r.cursor
	r.cursor, r.hasCursor = cursor, r.hasCursor || cursor != image.Point{}
	if r.pointerFor.CountDown(); r.state.PointerMoved {
		r.pointerFor = pointerRest
	}
	r.state.Pointer = image.Pt(int(float64(cursor.X)/scale), int(float64(cursor.Y)/scale))
	r.state.PointerInUse = r.pointerFor > 0
}
