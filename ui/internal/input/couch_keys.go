package input

import (
	"slices"
	"strings"

	"altair/ui/internal/binding"
)

// JoinKeyName is printed on the key that seats a second player at the keyboard.
const JoinKeyName = "F2"

const joinKey binding.Control = "F2"

// rightHalfBindings has one hand on the arrows, and the other on the keys left of them. No built-in game type
// has both cards and aimed arms, so those share the nearest.
var rightHalfBindings = func() (bindings binding.Bindings) {
	for action, key := range map[Action]binding.Control{
		Up: "ArrowUp", Down: "ArrowDown", Left: "ArrowLeft", Right: "ArrowRight",
		Accept: "Enter", Back: "Backspace", Menu: "Backspace",
		Dash: "Comma", Shoot: "Period", Heal: "Slash",
		NumberAction(0): "M", NumberAction(1): "Comma", NumberAction(2): "Period", NumberAction(3): "Slash",
		Reroll: "J", Banish: "K", Skip: "L",
		Ping: "N", FindParty: "O", BuildPanel: "P", Next: "P", Talk: "I",
	} {
		bindings[action].Key = key
	}
	return bindings
}()

// keyboardJoinPressed leaves the key to any action that the player has bound to it.
func (c *Couch) keyboardJoinPressed(s *deviceState) bool {
	return slices.Contains(s.pressed, joinKey) && !c.SharesKeyboard() && c.Everyone.Bindings.ActionsFor(joinKey) == 0
}

// splitKeyboard moves the right half's keys, and the number pad, out of a sample.
func splitKeyboard(s *deviceState) (right deviceState) {
	isLeft := func(control binding.Control) bool {
		onNumpad := strings.HasPrefix(string(control), "Numpad")
		return !onNumpad && !slices.ContainsFunc(rightHalfBindings[:], func(b binding.Binding) bool { return b.Key == control })
	}
	isRight := func(control binding.Control) bool { return !isLeft(control) }
	right.down, right.pressed = slices.DeleteFunc(slices.Clone(s.down), isLeft), slices.DeleteFunc(slices.Clone(s.pressed), isLeft)
	s.down, s.pressed = slices.DeleteFunc(slices.Clone(s.down), isRight), slices.DeleteFunc(slices.Clone(s.pressed), isRight)
	return right
}
