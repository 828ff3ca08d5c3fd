package binding

import (
	"slices"

	"altair/data/msg"
)

// Setting is an action that a player may rebind.
type Setting struct {
	Action Action
	Key    string // in the settings file and the catalogue
}

// Rebindable leaves out the actions that menus need.
var Rebindable = []Setting{
	{Up, "move_up"}, {Down, "move_down"}, {Left, "move_left"}, {Right, "move_right"},
	{Dash, "dash"}, {Shoot, "shoot"}, {Heal, "heal"},
	{NumberAction(0), "card_1"}, {NumberAction(1), "card_2"}, {NumberAction(2), "card_3"}, {NumberAction(3), "card_4"},
	{Reroll, "reroll"}, {Banish, "banish"}, {Skip, "skip"},
	{Ping, "ping"}, {FindParty, "find_party"}, {BuildPanel, "build_sheet"}, {Next, "next_teammate"}, {NetStats, "net_stats"},
	{PreviousTab, "previous_tab"}, {NextTab, "next_tab"},
	{Talk, "talk"},
}

func (s Setting) Label() msg.ID { return "action." + msg.ID(s.Key) }

// HasButton reports whether the gamepad's button can be rebound too. Movement is always on the left stick.
func (s Setting) HasButton() bool { return !DirectionActions.Has(s.Action) }

// Slot is an action's key, or its gamepad button.
type Slot struct {
	Setting
	OnPad bool
}

// Slots are all that can be rebound: the keys, then the buttons.
var Slots = func() (slots []Slot) {
	for _, onPad := range []bool{false, true} {
		for _, setting := range Rebindable {
			if !onPad || setting.HasButton() {
				slots = append(slots, Slot{setting, onPad})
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
	DirectionActions   = SetOf(Up, Down, Left, Right)
	weaponActions      = SetOf(Dash, Shoot, Heal)
	cardActions        = SetOf(NumberAction(0), NumberAction(1), NumberAction(2), NumberAction(3))
	joinRequestActions = SetOf(AcceptJoin, AcceptJoinOnPad, DeclineJoin)
	runActions         = DirectionActions | SetOf(Menu, FindParty, Click, Ping, NetStats)
	aimedCombatContext = runActions | weaponActions | SetOf(BuildPanel)
	globalActions      = SetOf(Talk, AcceptJoin, DeclineJoin) // part of every context
)

// contexts are the sets of actions that are active at the same time, and so cannot share a control.
var contexts = []Actions{
	DirectionActions | SetOf(Accept, Back, Next, PreviousTab, NextTab, Erase, Click, AcceptJoinOnPad), // menus
	runActions | cardActions | SetOf(BuildPanel, Reroll, Banish, Skip),                                // fighting
	runActions | cardActions | SetOf(Next, Reroll, Banish, Skip),                                      // spectating
	cardActions | SetOf(Ping, NumberAction(4), NumberAction(5), NumberAction(6), NumberAction(7)),     // the chat wheel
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
	if control != None && !changed.bindAndSwap(action, control, control.IsPad(), new(Actions)) {
		return msg.New("config.reserved_control", control.String())
	}
	*b = changed
	return nil
}

// bindAndSwap recurses, since the old control may clash in its new place too. It fails if the swaps form a cycle.
func (b *Bindings) bindAndSwap(action Action, control Control, onPad bool, moved *Actions) bool {
	old := b[action].ForDevice(onPad)
	if old == control {
		return true
	}
	owner, isReserved := reservedKeys[control]
	i := slices.IndexFunc(Slots, func(s Slot) bool { return s.Action == action && s.OnPad == onPad })
	if i < 0 || isReserved && owner != action || moved.Has(action) {
		return false
	}
	*moved |= SetOf(action)
	*b.At(Slots[i]) = control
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

// ResetConflicts checks bindings that were read from a file. It reports each control that clashes, and restores its default.
func (b *Bindings) ResetConflicts(report func(Slot, error)) {
	for _, slot := range Slots {
		if *b.At(slot) == *defaults.At(slot) {
			continue
		}
		if err := b.checkConflict(slot); err != nil {
			report(slot, err)
			*b.At(slot) = *defaults.At(slot)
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
		return msg.New("config.shared_control", control.String(), Slots[i].Key)
	}
	return nil
}

// findConflict finds another action that has the control in one of this action's contexts.
func (b *Bindings) findConflict(action Action, control Control) (Action, bool) {
	for other := range actionCount {
		if other != action && b[other].has(control) && shareContext(action, other) &&
			!yieldsControl(action, other, control) && !yieldsControl(other, action, control) {
			return other, true
		}
	}
	return 0, false
}

func shareContext(a, b Action) bool {
	return slices.ContainsFunc(contexts, func(context Actions) bool { return SetOf(a, b)&^(context|globalActions) == 0 })
}
