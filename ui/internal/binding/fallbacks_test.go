package binding

import (
	"testing"
)

func TestWeaponBindingsSwapWithoutChangingCardBindings(t *testing.T) {
	b, want := Defaults(), Defaults()
	want[Dash].Key, want[Heal].Key = Control("R"), Control("Q")
	if err := b.Rebind(Dash, Control("R")); err != nil || b != want {
		t.Errorf("got %v, %v, want %v", b, err, want)
	}
}

func TestWeaponUsesItsFallbackWhenItsKeyIsRebound(t *testing.T) {
	b := Defaults()
	b[Up].Key, b[Ping].Key, b[FindParty].Key = Control("E"), Control("R"), Control("C")
	for key, want := range map[Control]Action{
		"E": Up, "Space": Shoot, "R": Ping, "C": FindParty, "Q": Dash,
	} {
		if got := b.ActionsFor(key) & aimedCombatContext; got != SetOf(want) {
			t.Errorf("%v asks for %b, want action %d", key, got, want)
		}
	}
}
