package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestArmsSwapWithEachOtherAndLeaveTheCardsAlone(t *testing.T) {
	b, want := DefaultBindings(), DefaultBindings()
	want[Dash].Key, want[Heal].Key = Key(ebiten.KeyR), Key(ebiten.KeyQ)
	if err := b.Rebind(Dash, Key(ebiten.KeyR)); err != nil || b != want {
		t.Errorf("got %v, %v, want %v", b, err, want)
	}
}
