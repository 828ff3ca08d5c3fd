package binding

import (
	"fmt"
	"slices"
)

// Setting is an action that a player may rebind.
type Setting struct {
	Action Action
	Key    string // in the settings file; it never changes
	Label  string
	OnPad  bool // its button on a pad can be changed too
}

// Rebindable leaves out what a menu cannot do without.
var Rebindable = []Setting{
	{Up, "move_up", "Move up", false},
	{Down, "move_down", "Move down", false},
	{Left, "move_left", "Move left", false},
	{Right, "move_right", "Move right", false},
	{Dash, "dash", "Dash", true},
	{Shoot, "shoot", "Shoot", true},
	{Heal, "heal", "Heal", true},
	{NumberAction(0), "card_1", "First card", true},
	{NumberAction(1), "card_2", "Second card", true},
	{NumberAction(2), "card_3", "Third card", true},
	{NumberAction(3), "card_4", "Fourth card", true},
	{Reroll, "reroll", "Reroll cards", true},
	{Banish, "banish", "Banish a card", true},
	{Skip, "skip", "Skip cards", true},
	{Ping, "ping", "Ping and chat", true},
	{FindParty, "find_party", "Find the party", true},
	{BuildPanel, "build_sheet", "Build and scores", true},
	{Next, "next_teammate", "Next teammate", true},
	{NetStats, "net_stats", "Network figures", true},
	{PreviousTab, "previous_tab", "Previous tab", true},
	{NextTab, "next_tab", "Next tab", true},
	{Talk, "talk", "Push to talk", true},
}

// contexts are the actions that can be asked for at one time, and so cannot share a control.
var contexts = []Actions{
	DirectionActions | SetOf(Accept, Back, Next, PreviousTab, NextTab, Erase, Click, Talk, AcceptJoinOnPad),                // a menu
	DirectionActions | cardActions | SetOf(Menu, BuildPanel, FindParty, Click, Ping, NetStats, Reroll, Banish, Skip, Talk), // a fight
	DirectionActions | cardActions | SetOf(Menu, Next, FindParty, Click, Ping, NetStats, Reroll, Banish, Skip, Talk),       // watching one
	cardActions | SetOf(Ping, NumberAction(4), NumberAction(5), NumberAction(6), NumberAction(7), Talk),                    // the chat wheel
	aimedCombatContext,
}

var (
	DirectionActions   = SetOf(Up, Down, Left, Right)
	globalActions      = SetOf(AcceptJoin, DeclineJoin)
	cardActions        = SetOf(NumberAction(0), NumberAction(1), NumberAction(2), NumberAction(3))
	aimedCombatContext = DirectionActions | weaponActions | SetOf(Menu, BuildPanel, FindParty, Click, Ping, NetStats, Talk)
)

// reservedKeys keys work in every menu, whatever else is rebound.
var reservedKeys = map[Control]Action{
	"ArrowUp": Up, "ArrowDown": Down, "ArrowLeft": Left, "ArrowRight": Right,
	"Enter": Accept, "Escape": Back,
}

// CancelsRebind reports whether a captured control means "leave it as it is": Esc, Start or a click.
func (c Control) CancelsRebind() bool {
	return c == "Escape" || c == "PadStart" || c == "MouseLeft"
}

// Rebind gives an action a control, in place of its key or of its pad's button. An action that had
// the control, and can be asked for at the same time, gets the old one. After an error, nothing has
// changed. No control at all changes nothing either.
func (b *Bindings) Rebind(action Action, control Control) error {
	if control == None {
		return nil
	}
	changed := *b
	if !changed.bindAndSwap(action, control, control.IsPad(), new(Actions)) {
		return fmt.Errorf("%s is kept for another use: choose another", control)
	}
	*b = changed
	return nil
}

// bindAndSwap follows a swap through, since the old control may clash in its turn. It gives up on
// a swap that comes round in a circle.
func (b *Bindings) bindAndSwap(action Action, control Control, onPad bool, moved *Actions) bool {
	old := b[action].ForDevice(onPad)
	if old == control {
		return true
	}
	owner, isReserved := reservedKeys[control]
	mayChange := slices.ContainsFunc(Rebindable, func(s Setting) bool { return s.Action == action && (s.OnPad || !onPad) })
	if !mayChange || isReserved && owner != action || moved.Has(action) {
		return false
	}
	*moved |= SetOf(action)
	if onPad {
		b[action].Pad = control
	} else {
		b[action].Key = control
	}
	for control != None {
		conflicting, clashes := b.findConflict(action, control)
		if !clashes {
			break
		}
		if !b.bindAndSwap(conflicting, old, onPad, moved) {
			return false
		}
	}
	return true
}

// findConflict is another action that has the control, in one of this action's contexts.
func (b *Bindings) findConflict(action Action, control Control) (Action, bool) {
	for other := range actionCount {
		settled := yieldsControl(action, other, control) || yieldsControl(other, action, control)
		if other != action && b[other].has(control) && !settled && shareContext(action, other) {
			return other, true
		}
	}
	return 0, false
}

// shareContext reports whether two actions can be asked for at one time.
func shareContext(a, b Action) bool {
	return slices.ContainsFunc(contexts, func(context Actions) bool {
		context |= globalActions
		return context.Has(a) && context.Has(b)
	})
}
