package action

import (
	"slices"

	"altair/data/msg"
)

// Binding is one action's controls. Either may be None.
type Binding struct {
	Key Control // on the keyboard or the mouse
	Pad Control
}

// Bindings is indexed by Action.
type Bindings [actionCount]Binding

// DefaultBindings are a new player's bindings.
func DefaultBindings() (b Bindings) {
	for action := range actions {
		b[action] = actions[action].defaults
	}
	return b
}

// CouchKeys are the right half of the keyboard: one hand on the arrows, and the other on the keys left of them.
func CouchKeys() (b Bindings) {
	for action := range actions {
		b[action].Key = actions[action].couchKey
	}
	return b
}

// ActionsFor is every action that a control triggers. Each screen reads only those that it needs.
func (b *Bindings) ActionsFor(control Control) (triggered Set) {
	for action := range actionCount {
		if b.Effective(action).has(control) || slices.Contains(actions[action].secondary, control) && !b.isTakenFrom(action, control) {
			triggered |= SetOf(action)
		}
	}
	return triggered
}

// isTakenFrom reports whether an action has lost a secondary control to another action. The dash is active in more
// contexts than list it, so any other use counts, except Accept, which the HUD tells apart from it.
func (b *Bindings) isTakenFrom(action Action, control Control) bool {
	for other := range actionCount {
		if action == Dash && other != Accept && b.Effective(other).has(control) {
			return true
		}
	}
	_, taken := b.findConflict(action, control)
	return taken
}

func (b Binding) has(control Control) bool { return b.Key == control || b.Pad == control }

// ForDevice is the binding's control on the pad, or else on the keyboard and mouse.
func (b Binding) ForDevice(pad bool) Control {
	if pad {
		return b.Pad
	}
	return b.Key
}

// Effective is the controls that trigger an action. Aimed weapons, Talk and the answers to a join request are not
// needed in every game, so a player may give their default controls to other actions. Each then uses its fallback, if that is free.
func (b *Bindings) Effective(action Action) Binding {
	fallback := actions[action].fallback
	if fallback == noFallback {
		return b[action]
	}
	isFree := func(control Control) bool {
		for other := range actionCount {
			if other != action && b[other].has(control) && shareContext(action, other) && !givesUpDefaultBinding(other, action, control) {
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

// givesUpDefaultBinding reports whether an action gives up its default control to another, instead of clashing with it.
// Two aimed weapons swap instead, as other actions do.
func givesUpDefaultBinding(action, to Action, control Control) bool {
	yields := joinRequestActions.Has(action) || action == Talk && !joinRequestActions.Has(to) ||
		weaponActions.Has(action) && !weaponActions.Has(to)
	return yields && actions[action].defaults.has(control)
}

// Slot is an action's key, or its gamepad button.
type Slot struct {
	Action
	OnPad bool
}

// Slots are all that can be rebound: the keys, then the buttons.
var Slots = func() (slots []Slot) {
	for _, onPad := range []bool{false, true} {
		for action := range actionCount {
			if action.Key() != "" && (!onPad || action.HasButton()) {
				slots = append(slots, Slot{action, onPad})
			}
		}
	}
	return slots
}()

// At points to a slot's control.
func (b *Bindings) At(slot Slot) *Control {
	if slot.OnPad {
		return &b[slot.Action].Pad
	}
	return &b[slot.Action].Key
}

var (
	// DirectionActions are the four ways to move.
	DirectionActions = SetOf(Up, Down, Left, Right)
	// CardOptionActions are the alternatives to taking a card.
	CardOptionActions = SetOf(Reroll, Banish, Skip)
	weaponActions     = SetOf(Dash, Shoot, Heal)
	// CardActions take the cards of a hand.
	CardActions        = SetOf(ForNumberKey(0), ForNumberKey(1), ForNumberKey(2), ForNumberKey(3))
	joinRequestActions = SetOf(AcceptJoin, AcceptJoinOnPad, DeclineJoin)
	runActions         = DirectionActions | SetOf(Menu, FindParty, Click, Ping, NetStats)
	aimedCombatContext = runActions | weaponActions | SetOf(BuildPanel)
	globalActions      = SetOf(Talk, AcceptJoin, DeclineJoin) // part of every context
)

// contexts are the sets of actions that are active at the same time, and so cannot share a control. Dash is left out of the
// contexts with cards, since stored settings give it and Reroll one button. The HUD tells them apart.
var contexts = []Set{
	DirectionActions | SetOf(Accept, Back, Next, PreviousTab, NextTab, Erase, Click, AcceptJoinOnPad), // menus
	runActions | CardActions | SetOf(BuildPanel, Reroll, Banish, Skip),                                // fighting
	runActions | CardActions | SetOf(Next, Reroll, Banish, Skip),                                      // spectating
	CardActions | SetOf(Ping, ForNumberKey(4), ForNumberKey(5), ForNumberKey(6), ForNumberKey(7)),     // the chat wheel
	aimedCombatContext,
}

// reservedKeys work in every menu, whatever else is rebound.
var reservedKeys = map[Control]Action{
	"ArrowUp": Up, "ArrowDown": Down, "ArrowLeft": Left, "ArrowRight": Right, "Enter": Accept, "Escape": Back,
}

// CancelsRebind reports whether pressing the control leaves a binding as it was.
func (c Control) CancelsRebind() bool { return c == "Escape" || c == "PadStart" || c == "MouseLeft" }

// Rebind replaces an action's key or gamepad button. An action that had the control in the same context gets
// the old one. Nothing changes if there is an error, or if the control is None.
func (b *Bindings) Rebind(action Action, control Control) error {
	changed := *b
	if control != None && !changed.bindAndSwap(Slot{action, control.IsPad()}, control, new(Set)) {
		return msg.New("config.reserved_control", control.String())
	}
	*b = changed
	return nil
}

// bindAndSwap recurses, since the old control may clash in its new place too. It fails if the swaps form a cycle.
func (b *Bindings) bindAndSwap(slot Slot, control Control, moved *Set) bool {
	action, old := slot.Action, *b.At(slot)
	if old == control {
		return true
	}
	owner, isReserved := reservedKeys[control]
	if !slices.Contains(Slots, slot) || isReserved && owner != action || moved.Has(action) {
		return false
	}
	*moved |= SetOf(action)
	*b.At(slot) = control
	for control != None {
		conflicting, clashes := b.findConflict(action, control)
		if !clashes {
			break
		}
		if !b.bindAndSwap(Slot{conflicting, slot.OnPad}, old, moved) {
			return false
		}
	}
	return true
}

// ResetConflicts checks bindings that were read from a file. It reports each control that clashes, and restores its default.
func (b *Bindings) ResetConflicts(report func(Slot, error)) {
	for _, slot := range Slots {
		original := actions[slot.Action].defaults.ForDevice(slot.OnPad)
		if *b.At(slot) == original {
			continue
		}
		if err := b.checkConflict(slot); err != nil {
			report(slot, err)
			*b.At(slot) = original
			b.ResetConflicts(report) // the default may clash with a slot that has already passed
		}
	}
}

// checkConflict binds a slot's control again in a copy, and fails if that takes it from another action.
func (b *Bindings) checkConflict(slot Slot) error {
	trial, control := *b, *b.At(slot)
	*trial.At(slot) = None
	if err := trial.Rebind(slot.Action, control); err != nil {
		return err
	}
	if i := slices.IndexFunc(Slots, func(other Slot) bool { return *trial.At(other) != *b.At(other) }); i >= 0 {
		return msg.New("config.shared_control", control.String(), Slots[i].Key())
	}
	return nil
}

// findConflict finds another action that has the control in one of this action's contexts.
func (b *Bindings) findConflict(action Action, control Control) (Action, bool) {
	for other := range actionCount {
		if other != action && b[other].has(control) && shareContext(action, other) &&
			!givesUpDefaultBinding(action, other, control) && !givesUpDefaultBinding(other, action, control) {
			return other, true
		}
	}
	return 0, false
}

func shareContext(a, b Action) bool {
	return slices.ContainsFunc(contexts, func(context Set) bool { return SetOf(a, b)&^(context|globalActions) == 0 })
}
