package binding

// The arms, Talk and the answers to a request are not needed in every game, so a player may give their default controls to
// another action without rebinding them first. Each then goes to its stand-in, if that is free.
var (
	weaponActions      = SetOf(Dash, Shoot, Heal)
	joinRequestActions = SetOf(AcceptJoin, AcceptJoinOnPad, DeclineJoin)
	defaults           = Defaults()
	fallbackBindings   = map[Action]Binding{
		Dash:            {"ShiftLeft", "PadB"},
		Shoot:           {"Space", "PadA"},
		Heal:            {"C", "PadX"},
		Talk:            {Key: "Y"},
		AcceptJoin:      {Key: "F5"},
		AcceptJoinOnPad: {Pad: "PadRS"},
		DeclineJoin:     {Key: "F6"},
	}
)

// Effective is the controls that ask for an action.
func (b *Bindings) Effective(action Action) Binding {
	binding := b[action]
	fallback, hasFallback := fallbackBindings[action]
	if !hasFallback {
		return binding
	}
	free := func(control Control) bool {
		for other := range actionCount {
			if other != action && b[other].has(control) && shareContext(action, other) && !yieldsControl(other, action, control) {
				return false
			}
		}
		return true
	}
	choose := func(own, fallback Control) Control {
		switch {
		case own == None || free(own):
			return own
		case free(fallback):
			return fallback
		}
		return None
	}
	return Binding{choose(binding.Key, fallback.Key), choose(binding.Pad, fallback.Pad)}
}

// yieldsControl reports whether an action would leave a control to another, and so does not clash with it.
// Two arms swap instead, as other actions do.
func yieldsControl(action, to Action, control Control) bool {
	yields := joinRequestActions.Has(action) || action == Talk && !joinRequestActions.Has(to) || weaponActions.Has(action) && !weaponActions.Has(to)
	return yields && defaults[action].has(control)
}
