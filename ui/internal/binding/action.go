// Package binding names the actions that a player can ask for, and the keys and buttons that trigger them.
// It does not import Ebitengine, so the settings file can be checked without a window.
package binding

import "altair/data/fixed"

// Action is something that a player can ask for.
type Action uint8

const (
	Up Action = iota
	Down
	Left
	Right
	Accept
	Back
	Next // the next control, or the next teammate to watch
	PreviousTab
	NextTab
	Menu       // in a run
	BuildPanel // while held; also the scoreboard
	FindParty  // while held, a beam of light marks each teammate
	Erase
	Click
	Ping
	Reroll
	Banish
	Skip
	NetStats
	Talk            // while held, on any screen
	AcceptJoin      // this and the next two answer a request to join
	AcceptJoinOnPad // in a menu
	DeclineJoin
	Dash // this and the next two are in the order of the aimed weapons' slots
	Shoot
	Heal
	firstNumber

	// NumberCount is how many numbered choices have a key.
	NumberCount = 8
	actionCount = firstNumber + NumberCount
)

// NumberAction is the action that takes the i-th choice, counting from 0.
func NumberAction(i int) Action { return firstNumber + Action(i) }

// WeaponAction is the action that uses the aimed weapon in a slot.
func WeaponAction(slot int) Action { return Dash + Action(slot) }

// Actions is a set, with a bit for each action.
type Actions uint64

// This stops compiling when there are more actions than bits.
const _ Actions = 1 << (actionCount - 1)

func SetOf(actions ...Action) Actions {
	var set Actions
	for _, action := range actions {
		set |= 1 << action
	}
	return set
}

func (s Actions) Has(action Action) bool { return s&SetOf(action) != 0 }

// Axis is -1, 0 or 1, for a pair of opposed actions.
func (s Actions) Axis(less, more Action) int {
	switch {
	case s.Has(less) == s.Has(more):
		return 0
	case s.Has(less):
		return -1
	}
	return 1
}

// Direction is the sum of the set's direction actions.
func (s Actions) Direction() fixed.Vec {
	return fixed.Vec{X: fixed.Num(s.Axis(Left, Right)) * fixed.One, Y: fixed.Num(s.Axis(Up, Down)) * fixed.One}
}

// LowestNumber is the lowest numbered choice in the set, if that is below count.
func (s Actions) LowestNumber(count int) (int, bool) {
	for i := range min(count, NumberCount) {
		if s.Has(NumberAction(i)) {
			return i, true
		}
	}
	return 0, false
}
