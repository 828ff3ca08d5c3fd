// Package input turns keys, the mouse and gamepads into actions. Screens ask for actions, never for keys,
// so that bindings can change and each local player can have their own Reader.
//
// Once a tick, Couch.Read polls the devices and gives each player's Reader its share, which the Reader
// turns into the State that a screen reads.
package input

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
	"altair/ui/internal/action"
)

const (
	repeatDelay        = 22 // ticks
	repeatInterval     = 5
	pointerIdleTimeout = 4 * fixed.Second
)

// Reader reads one player's devices.
type Reader struct {
	Bindings action.Bindings

	state       State
	heldTicks   map[action.Control]int
	justPressed action.Control // pressed in this tick

	pad           ebiten.GamepadID
	hasPad        bool
	onPad         bool
	isPlayStation bool

	cursor         image.Point
	hasCursor      bool
	pointerTimer   fixed.Ticks
	wheelRemainder float64 // the part of a notch that a touchpad has turned so far
}

// NewPadReader starts with a gamepad's prompts, before any pad has been read.
func NewPadReader(isPlayStation bool) *Reader {
	return &Reader{onPad: true, isPlayStation: isPlayStation}
}

// State is what the devices did in this tick. It is valid until the next Couch.Read.
func (r *Reader) State() *State { return &r.state }

// CaptureControl is the key, mouse button or pad button that went down in this tick, and hides the tick's
// actions. Call it in each tick of waiting for one, but not in the tick whose press began the wait.
func (r *Reader) CaptureControl() (action.Control, bool) {
	r.state.ConsumeAll()
	return r.justPressed, r.justPressed != action.None
}

// updateState turns this tick's device state into the State.
func (r *Reader) updateState(s deviceState, scale float64) *State {
	// Only a change counts, since a window may never be given the focus where there is no window manager.
	r.state, r.justPressed = State{Text: s.text, Focused: s.focused, FocusLost: r.state.Focused && !s.focused}, action.None
	pad := r.choosePad(s.pads)
	r.readPointer(&s, scale)
	// Once no key is held, even a gentle push on a stick switches back to the gamepad.
	if len(s.down) == 0 && !r.state.PointerMoved && (pad.left.direction() != fixed.Vec{} || pad.right.direction() != fixed.Vec{}) {
		r.onPad = true
	}

	down := slices.Concat(s.down, pad.down)
	if push, pushed := pad.left.menuDirection(r.heldTicks); pushed {
		down = append(down, push)
	}
	heldTicks := make(map[action.Control]int, len(down))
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
		r.state.Touched = r.state.Touched || math.Hypot(pad.right.x, pad.right.y) > stickPressThreshold
	}
	r.state.OnPad, r.state.PointerInUse = r.onPad, r.pointerTimer > 0
	return &r.state
}

// applyHeldControl adds a held control's actions to the State.
func (r *Reader) applyHeldControl(control action.Control) {
	ticks, actions := r.heldTicks[control], r.Bindings.ActionsFor(control)
	if (control == "Enter" || control == "NumpadEnter") && r.anyKeyHeld("AltLeft", "AltRight") {
		r.state.ToggleFullscreen = ticks == 1
		return
	}
	r.state.Held |= actions
	if ticks == 1 {
		r.state.Pressed |= actions
		r.onPad = control.IsPad()
		r.state.Touched = r.state.Touched || !actions.Has(action.Talk) && !r.anyKeyHeld("AltLeft", "AltRight", "MetaLeft", "MetaRight")
		if !slices.Contains(action.StickDirections, control) {
			r.justPressed = control
		}
	}
	if ticks == 1 || ticks >= repeatDelay && ticks%repeatInterval == 0 {
		r.state.Repeated |= actions
	}
	if control.IsTextKey() {
		r.state.HeldByTextKey |= actions
	}
	if slices.Contains(action.MouseButtons, control) {
		r.pointerTimer = pointerIdleTimeout
	}
}

func (r *Reader) anyKeyHeld(keys ...action.Control) bool {
	return slices.ContainsFunc(keys, func(key action.Control) bool { return r.heldTicks[key] > 0 })
}

func (r *Reader) readPointer(s *deviceState, scale float64) {
	// The mouse's first position is not a move, so it does not steal the focus.
	r.state.PointerMoved = r.hasCursor && s.cursor != r.cursor
	r.cursor, r.hasCursor = s.cursor, r.hasCursor || s.cursor != image.Point{}
	r.state.Pointer = image.Pt(int(float64(s.cursor.X)/scale), int(float64(s.cursor.Y)/scale))

	notches, part := math.Modf(r.wheelRemainder - s.wheel)
	r.state.Wheel, r.wheelRemainder = int(notches), part

	r.pointerTimer.CountDown()
	if r.state.PointerMoved || s.wheel != 0 {
		r.pointerTimer, r.onPad = pointerIdleTimeout, false
	}
}

// Fractions of a stick's range. The release threshold is lower, so that a trembling thumb makes only one step in a menu.
const (
	deadZone              = 0.25
	stickPressThreshold   = 0.6
	stickReleaseThreshold = 0.4
)

// stick is a thumbstick's position, from -1 to 1. Right and down are positive.
type stick struct{ x, y float64 }

// direction has a length of one, or is zero inside the dead zone.
func (s stick) direction() fixed.Vec {
	magnitude := math.Hypot(s.x, s.y)
	if magnitude < deadZone {
		return fixed.Vec{}
	}
	scale := float64(fixed.One) / magnitude
	return fixed.Vec{X: fixed.Num(math.Round(s.x * scale)), Y: fixed.Num(math.Round(s.y * scale))}
}

// menuDirection is the one direction that the stick points in a menu, given the controls held so far.
func (s stick) menuDirection(heldTicks map[action.Control]int) (action.Control, bool) {
	pushes := []float64{action.Up: -s.y, action.Down: s.y, action.Left: -s.x, action.Right: s.x}
	for direction, push := range pushes {
		if control := action.StickDirections[direction]; heldTicks[control] > 0 && push > stickReleaseThreshold {
			return control, true
		}
	}
	furthest := slices.Max(pushes)
	return action.StickDirections[slices.Index(pushes, furthest)], furthest > stickPressThreshold
}

func (p padState) isActive() bool {
	return len(p.down) > 0 || max(math.Hypot(p.left.x, p.left.y), math.Hypot(p.right.x, p.right.y)) > stickPressThreshold
}

// choosePad picks the pad that was used last, so that stick drift on an idle pad moves nobody.
func (r *Reader) choosePad(pads []padState) padState {
	inUse := slices.IndexFunc(pads, func(p padState) bool { return r.hasPad && p.id == r.pad })
	if inUse < 0 && r.hasPad {
		r.state.PadLost, r.onPad = r.onPad, false
	}
	if inUse < 0 || !pads[inUse].isActive() {
		if other := slices.IndexFunc(pads, padState.isActive); other >= 0 {
			inUse, r.isPlayStation = other, playStationName.MatchString(pads[other].name)
		}
	}
	if r.hasPad = inUse >= 0; !r.hasPad {
		return padState{}
	}
	r.pad = pads[inUse].id
	return pads[inUse]
}
