package action

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Control is a key or a button, by its name in the settings file, such as "W", "Space", "MouseRight" or "PadLB".
// A key is named after its position on a US keyboard.
type Control string

// None is the Control of an action that is not bound.
const None Control = ""

// These lists are in the order of Ebitengine's constants.
var (
	MouseButtons = []Control{"MouseLeft", "MouseMiddle", "MouseRight", "Mouse4", "Mouse5"}
	PadButtons   = []Control{
		"PadA", "PadB", "PadX", "PadY", "PadLB", "PadRB", "PadLT", "PadRT", "PadSelect", "PadStart",
		"PadLS", "PadRS", "PadUp", "PadDown", "PadLeft", "PadRight", "PadHome",
	}
)

// StickDirections are the left stick's, in the order of Up, Down, Left and Right. They cannot be rebound.
var StickDirections = []Control{"StickUp", "StickDown", "StickLeft", "StickRight"}

// textKeys type a character, or change which one is typed.
var textKeys = slices.Concat(controlRange("%c", 'A', 'Z'), controlRange("Digit%d", 0, 9), controlRange("Numpad%d", 0, 9), []Control{
	"NumpadAdd", "NumpadDecimal", "NumpadDivide", "NumpadEqual", "NumpadMultiply", "NumpadSubtract",
	"Space", "Backquote", "Backslash", "IntlBackslash", "BracketLeft", "BracketRight", "Comma", "Equal", "Minus",
	"Period", "Quote", "Semicolon", "Slash", "ShiftLeft", "ShiftRight", "AltRight",
})

// Keys are all of the keyboard's, named as Ebitengine names them.
var Keys = slices.Concat(textKeys, controlRange("F%d", 1, 24), []Control{
	"AltLeft", "ControlLeft", "ControlRight", "MetaLeft", "MetaRight", "ArrowDown", "ArrowLeft", "ArrowRight", "ArrowUp",
	"Backspace", "CapsLock", "ContextMenu", "Delete", "End", "Enter", "Escape", "Home", "Insert", "NumLock", "NumpadEnter",
	"PageDown", "PageUp", "Pause", "PrintScreen", "ScrollLock", "Tab",
})

// controlsByName has each control under its name in lower case, and under the other spellings that a file may use.
var controlsByName = func() map[string]Control {
	all := map[string]Control{
		"none": None, "apostrophe": "Quote", "graveaccent": "Backquote", "menu": "ContextMenu",
		"leftbracket": "BracketLeft", "rightbracket": "BracketRight",
		"alt": "AltLeft", "control": "ControlLeft", "meta": "MetaLeft", "shift": "ShiftLeft",
	}
	shorten := strings.NewReplacer("digit", "", "arrow", "", "numpad", "kp")
	for _, control := range slices.Concat(Keys, MouseButtons, PadButtons) {
		name := strings.ToLower(string(control))
		all[name], all[shorten.Replace(name)] = control, control
	}
	return all
}()

func controlRange(format string, first, last int) (controls []Control) {
	for i := first; i <= last; i++ {
		controls = append(controls, Control(fmt.Sprintf(format, i)))
	}
	return controls
}

// ParseControl reads what String wrote, ignoring case.
func ParseControl(name string) (control Control, ok bool) {
	control, ok = controlsByName[strings.ToLower(name)]
	return control, ok
}

func (c Control) String() string { return cmp.Or(string(c), "None") }

// IsPad reports whether the control is on a gamepad.
func (c Control) IsPad() bool {
	return slices.Contains(PadButtons, c) || slices.Contains(StickDirections, c)
}

// IsTextKey reports whether the control is used in typing text.
func (c Control) IsTextKey() bool { return slices.Contains(textKeys, c) }
