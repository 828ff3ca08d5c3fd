package input

import (
	"testing"

	"altair/ui/internal/binding"
)

func TestDefaultTalkControlsTriggerNoOtherAction(t *testing.T) {
	b := DefaultBindings()
	for _, control := range []binding.Control{binding.Control("T"), "PadLS"} {
		if got := b.ActionsFor(control); got != SetOf(Talk) || rightHalfBindings.ActionsFor(control) != 0 {
			t.Errorf("%v asks for %b", control, got)
		}
	}
	if key := rightHalfBindings[Talk].Key; b.ActionsFor(key) != 0 || rightHalfBindings.ActionsFor(key) != SetOf(Talk) {
		t.Errorf("the second player's %v has another use", key)
	}
}

func TestTalkUsesItsFallbackWhenItsControlIsRebound(t *testing.T) {
	b := DefaultBindings()
	b[Next].Pad, b[Ping].Key = "PadLS", binding.Control("T")
	for control, want := range map[binding.Control]Actions{
		"PadLS": SetOf(Next), "PadSelect": SetOf(BuildPanel), binding.Control("T"): SetOf(Ping), binding.Control("Y"): SetOf(Talk),
	} {
		if got := b.ActionsFor(control); got != want {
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
		"the key":           {deviceState{down: []binding.Control{binding.Control("T")}}, false, true},
		"the key, typing":   {deviceState{down: []binding.Control{binding.Control("T")}}, true, false},
		"a couch player":    {padsHolding([]binding.Control{"PadA"}, []binding.Control{"PadLS"}), false, true},
		"a pad, in a field": {padsHolding([]binding.Control{"PadLS"}, nil), true, true},
	} {
		if c.distributeInput(test.deviceState, 1, true); test.typing {
			c.Everyone.State().EnableTextInput()
		}
		if c.IsTalkHeld() != test.want {
			t.Errorf("%s: talking is %t", name, !test.want)
		}
	}
}
