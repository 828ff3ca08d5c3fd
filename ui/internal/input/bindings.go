package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Binding is the keys and mouse buttons of one action. Prompts name the first key.
type Binding struct {
	Keys    []ebiten.Key
	Buttons []ebiten.MouseButton
}

// Bindings has a binding for each action.
type Bindings [actionCount]Binding

// DefaultBindings go by position, so that WASD is ZQSD on an AZERTY keyboard.
func DefaultBindings() Bindings {
	keys := func(keys ...ebiten.Key) Binding { return Binding{Keys: keys} }
	bindings := Bindings{
		Up:          keys(ebiten.KeyW, ebiten.KeyArrowUp),
		Down:        keys(ebiten.KeyS, ebiten.KeyArrowDown),
		Left:        keys(ebiten.KeyA, ebiten.KeyArrowLeft),
		Right:       keys(ebiten.KeyD, ebiten.KeyArrowRight),
		Accept:      keys(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace),
		Back:        keys(ebiten.KeyEscape),
		Next:        keys(ebiten.KeyTab),
		PreviousTab: keys(ebiten.KeyQ, ebiten.KeyPageUp),
		NextTab:     keys(ebiten.KeyE, ebiten.KeyPageDown),
		Menu:        keys(ebiten.KeyEscape),
		BuildSheet:  keys(ebiten.KeyTab),
		FindParty:   keys(ebiten.KeyF),
		Erase:       keys(ebiten.KeyBackspace),
		Click:       {Buttons: []ebiten.MouseButton{ebiten.MouseButtonLeft}},
		Ping:        {Keys: []ebiten.Key{ebiten.KeyV}, Buttons: []ebiten.MouseButton{ebiten.MouseButtonRight}},
		Reroll:      keys(ebiten.KeyR),
		Banish:      keys(ebiten.KeyB),
		Skip:        keys(ebiten.KeyX),
		NetStats:    keys(ebiten.KeyF3),
	}
	for i := range Numbers {
		bindings[Number(i)] = keys(ebiten.KeyDigit1+ebiten.Key(i), ebiten.KeyNumpad1+ebiten.Key(i))
	}
	return bindings
}

// Prompt is what is printed on the keys of these actions, in the player's layout.
func (b *Bindings) Prompt(actions ...Action) string {
	names := make([]string, 0, len(actions))
	for _, action := range actions {
		if keys := b[action].Keys; len(keys) > 0 {
			names = append(names, keyName(keys[0]))
		}
	}
	return strings.Join(names, " ")
}

func keyName(key ebiten.Key) string {
	// AZERTY would name the digits by their unshifted signs.
	if digit, isDigit := strings.CutPrefix(key.String(), "Digit"); isDigit {
		return digit
	}
	if key == ebiten.KeyEscape {
		return "Esc"
	}
	if name := strings.TrimSpace(ebiten.KeyName(key)); name != "" {
		return strings.ToUpper(name)
	}
	return key.String()
}

// typesText reports whether a key would put a character in a text field.
func typesText(key ebiten.Key) bool {
	return key >= ebiten.KeyA && key <= ebiten.KeyZ || key == ebiten.KeySpace
}
