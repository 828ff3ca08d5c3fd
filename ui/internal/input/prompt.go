package input

import (
	"regexp"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/msg"
	"altair/ui/internal/action"
	"altair/ui/internal/i18n"
)

// padStyle is what is printed on a gamepad. Names in brackets are not translated, since widgets draw them as pictures.
type padStyle struct {
	faceButtons []string
	prefix      msg.ID // the message ID prefix for the other buttons' names
}

var (
	// padStyles is keyed by whether the pad is a PlayStation's.
	padStyles = map[bool]padStyle{
		false: {[]string{"(A)", "(B)", "(X)", "(Y)"}, "key."},
		true:  {[]string{"(×)", "(○)", "(□)", "(△)"}, "key.ps_"},
	}
	padAxisPrompts = map[action.Set]string{action.SetOf(action.Up, action.Down): "(↕)", action.SetOf(action.Left, action.Right): "(↔)"}

	playStationName = regexp.MustCompile(`(?i)playstation|dualshock|dualsense|sony|ps[345]`)
)

// OnPad reports whether a gamepad is the device in use.
func (r *Reader) OnPad() bool { return r.onPad }

// Prompt names the keys or buttons of some actions, on the device in use. An action with no button
// on the gamepad is named by its key.
func (r *Reader) Prompt(actions ...action.Action) string {
	isMovement := action.SetOf(actions...) == action.DirectionActions
	if axis, isAxis := padAxisPrompts[action.SetOf(actions...)]; r.onPad && isAxis {
		return axis
	} else if r.onPad && isMovement {
		return i18n.T("key.left_stick")
	}
	names := make([]string, len(actions))
	for i, act := range actions {
		bound := r.Bindings.Effective(act)
		names[i] = r.ControlName(bound.ForDevice(r.onPad && bound.Pad != action.None))
	}
	if word := strings.Join(names, ""); isMovement && utf8.RuneCountInString(word) == len(actions) {
		return word // such as WASD
	}
	return strings.Join(names, " ")
}

// ControlName is what is printed on a control, in the player's keyboard layout or on their gamepad.
func (r *Reader) ControlName(control action.Control) string {
	name, style := control.String(), padStyles[r.isPlayStation]
	stem := strings.TrimRight(name, "0123456789")
	number := name[len(stem):]
	switch button := slices.Index(action.PadButtons, control); {
	case button >= len(style.faceButtons):
		return i18n.T(style.prefix + msg.ID(strings.ToLower(name)))
	case button >= 0:
		return style.faceButtons[button]
	case stem == "Digit": // AZERTY would name digits by their unshifted symbols
		return number
	case stem == "Numpad":
		return i18n.T("key.numpad", number)
	case control.IsTextKey() && !isOnNumpad(control):
		if inLayout := strings.TrimSpace(ebiten.KeyName(ebitenKeys[control])); inLayout != "" {
			return strings.ToUpper(inLayout)
		}
	}
	if len(stem) == 1 { // a letter or a function key
		return name
	}
	return i18n.T("key." + msg.ID(strings.ToLower(name)))
}

func isOnNumpad(control action.Control) bool { return strings.HasPrefix(string(control), "Numpad") }

// PastePrompt names the keys that paste.
func PastePrompt() string {
	if runtime.GOOS == "darwin" {
		return i18n.T("key.paste_mac")
	}
	return i18n.T("key.paste")
}
