package input

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Control is a key, a mouse button or a pad's button. The zero Control is none.
type Control struct {
	device device
	code   int
}

type device uint8

const (
	noDevice device = iota
	keyboard
	mouse
	gamepad
	leftStick // its code is the direction's Action
)

// Key is the control at a place on the keyboard, whatever the layout prints on it.
func Key(key ebiten.Key) Control { return Control{keyboard, int(key)} }

// MouseButton is the control of a mouse's button.
func MouseButton(button ebiten.MouseButton) Control { return Control{mouse, int(button)} }

func padButton(button ebiten.StandardGamepadButton) Control { return Control{gamepad, int(button)} }

func stickControl(direction Action) Control { return Control{leftStick, int(direction)} }

// IsPad reports whether the control is a pad's, and not the keyboard's or the mouse's.
func (c Control) IsPad() bool { return c.device == gamepad || c.device == leftStick }

const noControl = "None"

// These are in the order of ebiten's constants.
var (
	mouseNames = []string{"MouseLeft", "MouseMiddle", "MouseRight", "Mouse4", "Mouse5"}
	padNames   = []string{
		"PadA", "PadB", "PadX", "PadY", "PadLB", "PadRB", "PadLT", "PadRT", "PadSelect", "PadStart",
		"PadLS", "PadRS", "PadUp", "PadDown", "PadLeft", "PadRight", "PadHome",
	}
)

// String is the form that ParseControl reads, such as "W", "Space", "MouseRight" or "PadLB". A key
// has the name of its place on a US keyboard.
func (c Control) String() string {
	switch c.device {
	case keyboard:
		return ebiten.Key(c.code).String()
	case mouse:
		return mouseNames[c.code]
	case gamepad:
		return padNames[c.code]
	default:
		return noControl
	}
}

// ParseControl reads what String wrote, in any case.
func ParseControl(text string) (Control, error) {
	matches := func(name string) bool { return strings.EqualFold(name, text) }
	if matches(noControl) {
		return Control{}, nil
	}
	if code := slices.IndexFunc(mouseNames, matches); code >= 0 {
		return Control{mouse, code}, nil
	}
	if code := slices.IndexFunc(padNames, matches); code >= 0 {
		return Control{gamepad, code}, nil
	}
	var key ebiten.Key
	if key.UnmarshalText([]byte(text)) != nil {
		return Control{}, fmt.Errorf(`%.40q is not a key or a button: try a name such as "W", "Space", "MouseRight" or "PadLB"`, text)
	}
	// "Shift" stands for two keys, and a control is one.
	if isSidelessModifier(key) {
		return ParseControl(text + "Left")
	}
	return Key(key), nil
}

func isSidelessModifier(key ebiten.Key) bool {
	return key == ebiten.KeyAlt || key == ebiten.KeyControl || key == ebiten.KeyShift || key == ebiten.KeyMeta
}

var punctuation = []ebiten.Key{
	ebiten.KeySpace, ebiten.KeyBackquote, ebiten.KeyBackslash, ebiten.KeyIntlBackslash, ebiten.KeyBracketLeft,
	ebiten.KeyBracketRight, ebiten.KeyComma, ebiten.KeyEqual, ebiten.KeyMinus, ebiten.KeyPeriod, ebiten.KeyQuote,
	ebiten.KeySemicolon, ebiten.KeySlash, ebiten.KeyShiftLeft, ebiten.KeyShiftRight, ebiten.KeyAltRight,
}

// isTextKey reports whether the control has a part in putting a character in a text field.
func (c Control) isTextKey() bool {
	key := ebiten.Key(c.code)
	within := func(first, last ebiten.Key) bool { return key >= first && key <= last }
	return c.device == keyboard && key != ebiten.KeyNumpadEnter && (within(ebiten.KeyA, ebiten.KeyZ) ||
		within(ebiten.KeyDigit0, ebiten.KeyDigit9) || within(ebiten.KeyNumpad0, ebiten.KeyNumpadSubtract) ||
		slices.Contains(punctuation, key))
}
