package input

import "github.com/hajimehoshi/ebiten/v2"

// The arms, Talk and the answers to a request are not needed in every game, so a player may give their default controls to
// another action without rebinding them first. Each then goes to its stand-in, if that is free.
var (
	arms     = Of(Dash, Shoot, Heal)
	answers  = Of(LetIn, LetInByPad, Decline)
	defaults = DefaultBindings()
	standIns = map[Action]Binding{
		Dash:       {Key(ebiten.KeyShiftLeft), padB},
		Shoot:      {Key(ebiten.KeySpace), padA},
		Heal:       {Key(ebiten.KeyC), padX},
		Talk:       {Key: Key(ebiten.KeyY)},
		LetIn:      {Key: Key(ebiten.KeyF5)},
		LetInByPad: {Pad: padRS},
		Decline:    {Key: Key(ebiten.KeyF6)},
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
// Two arms swap instead, as other actions do.
func givesWay(action, to Action, control Control) bool {
	yields := answers.Has(action) || action == Talk && !answers.Has(to) || arms.Has(action) && !arms.Has(to)
	return yields && defaults[action].has(control)
}
