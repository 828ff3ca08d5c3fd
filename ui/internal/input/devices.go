package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"altair/ui/internal/binding"
)

var ebitenKeys = func() map[binding.Control]ebiten.Key {
	keys := map[binding.Control]ebiten.Key{}
	for key := range ebiten.KeyMax + 1 {
		keys[binding.Control(key.String())] = key
	}
	return keys
}()

// deviceState is what a player's devices are doing in one tick.
type deviceState struct {
	down    []binding.Control // keys and mouse buttons, including those released again within the tick
	pressed []binding.Control // those of them that went down in this tick
	text    []rune
	cursor  image.Point // in the window's pixels
	wheel   float64     // notches away from the player
	pads    []padState
}

type padState struct {
	id          ebiten.GamepadID
	name        string
	down        []binding.Control
	left, right stick
}

// pollDevices reads the keyboard, the mouse and every gamepad whose layout is known.
func pollDevices() deviceState {
	s := deviceState{text: ebiten.AppendInputChars(nil), cursor: image.Pt(ebiten.CursorPosition())}
	_, s.wheel = ebiten.Wheel()
	for _, control := range binding.Keys {
		key := ebitenKeys[control]
		s.addControl(control, ebiten.IsKeyPressed(key), inpututil.IsKeyJustPressed(key))
	}
	for button := range ebiten.MouseButtonMax + 1 {
		s.addControl(binding.MouseButtons[button], ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button))
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			s.pads = append(s.pads, pollPad(id))
		}
	}
	return s
}

func (s *deviceState) addControl(control binding.Control, down, pressed bool) {
	if down || pressed {
		s.down = append(s.down, control)
	}
	if pressed {
		s.pressed = append(s.pressed, control)
	}
}

func pollPad(id ebiten.GamepadID) padState {
	axis := func(axis ebiten.StandardGamepadAxis) float64 { return ebiten.StandardGamepadAxisValue(id, axis) }
	pad := padState{
		id: id, name: ebiten.GamepadName(id),
		left:  stick{axis(ebiten.StandardGamepadAxisLeftStickHorizontal), axis(ebiten.StandardGamepadAxisLeftStickVertical)},
		right: stick{axis(ebiten.StandardGamepadAxisRightStickHorizontal), axis(ebiten.StandardGamepadAxisRightStickVertical)},
	}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		if ebiten.IsStandardGamepadButtonPressed(id, button) {
			pad.down = append(pad.down, binding.PadButtons[button])
		}
	}
	return pad
}
