package binding

import (
	"fmt"
	"slices"
)

// Binding is one action's controls. Either may be None.
type Binding struct {
	Key Control // on the keyboard or the mouse
	Pad Control
}

// Bindings is indexed by Action.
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

// secondaryControls also trigger an action, unless the player has bound them to something else.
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

// ActionsFor is every action that a control triggers. Each screen reads only those that it needs.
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

// Aimed weapons, Talk and the answers to a join request are not needed in every game. So a player may give their
// default controls to other actions without rebinding them first. Each then uses its fallback, if that is free.
var (
	defaults         = Defaults()
	fallbackBindings = map[Action]Binding{
		Dash:            {"ShiftLeft", "PadB"},
		Shoot:           {"Space", "PadA"},
		Heal:            {"C", "PadX"},
		Talk:            {Key: "Y"},
		AcceptJoin:      {Key: "F5"},
		AcceptJoinOnPad: {Pad: "PadRS"},
		DeclineJoin:     {Key: "F6"},
	}
)

// Effective is the controls that trigger an action, once fallbacks are applied.
func (b *Bindings) Effective(action Action) Binding {
	fallback, hasFallback := fallbackBindings[action]
	if !hasFallback {
		return b[action]
	}
	isFree := func(control Control) bool {
		for other := range actionCount {
			if other != action && b[other].has(control) && shareContext(action, other) && !yieldsControl(other, action, control) {
				return false
			}
		}
		return true
	}
	choose := func(own, fallback Control) Control {
		switch {
		case own == None || isFree(own):
			return own
		case isFree(fallback):
			return fallback
		}
		return None
	}
	return Binding{choose(b[action].Key, fallback.Key), choose(b[action].Pad, fallback.Pad)}
}

// yieldsControl reports whether an action gives up its default control to another, instead of clashing with it.
// Two aimed weapons swap instead, as other actions do.
func yieldsControl(action, to Action, control Control) bool {
	yields := joinRequestActions.Has(action) || action == Talk && !joinRequestActions.Has(to) ||
		weaponActions.Has(action) && !weaponActions.Has(to)
	return yields && defaults[action].has(control)
}
