package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestWeaponBindingsSwapWithoutChangingCardBindings(t *testing.T) {
	b, want := DefaultBindings(), DefaultBindings()
	want[Dash].Key, want[Heal].Key = Key(ebiten.KeyR), Key(ebiten.KeyQ)
	if err := b.Rebind(Dash, Key(ebiten.KeyR)); err != nil || b != want {
		t.Errorf("got %v, %v, want %v", b, err, want)
	}
}

func TestWeaponUsesItsFallbackWhenItsKeyIsRebound(t *testing.T) {
	b := DefaultBindings()
	b[Up].Key, b[Ping].Key, b[FindParty].Key = Key(ebiten.KeyE), Key(ebiten.KeyR), Key(ebiten.KeyC)
	for key, want := range map[ebiten.Key]Action{
		ebiten.KeyE: Up, ebiten.KeySpace: Shoot, ebiten.KeyR: Ping, ebiten.KeyC: FindParty, ebiten.KeyQ: Dash,
	} {
		if got := b.actionsFor(Key(key)) & aimedCombatContext; got != SetOf(want) {
			t.Errorf("%v asks for %b, want action %d", key, got, want)
		}
	}
}
