package input

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func allControls() (all []Control) {
	for key := range ebiten.KeyMax + 1 {
		if !isSidelessModifier(key) {
			all = append(all, Key(key))
		}
	}
	for button := range ebiten.MouseButtonMax + 1 {
		all = append(all, MouseButton(button))
	}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		all = append(all, padButton(button))
	}
	return all
}

func TestEveryControlReadsBackFromItsText(t *testing.T) {
	for _, control := range append(allControls(), Control{}) {
		if got, err := ParseControl(strings.ToLower(control.String())); got != control || err != nil {
			t.Errorf("%v read back as %v, %v", control, got, err)
		}
	}
	if got, _ := ParseControl("Shift"); got != Key(ebiten.KeyShiftLeft) {
		t.Errorf("Shift read as %v", got)
	}
	if _, err := ParseControl("Banana"); err == nil || !strings.Contains(err.Error(), `"Banana"`) {
		t.Errorf("the error does not name the value: %v", err)
	}
}

func TestAClashSwapsOnlyWithinAContext(t *testing.T) {
	b, want := DefaultBindings(), DefaultBindings()
	want[Ping].Key, want[Reroll].Key, want[Skip].Key = Key(ebiten.KeyR), Key(ebiten.KeyV), Key(ebiten.KeyQ)
	for _, action := range []Action{Ping, Skip} {
		if err := b.Rebind(action, want[action].Key); err != nil {
			t.Fatal(err)
		}
	}
	if b != want {
		t.Errorf("got %v, want %v", b, want)
	}
}

func TestBindingOverridesSecondaryControl(t *testing.T) {
	b, right := DefaultBindings(), MouseButton(ebiten.MouseButtonRight)
	if err := b.Rebind(Reroll, right); err != nil || b.actionsFor(right) != SetOf(Reroll) {
		t.Errorf("the right button asks for %b, %v", b.actionsFor(right), err)
	}
}

func TestNoRebindingMakesAClashOrBreaksTheMenus(t *testing.T) {
	b, controls, dice := DefaultBindings(), allControls(), rand.New(rand.NewPCG(1, 2))
	essential := map[Control]Action{padA: Accept, padB: Back, padUp: Up, padDown: Down, MouseButton(ebiten.MouseButtonLeft): Click}
	maps.Copy(essential, reservedKeys)
	for range 5000 {
		action, control, before := Rebindable[dice.IntN(len(Rebindable))].Action, controls[dice.IntN(len(controls))], b
		if err := b.Rebind(action, control); err != nil && b != before || err == nil && !b[action].has(control) {
			t.Fatalf("binding %v to action %d gave %v and %v", control, action, err, b)
		}
		for action, binding := range b {
			for _, control := range []Control{binding.Key, binding.Pad} {
				if conflicting, clashes := b.findConflict(Action(action), control); clashes && control != (Control{}) {
					t.Fatalf("actions %d and %d share %v", action, conflicting, control)
				}
			}
		}
		for control, action := range essential {
			if inMenu := b.actionsFor(control) & contexts[0]; inMenu != SetOf(action) {
				t.Fatalf("in a menu, %v asks for %b", control, inMenu)
			}
		}
	}
}
