package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestDefaultTalkControlsTriggerNoOtherAction(t *testing.T) {
	b := DefaultBindings()
	for _, control := range []Control{Key(ebiten.KeyT), padLS} {
		if got := b.actionsFor(control); got != SetOf(Talk) || rightHalfBindings.actionsFor(control) != 0 {
			t.Errorf("%v asks for %b", control, got)
		}
	}
	if key := rightHalfBindings[Talk].Key; b.actionsFor(key) != 0 || rightHalfBindings.actionsFor(key) != SetOf(Talk) {
		t.Errorf("the second player's %v has another use", key)
	}
}

func TestTalkUsesItsFallbackWhenItsControlIsRebound(t *testing.T) {
	b := DefaultBindings()
	b[Next].Pad, b[Ping].Key = padLS, Key(ebiten.KeyT)
	for control, want := range map[Control]Actions{
		padLS: SetOf(Next), padSelect: SetOf(BuildPanel), Key(ebiten.KeyT): SetOf(Ping), Key(ebiten.KeyY): SetOf(Talk),
	} {
		if got := b.actionsFor(control); got != want {
			t.Errorf("%v asks for %b, want %b", control, got, want)
		}
	}
}

func TestAnyLocalPlayerCanPushToTalkExceptWhileTyping(t *testing.T) {
	c := newCouch()
	holdStart(t, c)
	for name, test := range map[string]struct {
		deviceState
		typing, want bool
	}{
		"nobody":            {padsHolding(nil, nil), false, false},
		"the key":           {deviceState{down: []Control{Key(ebiten.KeyT)}}, false, true},
		"the key, typing":   {deviceState{down: []Control{Key(ebiten.KeyT)}}, true, false},
		"a guest":           {padsHolding([]Control{padA}, []Control{padLS}), false, true},
		"a pad, in a field": {padsHolding([]Control{padLS}, nil), true, true},
	} {
		if c.distributeInput(test.deviceState, 1, true); test.typing {
			c.Everyone.State().EnableTextInput()
		}
		if c.IsTalkHeld() != test.want {
			t.Errorf("%s: talking is %t", name, !test.want)
		}
	}
}
