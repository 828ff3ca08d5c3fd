package input

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
	"altair/ui/internal/binding"
)

const (
	repeatDelay        = 22 // ticks
	repeatInterval     = 5
	pointerIdleTimeout = 4 * fixed.Second
)

// Reader reads one player's devices.
type Reader struct {
	Bindings binding.Bindings

	state       State
	heldTicks   map[binding.Control]int // ticks
	justPressed binding.Control         // pressed in this tick

	pad      ebiten.GamepadID
	hasPad   bool
	onPad    bool
	padStyle padStyle

	cursor         image.Point
	hasCursor      bool
	pointerTimer   fixed.Ticks
	wheelRemainder float64 // the part of a notch that a touchpad has turned so far
}

// State is what the devices did in this tick. It is good until the couch's next Read.
func (r *Reader) State() *State { return &r.state }

// CaptureControl is the key, mouse button or pad button that went down in this tick, and hides the tick's
// actions. Call it in each tick of waiting for one, but not in the tick whose press began the wait.
func (r *Reader) CaptureControl() (binding.Control, bool) {
	r.state.ConsumeAll()
	return r.justPressed, r.justPressed != binding.None
}

// updateState turns a tick's sample into the State.
func (r *Reader) updateState(s deviceState, scale float64) *State {
	r.state, r.justPressed = State{Text: s.text}, binding.None
	pad := r.choosePad(s.pads)
	r.readPointer(&s, scale)
	// Even a gentle push takes up the pad again, once the keys are let go.
	if len(s.down) == 0 && !r.state.PointerMoved && (pad.left.direction() != fixed.Vec{} || pad.right.direction() != fixed.Vec{}) {
		r.onPad = true
	}

	down := slices.Concat(s.down, pad.down)
	if push, pushed := pad.left.menuDirection(r.heldTicks); pushed {
		down = append(down, push)
	}
	heldTicks := make(map[binding.Control]int, len(down))
	for _, control := range down {
		if heldTicks[control] = r.heldTicks[control] + 1; slices.Contains(s.pressed, control) {
			heldTicks[control] = 1
		}
	}
	r.heldTicks = heldTicks
	for _, control := range down {
		r.applyHeldControl(control)
	}

	if r.state.Move = pad.left.direction(); r.state.Move == (fixed.Vec{}) || !r.onPad {
		r.state.Move = r.state.Held.Direction()
	}
	if r.onPad {
		r.state.Aim, r.pointerTimer = pad.right.direction(), 0
	}
	r.state.OnPad, r.state.PointerInUse = r.onPad, r.pointerTimer > 0
	return &r.state
}

// applyHeldControl gives a control that is down its actions.
func (r *Reader) applyHeldControl(control binding.Control) {
	ticks, actions := r.heldTicks[control], r.Bindings.ActionsFor(control)
	if (control == "Enter" || control == "NumpadEnter") && r.anyKeyHeld("AltLeft", "AltRight") {
		r.state.ToggleFullscreen = ticks == 1
		return
	}
	r.state.Held |= actions
	if ticks == 1 {
		r.state.Pressed |= actions
		r.onPad = control.IsPad()
		if !slices.Contains(binding.StickDirections, control) {
			r.justPressed = control
		}
	}
	if ticks == 1 || ticks >= repeatDelay && ticks%repeatInterval == 0 {
		r.state.Repeated |= actions
	}
	if control.IsTextKey() {
		r.state.HeldByTextKey |= actions
	}
	if slices.Contains(binding.MouseButtons, control) {
		r.pointerTimer = pointerIdleTimeout
	}
}

// anyKeyHeld reports whether any of the keys is down.
func (r *Reader) anyKeyHeld(keys ...binding.Control) bool {
	return slices.ContainsFunc(keys, func(key binding.Control) bool { return r.heldTicks[key] > 0 })
}

func (r *Reader) readPointer(s *deviceState, scale float64) {
	// Where the mouse happens to lie at the start must not steal the focus.
	r.state.PointerMoved = r.hasCursor && s.cursor != r.cursor
	r.cursor, r.hasCursor = s.cursor, r.hasCursor || s.cursor != image.Point{}
	r.state.Pointer = image.Pt(int(float64(s.cursor.X)/scale), int(float64(s.cursor.Y)/scale))

	notches, part := math.Modf(r.wheelRemainder - s.wheel)
	r.state.Wheel, r.wheelRemainder = int(notches), part

	if r.pointerTimer.CountDown(); r.state.PointerMoved || s.wheel != 0 {
		r.pointerTimer, r.onPad = pointerIdleTimeout, false
	}
}
