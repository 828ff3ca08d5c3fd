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
		Up:          {Key(ebiten.KeyW), padUp},
		Down:        {Key(ebiten.KeyS), padDown},
		Left:        {Key(ebiten.KeyA), padLeft},
		Right:       {Key(ebiten.KeyD), padRight},
		Accept:      {Key(ebiten.KeyEnter), padA},
		Back:        {Key(ebiten.KeyEscape), padB},
		Next:        {Key(ebiten.KeyTab), padSelect},
		PreviousTab: {Key(ebiten.KeyQ), padLB},
		NextTab:     {Key(ebiten.KeyE), padRB},
		Menu:        {Key(ebiten.KeyEscape), padStart},
		BuildSheet:  {Key(ebiten.KeyTab), padSelect},
		FindParty:   {Key(ebiten.KeyF), padLB},
		Erase:       {Key(ebiten.KeyBackspace), padX},
		Click:       {Key: MouseButton(ebiten.MouseButtonLeft)},
		Ping:        {Key(ebiten.KeyV), padRB},
		Reroll:      {Key(ebiten.KeyR), padLT},
		Banish:      {Key(ebiten.KeyB), padRT},
		Skip:        {Key(ebiten.KeyX), padRS},
		NetStats:    {Key: Key(ebiten.KeyF3)},
		Talk:        {Key(ebiten.KeyT), padLS},
		LetIn:       {Key: Key(ebiten.KeyG)},
		LetInByPad:  {Pad: padY},
		Decline:     {Key: Key(ebiten.KeyH)},
		Dash:        {Key(ebiten.KeyQ), padLT},
		Shoot:       {Key(ebiten.KeyE), padRT},
		Heal:        {Key(ebiten.KeyR), padY},
	}
	for i := range Numbers {
		bindings[Number(i)].Key = Key(ebiten.KeyDigit1 + ebiten.Key(i))
	}
	for i, face := range []Control{padA, padB, padX, padY} {
		bindings[Number(i)].Pad = face
	}
	return bindings
}

// spares are second ways to ask for an action. Each works unless the player has given it another use.
var spares = func() [actionCount][]Control {
	all := [actionCount][]Control{
		Up:          {Key(ebiten.KeyArrowUp), stickPush(Up)},
		Down:        {Key(ebiten.KeyArrowDown), stickPush(Down)},
		Left:        {Key(ebiten.KeyArrowLeft), stickPush(Left)},
		Right:       {Key(ebiten.KeyArrowRight), stickPush(Right)},
		Accept:      {Key(ebiten.KeyNumpadEnter), Key(ebiten.KeySpace)},
		PreviousTab: {Key(ebiten.KeyPageUp)},
		NextTab:     {Key(ebiten.KeyPageDown)},
		Ping:        {MouseButton(ebiten.MouseButtonRight)},
	}
	for i := range Numbers {
		all[Number(i)] = []Control{Key(ebiten.KeyNumpad1 + ebiten.Key(i))}
	}
	return all
}()

// actionsOf is all that a control asks for. The screen knows which of them it has a use for.
func (b *Bindings) actionsOf(control Control) Actions {
	var actions Actions
	for action := range actionCount {
		_, taken := b.rival(action, control)
		if b.InUse(action).has(control) || !taken && slices.Contains(spares[action], control) {
			actions |= Of(action)
		}
	}
	return actions
}

func (b Binding) has(control Control) bool { return b.Key == control || b.Pad == control }

// On is the binding's control on the pad, or else on the keyboard and mouse.
func (b Binding) On(pad bool) Control {
	if pad {
		return b.Pad
	}
	return b.Key
}
