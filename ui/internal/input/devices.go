package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// deviceState is what a player's devices are doing in one tick.
type deviceState struct {
	down    []Control // keys and mouse buttons, with those that came up again within the tick
	pressed []Control // those of them that went down in this tick
	text    []rune
	cursor  image.Point // in the window's pixels
	wheel   float64     // notches away from the player
	pads    []padState
}

type padState struct {
	id          ebiten.GamepadID
	name        string
	down        []Control
	left, right stick
}

// pollDevices is the one place that says which devices the game listens to: the keyboard, the mouse, and
// every pad whose layout is known.
func pollDevices() deviceState {
	s := deviceState{text: ebiten.AppendInputChars(nil), cursor: image.Pt(ebiten.CursorPosition())}
	_, s.wheel = ebiten.Wheel()
	for key := range ebiten.KeyMax + 1 {
		if !isSidelessModifier(key) {
			s.addControl(Key(key), ebiten.IsKeyPressed(key), inpututil.IsKeyJustPressed(key))
		}
	}
	for button := range ebiten.MouseButtonMax + 1 {
		s.addControl(MouseButton(button), ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button))
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			s.pads = append(s.pads, pollPad(id))
		}
	}
	return s
}

func (s *deviceState) addControl(control Control, down, pressed bool) {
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
			pad.down = append(pad.down, padButton(button))
		}
	}
	return pad
}
