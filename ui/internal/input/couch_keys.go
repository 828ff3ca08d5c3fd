package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// JoinKeyName is printed on the key that seats a second player at the keyboard.
const JoinKeyName = "F2"

var joinKey = Key(ebiten.KeyF2)

// rightHalfBindings has one hand on the arrows, and the other on the keys left of them. No built-in game type
// has both cards and aimed arms, so those share the nearest.
var rightHalfBindings = func() (bindings Bindings) {
	for action, key := range map[Action]ebiten.Key{
		Up: ebiten.KeyArrowUp, Down: ebiten.KeyArrowDown, Left: ebiten.KeyArrowLeft, Right: ebiten.KeyArrowRight,
		Accept: ebiten.KeyEnter, Back: ebiten.KeyBackspace, Menu: ebiten.KeyBackspace,
		Dash: ebiten.KeyComma, Shoot: ebiten.KeyPeriod, Heal: ebiten.KeySlash,
		NumberAction(0): ebiten.KeyM, NumberAction(1): ebiten.KeyComma, NumberAction(2): ebiten.KeyPeriod, NumberAction(3): ebiten.KeySlash,
		Reroll: ebiten.KeyJ, Banish: ebiten.KeyK, Skip: ebiten.KeyL,
		Ping: ebiten.KeyN, FindParty: ebiten.KeyO, BuildPanel: ebiten.KeyP, Next: ebiten.KeyP, Talk: ebiten.KeyI,
	} {
		bindings[action].Key = Key(key)
	}
	return bindings
}()

// keyboardJoinPressed leaves the key to any action that the player has bound to it.
func (c *Couch) keyboardJoinPressed(s *deviceState) bool {
	return slices.Contains(s.pressed, joinKey) && !c.SharesKeyboard() && c.Everyone.Bindings.actionsFor(joinKey) == 0
}

// splitKeyboard moves the right half's keys, and the number pad, out of a sample.
func splitKeyboard(s *deviceState) (right deviceState) {
	isLeft := func(control Control) bool {
		key := ebiten.Key(control.code)
		onNumpad := control.device == keyboard && key >= ebiten.KeyNumpad0 && key <= ebiten.KeyNumpadSubtract
		return !onNumpad && !slices.ContainsFunc(rightHalfBindings[:], func(b Binding) bool { return b.Key == control })
	}
	isRight := func(control Control) bool { return !isLeft(control) }
	right.down, right.pressed = slices.DeleteFunc(slices.Clone(s.down), isLeft), slices.DeleteFunc(slices.Clone(s.pressed), isLeft)
	s.down, s.pressed = slices.DeleteFunc(slices.Clone(s.down), isRight), slices.DeleteFunc(slices.Clone(s.pressed), isRight)
	return right
}
