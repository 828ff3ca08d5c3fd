// Package action names the actions that a player can ask for, and the keys and buttons that trigger them.
// It does not import Ebitengine, so the settings file can be checked without a window.
package action

import (
	"altair/data/fixed"
	"altair/data/msg"
)

// Action is something that a player can ask for. The order is that of the settings screen.
type Action uint8

// NumberCount is how many numbered choices have a key.
const NumberCount = 8

const (
	Up Action = iota
	Down
	Left
	Right
	Dash // this and the next two are in the order of the aimed weapons' slots
	Shoot
	Heal
	firstNumber
	Reroll Action = iota + NumberCount - 1 // after the numbers
	Banish
	Skip
	Ping
	FindParty  // while held, a beam of light marks each teammate
	BuildPanel // while held; also the scoreboard
	Next       // the next control, or the next teammate to watch
	NetStats
	PreviousTab
	NextTab
	Talk // while held, on any screen
	Accept
	Back
	Menu // in a run
	Erase
	Click
	AcceptJoin      // this and the next two answer a request to join
	AcceptJoinOnPad // in a menu
	DeclineJoin
	CouchDash // the right half of the keyboard's dash in a game with cards, where its key for Dash takes a card
	actionCount
)

// ThumbDashKey also dashes. The dash's own key needs the finger that moves left, and stored settings name it.
const ThumbDashKey Control = "Space"

var noFallback Binding

// actions has a row for each action.
var actions = [actionCount]struct {
	key       string    // in the settings file and the catalogue; "" if the action cannot be rebound
	defaults  Binding   // by position, so that WASD is ZQSD on an AZERTY keyboard
	couchKey  Control   // for a second player at the keyboard
	secondary []Control // these also work, unless the player has bound them to something else
	fallback  Binding   // see Bindings.Effective
}{
	Up:    {"move_up", Binding{"W", "PadUp"}, "ArrowUp", []Control{"ArrowUp", "StickUp"}, noFallback},
	Down:  {"move_down", Binding{"S", "PadDown"}, "ArrowDown", []Control{"ArrowDown", "StickDown"}, noFallback},
	Left:  {"move_left", Binding{"A", "PadLeft"}, "ArrowLeft", []Control{"ArrowLeft", "StickLeft"}, noFallback},
	Right: {"move_right", Binding{"D", "PadRight"}, "ArrowRight", []Control{"ArrowRight", "StickRight"}, noFallback},
	// No built-in game type has both aimed weapons and cards, so they share their couch keys.
	Dash:            {"dash", Binding{"Q", "PadLT"}, "Comma", []Control{ThumbDashKey}, Binding{"ShiftLeft", "PadB"}},
	Shoot:           {"shoot", Binding{"E", "PadRT"}, "Period", nil, Binding{"Space", "PadA"}},
	Heal:            {"heal", Binding{"R", "PadY"}, "Slash", nil, Binding{"C", "PadX"}},
	firstNumber:     {"card_1", Binding{"Digit1", "PadA"}, "M", []Control{"Numpad1"}, noFallback},
	firstNumber + 1: {"card_2", Binding{"Digit2", "PadB"}, "Comma", []Control{"Numpad2"}, noFallback},
	firstNumber + 2: {"card_3", Binding{"Digit3", "PadX"}, "Period", []Control{"Numpad3"}, noFallback},
	firstNumber + 3: {"card_4", Binding{"Digit4", "PadY"}, "Slash", []Control{"Numpad4"}, noFallback},
	firstNumber + 4: {"", Binding{"Digit5", None}, None, []Control{"Numpad5"}, noFallback},
	firstNumber + 5: {"", Binding{"Digit6", None}, None, []Control{"Numpad6"}, noFallback},
	firstNumber + 6: {"", Binding{"Digit7", None}, None, []Control{"Numpad7"}, noFallback},
	firstNumber + 7: {"", Binding{"Digit8", None}, None, []Control{"Numpad8"}, noFallback},
	Reroll:          {"reroll", Binding{"R", "PadLT"}, "J", nil, noFallback},
	Banish:          {"banish", Binding{"B", "PadRT"}, "K", nil, noFallback},
	Skip:            {"skip", Binding{"X", "PadRS"}, "L", nil, noFallback},
	Ping:            {"ping", Binding{"V", "PadRB"}, "N", []Control{"MouseRight"}, noFallback},
	FindParty:       {"find_party", Binding{"F", "PadLB"}, "O", nil, noFallback},
	BuildPanel:      {"build_sheet", Binding{"Tab", "PadSelect"}, "P", nil, noFallback},
	Next:            {"next_teammate", Binding{"Tab", "PadSelect"}, "P", nil, noFallback},
	NetStats:        {"net_stats", Binding{"F3", None}, None, nil, noFallback},
	PreviousTab:     {"previous_tab", Binding{"Q", "PadLB"}, None, []Control{"PageUp"}, noFallback},
	NextTab:         {"next_tab", Binding{"E", "PadRB"}, None, []Control{"PageDown"}, noFallback},
	Talk:            {"talk", Binding{"T", "PadLS"}, "I", nil, Binding{"Y", None}},
	Accept:          {"", Binding{"Enter", "PadA"}, "Enter", []Control{"NumpadEnter", "Space"}, noFallback},
	Back:            {"", Binding{"Escape", "PadB"}, "Backspace", nil, noFallback},
	Menu:            {"", Binding{"Escape", "PadStart"}, "Backspace", nil, noFallback},
	Erase:           {"", Binding{"Backspace", "PadX"}, None, nil, noFallback},
	Click:           {"", Binding{"MouseLeft", None}, None, nil, noFallback},
	AcceptJoin:      {"", Binding{"G", None}, None, nil, Binding{"F5", None}},
	AcceptJoinOnPad: {"", Binding{None, "PadY"}, None, nil, Binding{None, "PadRS"}},
	DeclineJoin:     {"", Binding{"H", None}, None, nil, Binding{"F6", None}},
	CouchDash:       {"", Binding{None, None}, "ShiftRight", nil, noFallback},
}

// Key names the action in the settings file. It is empty if the action cannot be rebound.
func (a Action) Key() string { return actions[a].key }

// Label is the name of an action that can be rebound.
func (a Action) Label() msg.ID { return "action." + msg.ID(a.Key()) }

// HasButton reports whether the gamepad's button can be rebound too. Movement is always on the left stick.
func (a Action) HasButton() bool { return !DirectionActions.Has(a) }

// ForNumberKey is the action that takes the i-th choice, counting from 0.
func ForNumberKey(i int) Action { return firstNumber + Action(i) }

// ForWeaponSlot is the action that uses the aimed weapon in a slot.
func ForWeaponSlot(slot int) Action { return Dash + Action(slot) }

// Set is a set of actions, with a bit for each.
type Set uint64

// This stops compiling when there are more actions than bits.
const _ Set = 1 << (actionCount - 1)

func SetOf(actions ...Action) Set {
	var set Set
	for _, action := range actions {
		set |= 1 << action
	}
	return set
}

func (s Set) Has(action Action) bool { return s&SetOf(action) != 0 }

// Axis is -1, 0 or 1, for a pair of opposed actions.
func (s Set) Axis(less, more Action) int {
	switch {
	case s.Has(less) == s.Has(more):
		return 0
	case s.Has(less):
		return -1
	}
	return 1
}

// Direction is the sum of the set's direction actions.
func (s Set) Direction() fixed.Vec {
	return fixed.Vec{X: fixed.Num(s.Axis(Left, Right)) * fixed.One, Y: fixed.Num(s.Axis(Up, Down)) * fixed.One}
}

// LowestNumber is the lowest numbered choice in the set, if that is below count.
func (s Set) LowestNumber(count int) (int, bool) {
	for i := range min(count, NumberCount) {
		if s.Has(ForNumberKey(i)) {
			return i, true
		}
	}
	return 0, false
}
