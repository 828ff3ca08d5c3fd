package binding

import (
	"fmt"
	"slices"
)

// Binding is the controls that prompts name for one action. Either may be none.
type Binding struct {
	Key Control // on the keyboard or the mouse
	Pad Control
}

// Bindings has a binding for each action.
type Bindings [actionCount]Binding

// Defaults go by position, so that WASD is ZQSD on an AZERTY keyboard.
func Defaults() Bindings {
	bindings := Bindings{
		Up:              {"W", "PadUp"},
		Down:            {"S", "PadDown"},
		Left:            {"A", "PadLeft"},
		Right:           {"D", "PadRight"},
		Accept:          {"Enter", "PadA"},
		Back:            {"Escape", "PadB"},
		Next:            {"Tab", "PadSelect"},
		PreviousTab:     {"Q", "PadLB"},
		NextTab:         {"E", "PadRB"},
		Menu:            {"Escape", "PadStart"},
		BuildPanel:      {"Tab", "PadSelect"},
		FindParty:       {"F", "PadLB"},
		Erase:           {"Backspace", "PadX"},
		Click:           {Key: "MouseLeft"},
		Ping:            {"V", "PadRB"},
		Reroll:          {"R", "PadLT"},
		Banish:          {"B", "PadRT"},
		Skip:            {"X", "PadRS"},
		NetStats:        {Key: "F3"},
		Talk:            {"T", "PadLS"},
		AcceptJoin:      {Key: "G"},
		AcceptJoinOnPad: {Pad: "PadY"},
		DeclineJoin:     {Key: "H"},
		Dash:            {"Q", "PadLT"},
		Shoot:           {"E", "PadRT"},
		Heal:            {"R", "PadY"},
	}
	for i := range NumberCount {
		bindings[NumberAction(i)].Key = Control(fmt.Sprint("Digit", i+1))
	}
	for i, face := range []Control{"PadA", "PadB", "PadX", "PadY"} {
		bindings[NumberAction(i)].Pad = face
	}
	return bindings
}

// secondaryControls are second ways to ask for an action. Each works unless the player has given it another use.
var secondaryControls = func() [actionCount][]Control {
	all := [actionCount][]Control{
		Up:          {"ArrowUp", "StickUp"},
		Down:        {"ArrowDown", "StickDown"},
		Left:        {"ArrowLeft", "StickLeft"},
		Right:       {"ArrowRight", "StickRight"},
		Accept:      {"NumpadEnter", "Space"},
		PreviousTab: {"PageUp"},
		NextTab:     {"PageDown"},
		Ping:        {"MouseRight"},
	}
	for i := range NumberCount {
		all[NumberAction(i)] = []Control{Control(fmt.Sprint("Numpad", i+1))}
	}
	return all
}()

// ActionsFor is all that a control asks for. The screen knows which of them it has a use for.
func (b *Bindings) ActionsFor(control Control) Actions {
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
