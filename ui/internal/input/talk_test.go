package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestTalksDefaultsAskForNothingElse(t *testing.T) {
	b := DefaultBindings()
	for _, control := range []Control{Key(ebiten.KeyT), padLS} {
		if got := b.actionsOf(control); got != Of(Talk) || rightHalf.actionsOf(control) != 0 {
			t.Errorf("%v asks for %b", control, got)
		}
	}
	if key := rightHalf[Talk].Key; b.actionsOf(key) != 0 || rightHalf.actionsOf(key) != Of(Talk) {
		t.Errorf("the second player's %v has another use", key)
	}
}

func TestTalkStandsAsideForControlsThatThePlayerHasGivenAway(t *testing.T) {
	b := DefaultBindings()
	b[Next].Pad, b[Ping].Key = padLS, Key(ebiten.KeyT)
	for control, want := range map[Control]Actions{
		padLS: Of(Next), padSelect: Of(BuildSheet), Key(ebiten.KeyT): Of(Ping), Key(ebiten.KeyY): Of(Talk),
	} {
		if got := b.actionsOf(control); got != want {
			t.Errorf("%v asks for %b, want %b", control, got, want)
		}
	}
}

func TestAnyoneOnTheCouchTalksButNotByTyping(t *testing.T) {
	c := newCouch()
	holdStart(t, c)
	for name, test := range map[string]struct {
		sample
		typing, want bool
	}{
		"nobody":            {padsHolding(nil, nil), false, false},
		"the key":           {sample{down: []Control{Key(ebiten.KeyT)}}, false, true},
		"the key, typing":   {sample{down: []Control{Key(ebiten.KeyT)}}, true, false},
		"a guest":           {padsHolding([]Control{padA}, []Control{padLS}), false, true},
		"a pad, in a field": {padsHolding([]Control{padLS}, nil), true, true},
	} {
		if c.share(test.sample, 1, true); test.typing {
			c.Everyone.State().Typing()
		}
		if c.Talking() != test.want {
			t.Errorf("%s: talking is %t", name, !test.want)
		}
	}
}
