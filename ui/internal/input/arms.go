package input

import "github.com/hajimehoshi/ebiten/v2"

// An arm's default gives way to whatever else the player has put there, and the arm goes to its
// stand-in. So a settings file that says nothing of arms keeps all that it does say.
var (
	arms     = Of(Dash, Shoot, Heal)
	defaults = DefaultBindings()
	standIns = map[Action]Binding{
		Dash:  {Key(ebiten.KeyShiftLeft), padB},
		Shoot: {Key(ebiten.KeySpace), padA},
		Heal:  {Key(ebiten.KeyC), padX},
	}
)

// InUse is the controls that ask for an action.
func (b *Bindings) InUse(action Action) Binding {
	binding := b[action]
	if !arms.Has(action) {
		return binding
	}
	free := func(control Control) bool {
		for other := range actionCount {
			if other != action && aimedFight.Has(other) && b[other].has(control) {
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
	return Binding{choose(binding.Key, standIns[action].Key), choose(binding.Pad, standIns[action].Pad)}
}

// givesWay reports whether an action would leave a control to another, and so does not clash with it.
func givesWay(action, to Action, control Control) bool {
	return arms.Has(action) && !arms.Has(to) && defaults[action].has(control)
}
