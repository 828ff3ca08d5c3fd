package input

import (
	"image"
	"log/slog"
	"strings"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"altair/ui/internal/action"
)

var ebitenKeys = func() map[action.Control]ebiten.Key {
	keys := map[action.Control]ebiten.Key{}
	for key := range ebiten.KeyMax + 1 {
		keys[action.Control(key.String())] = key
	}
	return keys
}()

// deviceState is what a player's devices are doing in one tick.
type deviceState struct {
	down    []action.Control // keys and mouse buttons, including those released again within the tick
	pressed []action.Control // those of them that went down in this tick
	text    []rune
	cursor  image.Point // in the window's pixels
	wheel   float64     // in notches; positive is away from the player
	pads    []padState
	focused bool
}

type padState struct {
	id          ebiten.GamepadID
	name        string
	down        []action.Control
	left, right stick
}

// pollDevices reads the keyboard, the mouse and every gamepad whose layout is known.
func pollDevices() deviceState {
	s := deviceState{text: ebiten.AppendInputChars(nil), cursor: image.Pt(ebiten.CursorPosition()), focused: ebiten.IsFocused()}
	_, s.wheel = ebiten.Wheel()
	for _, control := range action.Keys {
		key := ebitenKeys[control]
		s.addControl(control, ebiten.IsKeyPressed(key), inpututil.IsKeyJustPressed(key))
	}
	for button := range ebiten.MouseButtonMax + 1 {
		s.addControl(action.MouseButtons[button], ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button))
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			s.pads = append(s.pads, pollPad(id))
		}
	}
	return s
}

func (s *deviceState) addControl(control action.Control, down, pressed bool) {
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
			pad.down = append(pad.down, action.PadButtons[button])
		}
	}
	return pad
}

// maxPasteBytes is enough for a chat message with an invite code in it.
const maxPasteBytes = 4096

// CopyToClipboard returns at once, and sends the result on the channel. On Linux it needs xclip, xsel or wl-clipboard.
func CopyToClipboard(text string) <-chan error {
	outcome := make(chan error, 1)
	go func() { outcome <- clipboard.WriteAll(text) }()
	return outcome
}

// readPaste is the clipboard's text as one line. It is empty after an error.
func readPaste(read func() (string, error)) string {
	text, err := read()
	if err != nil {
		slog.Warn("cannot paste", "error", err)
	}
	return strings.Join(strings.Fields(strings.ToValidUTF8(text[:min(len(text), maxPasteBytes)], "")), " ")
}

// pasteShortcutPressed reports whether Ctrl+V or Cmd+V was just pressed. Windows sends AltGr as Ctrl and Alt.
func (r *Reader) pasteShortcutPressed() bool {
	if !r.anyKeyHeld("ControlLeft", "ControlRight", "MetaLeft", "MetaRight") ||
		r.anyKeyHeld("AltLeft", "AltRight") {
		return false
	}
	for control, ticks := range r.heldTicks {
		// Dvorak has its V elsewhere, and Cyrillic has none.
		if ticks == 1 && (control == "V" || r.ControlName(control) == "V") {
			return true
		}
	}
	return false
}
