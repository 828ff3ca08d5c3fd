//go:build e2e

package tour

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/build/internal/uidriver"
)

// control is an action's key and gamepad button. They are hard-coded instead of read from the game's bindings, so that changing
// a default binding fails the test.
type control struct {
	key    ebiten.Key
	button ebiten.StandardGamepadButton
}

var (
	down           = control{ebiten.KeyArrowDown, ebiten.StandardGamepadButtonLeftBottom}
	left           = control{ebiten.KeyArrowLeft, ebiten.StandardGamepadButtonLeftLeft}
	right          = control{ebiten.KeyArrowRight, ebiten.StandardGamepadButtonLeftRight}
	accept         = control{ebiten.KeyEnter, ebiten.StandardGamepadButtonRightBottom}
	back           = control{ebiten.KeyEscape, ebiten.StandardGamepadButtonRightRight}
	nextTab        = control{ebiten.KeyE, ebiten.StandardGamepadButtonFrontTopRight}
	menu           = control{ebiten.KeyEscape, ebiten.StandardGamepadButtonCenterRight}
	buildPanel     = control{ebiten.KeyTab, ebiten.StandardGamepadButtonCenterLeft}
	nextView       = buildPanel
	thirdCard      = control{ebiten.KeyDigit3, ebiten.StandardGamepadButtonRightLeft}
	reroll         = control{ebiten.KeyR, ebiten.StandardGamepadButtonFrontBottomLeft}
	chill          = control{ebiten.KeySpace, ebiten.StandardGamepadButtonFrontBottomLeft}
	shopWhileDead  = control{ebiten.KeyB, ebiten.StandardGamepadButtonRightLeft}
	codexWhileDead = control{ebiten.KeyX, ebiten.StandardGamepadButtonRightTop}
	// newPing is what the tour binds the ping to.
	newPing = control{ebiten.KeyG, ebiten.StandardGamepadButtonFrontTopLeft}
	// admit uses its fallback key, since ping has been rebound to its default key.
	admit = control{ebiten.KeyF5, ebiten.StandardGamepadButtonRightTop}
)

// inputDevice sends input through one device only: the keyboard or a gamepad.
type inputDevice interface {
	hold(control)
	release(control)
	// moveEastDuring holds the move-right control while during runs.
	moveEastDuring(during func())
	// submitText types a code or an address on the join screen, and sends it.
	submitText(text string)
}

type keyboard struct{ *uidriver.Game }

func (k keyboard) hold(c control)    { k.HoldKey(c.key) }
func (k keyboard) release(c control) { k.ReleaseKey(c.key) }

func (k keyboard) moveEastDuring(during func()) {
	k.HoldKey(ebiten.KeyD)
	during()
	k.ReleaseKey(ebiten.KeyD)
}

func (k keyboard) submitText(text string) {
	k.Type(strings.ToLower(text))
	k.PressKey(accept.key)
}

type gamepad struct{ *uidriver.Game }

func (p gamepad) hold(c control)    { p.HoldButton(c.button) }
func (p gamepad) release(c control) { p.ReleaseButton(c.button) }

func (p gamepad) moveEastDuring(during func()) {
	p.SetAxis(ebiten.StandardGamepadAxisLeftStickHorizontal, 1)
	during()
	p.SetAxis(ebiten.StandardGamepadAxisLeftStickHorizontal, 0)
}

// submitText enters the text on the on-screen keyboard. Its rows wrap around, and below them is a row of buttons.
func (p gamepad) submitText(text string) {
	const keys, columns = "0123456789.:" + "ABCDEFGHJKMN" + "PQRSTVWXYZ[]", 12
	p.PressButton(accept.button)
	at := 0
	for _, character := range strings.ReplaceAll(text, "-", "") {
		to := strings.IndexRune(keys, character)
		for range (to%columns - at%columns + columns) % columns {
			p.PressButton(right.button)
		}
		for range to/columns - at/columns {
			p.PressButton(down.button)
		}
		for range at/columns - to/columns {
			p.PressButton(ebiten.StandardGamepadButtonLeftTop)
		}
		p.PressButton(accept.button)
		at = to
	}
	p.PressButton(menu.button)
}
