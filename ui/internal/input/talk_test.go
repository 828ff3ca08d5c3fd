package input

import (
	"testing"

	"altair/ui/internal/action"
)

func TestDefaultTalkControlsTriggerNoOtherAction(t *testing.T) {
	b := action.DefaultBindings()
	for _, control := range []action.Control{action.Control("T"), "PadLS"} {
		if got := b.ActionsFor(control); got != action.SetOf(action.Talk) || rightHalfBindings.ActionsFor(control) != 0 {
			t.Errorf("%v asks for %b", control, got)
		}
	}
	if key := rightHalfBindings[action.Talk].Key; b.ActionsFor(key) != 0 || rightHalfBindings.ActionsFor(key) != action.SetOf(action.Talk) {
		t.Errorf("the second player's %v has another use", key)
	}
}

func TestTalkUsesItsFallbackWhenItsControlIsRebound(t *testing.T) {
	b := action.DefaultBindings()
	b[action.Next].Pad, b[action.Ping].Key = "PadLS", action.Control("T")
	for control, want := range map[action.Control]action.Set{
		"PadLS": action.SetOf(action.Next), "PadSelect": action.SetOf(action.BuildPanel), action.Control("T"): action.SetOf(action.Ping), action.Control("Y"): action.SetOf(action.Talk),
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
		"the key":           {deviceState{down: []action.Control{action.Control("T")}}, false, true},
		"the key, typing":   {deviceState{down: []action.Control{action.Control("T")}}, true, false},
		"a couch player":    {padsHolding([]action.Control{"PadA"}, []action.Control{"PadLS"}), false, true},
		"a pad, in a field": {padsHolding([]action.Control{"PadLS"}, nil), true, true},
	} {
		if c.distributeInput(test.deviceState, 1, true); test.typing {
			c.Everyone.State().EnableTextInput()
		}
		if c.IsTalkHeld() != test.want {
			t.Errorf("%s: talking is %t", name, !test.want)
		}
	}
}
