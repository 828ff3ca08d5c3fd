package action

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func allControls() []Control { return slices.Concat(Keys, MouseButtons, PadButtons) }

func TestEveryControlReadsBackFromItsText(t *testing.T) {
	for _, control := range append(allControls(), None) {
		if got, ok := ParseControl(strings.ToLower(control.String())); got != control || !ok {
			t.Errorf("%v read back as %v, %v", control, got, ok)
		}
	}
	if got, _ := ParseControl("Shift"); got != Control("ShiftLeft") {
		t.Errorf("Shift read as %v", got)
	}
	if got, ok := ParseControl("Banana"); ok {
		t.Errorf("Banana read as %v", got)
	}
}

func TestAClashSwapsOnlyWithinAContext(t *testing.T) {
	b, want := DefaultBindings(), DefaultBindings()
	want[Ping].Key, want[Reroll].Key, want[Skip].Key = Control("R"), Control("V"), Control("Q")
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
	b, right := DefaultBindings(), Control("MouseRight")
	if err := b.Rebind(Reroll, right); err != nil || b.ActionsFor(right) != SetOf(Reroll) {
		t.Errorf("the right button asks for %b, %v", b.ActionsFor(right), err)
	}
}

func TestNoRebindingMakesAClashOrBreaksTheMenus(t *testing.T) {
	b, controls, rng := DefaultBindings(), allControls(), rand.New(rand.NewPCG(1, 2))
	essential := map[Control]Action{"PadA": Accept, "PadB": Back, "PadUp": Up, "PadDown": Down, Control("MouseLeft"): Click}
	maps.Copy(essential, reservedKeys)
	for range 5000 {
		action, control, before := Slots[rng.IntN(len(Slots))].Action, controls[rng.IntN(len(controls))], b
		if err := b.Rebind(action, control); err != nil && b != before || err == nil && !b[action].has(control) {
			t.Fatalf("binding %v to action %d gave %v and %v", control, action, err, b)
		}
		for action, binding := range b {
			for _, control := range []Control{binding.Key, binding.Pad} {
				if conflicting, clashes := b.findConflict(Action(action), control); clashes && control != None {
					t.Fatalf("actions %d and %d share %v", action, conflicting, control)
				}
			}
		}
		for control, action := range essential {
			if inMenu := b.ActionsFor(control) & (contexts[0] | globalActions); inMenu != SetOf(action) {
				t.Fatalf("in a menu, %v asks for %b", control, inMenu)
			}
		}
	}
}

func TestWeaponBindingsSwapWithoutChangingCardBindings(t *testing.T) {
	b, want := DefaultBindings(), DefaultBindings()
	want[Dash].Key, want[Heal].Key = Control("R"), Control("Q")
	if err := b.Rebind(Dash, Control("R")); err != nil || b != want {
		t.Errorf("got %v, %v, want %v", b, err, want)
	}
}

func TestWeaponUsesItsFallbackWhenItsKeyIsRebound(t *testing.T) {
	b := DefaultBindings()
	b[Up].Key, b[Ping].Key, b[FindParty].Key = Control("E"), Control("R"), Control("C")
	for key, want := range map[Control]Action{
		"E": Up, "Space": Shoot, "R": Ping, "C": FindParty, "Q": Dash,
	} {
		if got := b.ActionsFor(key) & aimedCombatContext; got != SetOf(want) {
			t.Errorf("%v asks for %b, want action %d", key, got, want)
		}
	}
}

func TestSpaceDashesUntilItIsBoundToSomethingElse(t *testing.T) {
	b := DefaultBindings()
	if got := b.ActionsFor(ThumbDashKey); got != SetOf(Dash, Accept) {
		t.Errorf("by default it asks for %b", got)
	}
	if err := b.Rebind(Reroll, ThumbDashKey); err != nil || b.ActionsFor(ThumbDashKey).Has(Dash) {
		t.Errorf("as the reroll it asks for %b, %v", b.ActionsFor(ThumbDashKey), err)
	}
}
