package input

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/ui/internal/binding"
)

// padStyle is what is printed on a pad.
type padStyle uint8

const (
	xbox padStyle = iota
	playStation
)

// padPrompts are in the order of ebiten's buttons. Brackets tell the pad's (A) from the keyboard's A,
// and mark what a widget may draw as a picture.
var padPrompts = [...][]string{
	xbox:        {"(A)", "(B)", "(X)", "(Y)", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS", "↑", "↓", "←", "→", "Home"},
	playStation: {"(×)", "(○)", "(□)", "(△)", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3", "↑", "↓", "←", "→", "PS"},
}

// padGroupPrompts name several actions at once.
var padGroupPrompts = map[Actions]string{binding.DirectionActions: "Left stick", SetOf(Up, Down): "(↕)", SetOf(Left, Right): "(↔)"}

var mousePrompts = []string{"Click", "Middle click", "Right click", "Mouse 4", "Mouse 5"}

var keyPrompts = map[binding.Control]string{
	"Escape": "Esc", "PageUp": "PgUp", "PageDown": "PgDn",
	"ArrowUp": "↑", "ArrowDown": "↓", "ArrowLeft": "←", "ArrowRight": "→",
	"ShiftLeft": "Shift", "ControlLeft": "Ctrl", "AltLeft": "Alt",
	"ShiftRight": "Right Shift", "ControlRight": "Right Ctrl", "AltRight": "Right Alt",
}

const unbound = "--"

func detectPadStyle(padName string) padStyle {
	padName = strings.ToLower(padName)
	keywords := []string{"playstation", "dualshock", "dualsense", "sony", "ps3", "ps4", "ps5"}
	if slices.ContainsFunc(keywords, func(keyword string) bool { return strings.Contains(padName, keyword) }) {
		return playStation
	}
	return xbox
}

// OnPad reports whether a gamepad is the device in use.
func (r *Reader) OnPad() bool { return r.onPad }

// Prompt names the keys or buttons of some actions, on the device in use. An action with no button
// on the pad is named by its key.
func (r *Reader) Prompt(actions ...Action) string {
	if group, isGroup := padGroupPrompts[SetOf(actions...)]; isGroup && r.onPad {
		return group
	}
	names := make([]string, len(actions))
	for i, action := range actions {
		bound := r.Bindings.Effective(action)
		names[i] = r.ControlName(bound.ForDevice(r.onPad && bound.Pad != binding.None))
	}
	if word := strings.Join(names, ""); SetOf(actions...) == binding.DirectionActions && utf8.RuneCountInString(word) == len(actions) {
		return word
	}
	return strings.Join(names, " ")
}

// ControlName is what is printed on a control, in the player's keyboard layout or on their pad.
func (r *Reader) ControlName(control binding.Control) string {
	if i := slices.Index(binding.MouseButtons, control); i >= 0 {
		return mousePrompts[i]
	}
	if i := slices.Index(binding.PadButtons, control); i >= 0 {
		return padPrompts[r.padStyle][i]
	}
	if control == binding.None {
		return unbound
	}
	return keyName(control)
}

func keyName(key binding.Control) string {
	// AZERTY would name the digits by their unshifted signs.
	if digit, isDigit := strings.CutPrefix(key.String(), "Digit"); isDigit {
		return digit
	}
	if rest, onNumpad := strings.CutPrefix(key.String(), "Numpad"); onNumpad {
		return "Num " + rest
	}
	if name, isShortened := keyPrompts[key]; isShortened {
		return name
	}
	if name := strings.TrimSpace(ebiten.KeyName(ebitenKeys[key])); name != "" {
		return strings.ToUpper(name)
	}
	return key.String()
}
