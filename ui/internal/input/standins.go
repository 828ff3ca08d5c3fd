package input

import "github.com/hajimehoshi/ebiten/v2"

// The default of an arm, or of Talk, gives way to whatever else the player has put there, and the
// action goes to its stand-in. So a settings file that says nothing of them keeps all that it does say.
var (
	arms     = Of(Dash, Shoot, Heal)
	defaults = DefaultBindings()
	standIns = map[Action]Binding{
		Dash:  {Key(ebiten.KeyShiftLeft), padB},
		Shoot: {Key(ebiten.KeySpace), padA},
		Heal:  {Key(ebiten.KeyC), padX},
		Talk:  {Key: Key(ebiten.KeyY)},
		Next:  {Pad: padSelect},
	}
)

// InUse is the controls that ask for an action.
func (b *Bindings) InUse(action Action) Binding {
	binding := b[action]
	standIn, mayGiveWay := standIns[action]
	if !mayGiveWay {
		return binding
	}
	free := func(control Control) bool {
		for other := range actionCount {
			if other != action && b[other].has(control) && together(action, other) && !givesWay(other, action, control) {
				return false
			}
		}
		return true
	}
	choose := func(own, standIn Control) Control {
		switch {
		case own == (Control{}) || free(own):
			return own
		case free(standIn):
			return standIn
		}
		return Control{}
	}
	return Binding{choose(binding.Key, standIn.Key), choose(binding.Pad, standIn.Pad)}
}

// givesWay reports whether an action would leave a control to another, and so does not clash with it.
func givesWay(action, to Action, control Control) bool {
	switch action {
	case Next: // every file from before voice chat has it on Talk's button
		return to == Talk && control == defaults[Talk].Pad
	case Talk:
		return defaults[Talk].has(control) && (to != Next || !control.OnPad())
	}
	return arms.Has(action) && !arms.Has(to) && defaults[action].has(control)
}
