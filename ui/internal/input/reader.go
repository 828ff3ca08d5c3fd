package input

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
)

const (
	repeatAfter = 22 // ticks
	repeatEvery = 5
	pointerRest = 4 * fixed.Second
)

// Reader reads one player's devices.
type Reader struct {
	Bindings Bindings

	state   State
	heldFor map[Control]int // ticks
	newest  Control         // pressed in this tick

	pad      ebiten.GamepadID
	hasPad   bool
	onPad    bool
	padStyle padStyle

	cursor     image.Point
	hasCursor  bool
	pointerFor fixed.Ticks
	wheel      float64 // the part of a notch that a touchpad has turned so far
}

// State is what the devices did in this tick. It is good until the couch's next Read.
func (r *Reader) State() *State { return &r.state }

// Capture is the key, mouse button or pad button that went down in this tick, and hides the tick's
// actions. Call it in each tick of waiting for one, but not in the tick whose press began the wait.
func (r *Reader) Capture() (Control, bool) {
	r.state.Swallow()
	return r.newest, r.newest != Control{}
}

// interpret turns a tick's sample into the State.
func (r *Reader) interpret(s sample, scale float64) *State {
	r.state, r.newest = State{Text: s.text}, Control{}
	pad := r.choosePad(s.pads)
	r.readPointer(&s, scale)
	// Even a gentle push takes up the pad again, once the keys are let go.
	if len(s.down) == 0 && !r.state.PointerMoved && (pad.left.way() != fixed.Vec{} || pad.right.way() != fixed.Vec{}) {
		r.onPad = true
	}

	down := slices.Concat(s.down, pad.down)
	if push, pushed := pad.left.step(r.heldFor); pushed {
		down = append(down, push)
	}
	heldFor := make(map[Control]int, len(down))
	for _, control := range down {
		if heldFor[control] = r.heldFor[control] + 1; slices.Contains(s.pressed, control) {
			heldFor[control] = 1
		}
	}
	r.heldFor = heldFor
	for _, control := range down {
		r.hold(control)
	}

	if r.state.Move = pad.left.way(); r.state.Move == (fixed.Vec{}) || !r.onPad {
		r.state.Move = r.state.Held.Direction()
	}
	if r.onPad {
		r.state.Aim, r.pointerFor = pad.right.way(), 0
	}
	r.state.OnPad, r.state.PointerInUse = r.onPad, r.pointerFor > 0
	return &r.state
}

// hold gives a control that is down its actions.
func (r *Reader) hold(control Control) {
	ticks, actions := r.heldFor[control], r.Bindings.actionsOf(control)
	if (control == Key(ebiten.KeyEnter) || control == Key(ebiten.KeyNumpadEnter)) && r.holding(ebiten.KeyAltLeft, ebiten.KeyAltRight) {
		r.state.ToggleFullscreen = ticks == 1
		return
	}
	r.state.Held |= actions
	if ticks == 1 {
		r.state.Pressed |= actions
		r.onPad = control.OnPad()
		if control.device != leftStick {
			r.newest = control
		}
	}
	if ticks == 1 || ticks >= repeatAfter && ticks%repeatEvery == 0 {
		r.state.Repeated |= actions
	}
	if control.types() {
		r.state.Lettered |= actions
	}
	if control.device == mouse {
		r.pointerFor = pointerRest
	}
}

// holding reports whether any of the keys is down.
func (r *Reader) holding(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(key ebiten.Key) bool { return r.heldFor[Key(key)] > 0 })
}

func (r *Reader) readPointer(s *sample, scale float64) {
	// Where the mouse happens to lie at the start must not steal the focus.
	r.state.PointerMoved = r.hasCursor && s.cursor != r.cursor
	r.cursor, r.hasCursor = s.cursor, r.hasCursor || s.cursor != image.Point{}
	r.state.Pointer = image.Pt(int(float64(s.cursor.X)/scale), int(float64(s.cursor.Y)/scale))

	notches, part := math.Modf(r.wheel - s.wheel)
	r.state.Wheel, r.wheel = int(notches), part

	if r.pointerFor.CountDown(); r.state.PointerMoved || s.wheel != 0 {
		r.pointerFor, r.onPad = pointerRest, false
	}
}
