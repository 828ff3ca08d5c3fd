package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Binding is the controls that prompts name for one action. Either may be none.
type Binding struct {
	Key Control // on the keyboard or the mouse
	Pad Control
}

// Bindings has a binding for each action.
type Bindings [actionCount]Binding

// The pad's buttons, by their names on an Xbox pad.
var (
	padA      = padButton(ebiten.StandardGamepadButtonRightBottom)
	padB      = padButton(ebiten.StandardGamepadButtonRightRight)
	padX      = padButton(ebiten.StandardGamepadButtonRightLeft)
	padY      = padButton(ebiten.StandardGamepadButtonRightTop)
	padLB     = padButton(ebiten.StandardGamepadButtonFrontTopLeft)
	padRB     = padButton(ebiten.StandardGamepadButtonFrontTopRight)
	padLT     = padButton(ebiten.StandardGamepadButtonFrontBottomLeft)
	padRT     = padButton(ebiten.StandardGamepadButtonFrontBottomRight)
	padSelect = padButton(ebiten.StandardGamepadButtonCenterLeft)
	padStart  = padButton(ebiten.StandardGamepadButtonCenterRight)
	padLS     = padButton(ebiten.StandardGamepadButtonLeftStick)
	padRS     = padButton(ebiten.StandardGamepadButtonRightStick)
	padUp     = padButton(ebiten.StandardGamepadButtonLeftTop)
	padDown   = padButton(ebiten.StandardGamepadButtonLeftBottom)
	padLeft   = padButton(ebiten.StandardGamepadButtonLeftLeft)
	padRight  = padButton(ebiten.StandardGamepadButtonLeftRight)
)

// DefaultBindings go by position, so that WASD is ZQSD on an AZERTY keyboard.
func DefaultBindings() Bindings {
	bindings := Bindings{
		Up:              {Key(ebiten.KeyW), padUp},
		Down:            {Key(ebiten.KeyS), padDown},
		Left:            {Key(ebiten.KeyA), padLeft},
		Right:           {Key(ebiten.KeyD), padRight},
		Accept:          {Key(ebiten.KeyEnter), padA},
		Back:            {Key(ebiten.KeyEscape), padB},
		Next:            {Key(ebiten.KeyTab), padSelect},
		PreviousTab:     {Key(ebiten.KeyQ), padLB},
		NextTab:         {Key(ebiten.KeyE), padRB},
		Menu:            {Key(ebiten.KeyEscape), padStart},
		BuildPanel:      {Key(ebiten.KeyTab), padSelect},
		FindParty:       {Key(ebiten.KeyF), padLB},
		Erase:           {Key(ebiten.KeyBackspace), padX},
		Click:           {Key: MouseButton(ebiten.MouseButtonLeft)},
		Ping:            {Key(ebiten.KeyV), padRB},
		Reroll:          {Key(ebiten.KeyR), padLT},
		Banish:          {Key(ebiten.KeyB), padRT},
		Skip:            {Key(ebiten.KeyX), padRS},
		NetStats:        {Key: Key(ebiten.KeyF3)},
		Talk:            {Key(ebiten.KeyT), padLS},
		AcceptJoin:      {Key: Key(ebiten.KeyG)},
		AcceptJoinOnPad: {Pad: padY},
		DeclineJoin:     {Key: Key(ebiten.KeyH)},
		Dash:            {Key(ebiten.KeyQ), padLT},
		Shoot:           {Key(ebiten.KeyE), padRT},
		Heal:            {Key(ebiten.KeyR), padY},
	}
	for i := range NumberCount {
		bindings[NumberAction(i)].Key = Key(ebiten.KeyDigit1 + ebiten.Key(i))
	}
	for i, face := range []Control{padA, padB, padX, padY} {
		bindings[NumberAction(i)].Pad = face
	}
	return bindings
}

// secondaryControls are second ways to ask for an action. Each works unless the player has given it another use.
var secondaryControls = func() [actionCount][]Control {
	all := [actionCount][]Control{
		Up:          {Key(ebiten.KeyArrowUp), stickControl(Up)},
		Down:        {Key(ebiten.KeyArrowDown), stickControl(Down)},
		Left:        {Key(ebiten.KeyArrowLeft), stickControl(Left)},
		Right:       {Key(ebiten.KeyArrowRight), stickControl(Right)},
		Accept:      {Key(ebiten.KeyNumpadEnter), Key(ebiten.KeySpace)},
		PreviousTab: {Key(ebiten.KeyPageUp)},
		NextTab:     {Key(ebiten.KeyPageDown)},
		Ping:        {MouseButton(ebiten.MouseButtonRight)},
	}
	for i := range NumberCount {
		all[NumberAction(i)] = []Control{Key(ebiten.KeyNumpad1 + ebiten.Key(i))}
	}
	return all
}()

// actionsFor is all that a control asks for. The screen knows which of them it has a use for.
func (b *Bindings) actionsFor(control Control) Actions {
	var actions Actions
	for action := range actionCount {
		_, taken := b.findConflict(action, control)
		if b.Effective(action).has(control) || !taken && slices.Contains(secondaryControls[action], control) {
			actions |= SetOf(action)
		}
	}
	return actions
}

func (b Binding) has(control Control) bool { return b.Key == control || b.Pad == control }

// ForDevice is the binding's control on the pad, or else on the keyboard and mouse.
func (b Binding) ForDevice(pad bool) Control {
	if pad {
		return b.Pad
	}
	return b.Key
}
