package input

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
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
	{Number(0), "card_1", "First card", true},
	{Number(1), "card_2", "Second card", true},
	{Number(2), "card_3", "Third card", true},
	{Number(3), "card_4", "Fourth card", true},
	{Reroll, "reroll", "Reroll cards", true},
	{Banish, "banish", "Banish a card", true},
	{Skip, "skip", "Skip cards", true},
	{Ping, "ping", "Ping and chat", true},
	{FindParty, "find_party", "Find the party", true},
	{BuildSheet, "build_sheet", "Build and scores", true},
	{Next, "next_teammate", "Next teammate", true},
	{NetStats, "net_stats", "Network figures", true},
	{PreviousTab, "previous_tab", "Previous tab", true},
	{NextTab, "next_tab", "Next tab", true},
	{Talk, "talk", "Push to talk", true},
}

// contexts are the actions that can be asked for at one time, and so cannot share a control.
var contexts = []Actions{
	directions | Of(Accept, Back, Next, PreviousTab, NextTab, Erase, Click, Talk, LetInByPad),               // a menu
	directions | cards | Of(Menu, BuildSheet, FindParty, Click, Ping, NetStats, Reroll, Banish, Skip, Talk), // a fight
	directions | cards | Of(Menu, Next, FindParty, Click, Ping, NetStats, Reroll, Banish, Skip, Talk),       // watching one
	cards | Of(Ping, Number(4), Number(5), Number(6), Number(7), Talk),                                      // the chat wheel
	aimedFight,
}

var (
	directions = Of(Up, Down, Left, Right)
	anywhere   = Of(LetIn, Decline)
	cards      = Of(Number(0), Number(1), Number(2), Number(3))
	aimedFight = directions | arms | Of(Menu, BuildSheet, FindParty, Click, Ping, NetStats, Talk)
)

// reserved keys work in every menu, whatever else is rebound.
var reserved = map[Control]Action{
	Key(ebiten.KeyArrowUp): Up, Key(ebiten.KeyArrowDown): Down, Key(ebiten.KeyArrowLeft): Left, Key(ebiten.KeyArrowRight): Right,
	Key(ebiten.KeyEnter): Accept, Key(ebiten.KeyEscape): Back,
}

// Cancels reports whether a captured control means "leave it as it is": Esc, Start or a click.
func (c Control) Cancels() bool {
	return c == Key(ebiten.KeyEscape) || c == padStart || c == MouseButton(ebiten.MouseButtonLeft)
}

// Rebind gives an action a control, in place of its key or of its pad's button. An action that had
// the control, and can be asked for at the same time, gets the old one. After an error, nothing has
// changed. No control at all changes nothing either.
func (b *Bindings) Rebind(action Action, control Control) error {
	if control == (Control{}) {
		return nil
	}
	changed := *b
	if !changed.swapIn(action, control, control.OnPad(), new(Actions)) {
		return fmt.Errorf("%s is kept for another use: choose another", control)
	}
	*b = changed
	return nil
}

// swapIn follows a swap through, since the old control may clash in its turn. It gives up on
// a swap that comes round in a circle.
func (b *Bindings) swapIn(action Action, control Control, onPad bool, moved *Actions) bool {
	old := b[action].On(onPad)
	if old == control {
		return true
	}
	owner, isReserved := reserved[control]
	mayChange := slices.ContainsFunc(Rebindable, func(s Setting) bool { return s.Action == action && (s.OnPad || !onPad) })
	if !mayChange || isReserved && owner != action || moved.Has(action) {
		return false
	}
	*moved |= Of(action)
	if onPad {
		b[action].Pad = control
	} else {
		b[action].Key = control
	}
	for control != (Control{}) {
		rival, clashes := b.rival(action, control)
		if !clashes {
			break
		}
		if !b.swapIn(rival, old, onPad, moved) {
			return false
		}
	}
	return true
}

// rival is another action that has the control, in one of this action's contexts.
func (b *Bindings) rival(action Action, control Control) (Action, bool) {
	for other := range actionCount {
		settled := givesWay(action, other, control) || givesWay(other, action, control)
		if other != action && b[other].has(control) && !settled && together(action, other) {
			return other, true
		}
	}
	return 0, false
}

// together reports whether two actions can be asked for at one time.
func together(a, b Action) bool {
	return slices.ContainsFunc(contexts, func(context Actions) bool {
		context |= anywhere
		return context.Has(a) && context.Has(b)
	})
}
