package input

import (
	"errors"
	"image"
	"strings"
	"testing"

	"altair/data/fixed"
	"altair/ui/internal/action"
)

func newReader() *Reader { return &Reader{Bindings: action.DefaultBindings()} }

func (r *Reader) pressKeys(keys ...action.Control) *State {
	var s deviceState
	s.down = append(s.down, keys...)
	return r.updateState(s, 1)
}

func (r *Reader) updatePads(pads ...padState) *State {
	return r.updateState(deviceState{pads: pads}, 1)
}

func padWithButtons(buttons ...action.Control) padState { return padState{down: buttons} }

func TestTapsInConsecutiveTicksAllCount(t *testing.T) {
	r, enter := newReader(), []action.Control{action.Control("Enter")}
	for tap := range 2 {
		if s := r.updateState(deviceState{down: enter, pressed: enter}, 1); s.Pressed != action.SetOf(action.Accept) {
			t.Errorf("tap %d was lost", tap)
		}
	}
}

func TestAHeldKeyOrStickRepeatsButIsPressedOnce(t *testing.T) {
	for name, held := range map[string]deviceState{
		"key":   {down: []action.Control{action.Control("S")}},
		"d-pad": {pads: []padState{padWithButtons("PadDown")}},
		"stick": {pads: []padState{{left: stick{0.5, 0.8}}}},
	} {
		r, presses, repeats := newReader(), 0, 0
		for range fixed.Second {
			s := r.updateState(held, 1)
			if s.Pressed == action.SetOf(action.Down) {
				presses++
			}
			if s.Repeated == action.SetOf(action.Down) {
				repeats++
			}
		}
		if presses != 1 || repeats < 5 {
			t.Errorf("%s: %d presses and %d repeats", name, presses, repeats)
		}
	}
}

func TestStickJitterMakesOneMenuStep(t *testing.T) {
	r := newReader()
	for i, push := range []float64{0.65, 0.55, 0.65, 0.45, 0.7} {
		if s := r.updatePads(padState{left: stick{x: push}}); s.Pressed.Has(action.Right) != (i == 0) {
			t.Errorf("push %d pressed %b", i, s.Pressed)
		}
	}
}

func TestSticksPointAnyWayOutsideTheirDeadZone(t *testing.T) {
	r := newReader()
	s := r.updatePads(padState{left: stick{0.6, -0.8}, right: stick{-0.3, 0}})
	if s.Move != (fixed.Vec{X: 600, Y: -800}) || s.Aim != (fixed.Vec{X: -fixed.One}) || !s.OnPad {
		t.Errorf("pushed: %+v", s)
	}
	if s = r.updatePads(padState{left: stick{0.15, 0.15}, right: stick{0.2, 0}}); s.Move != (fixed.Vec{}) || s.Aim != (fixed.Vec{}) {
		t.Errorf("at rest: %+v", s)
	}
}

func TestUnpluggedPadHoldsNothingAndIsReportedOnce(t *testing.T) {
	r := newReader()
	r.updatePads(padState{down: []action.Control{"PadRB"}, left: stick{x: 1}})
	if s := r.updatePads(); !s.PadLost || s.Held != 0 || s.Move != (fixed.Vec{}) || s.OnPad {
		t.Errorf("as it is unplugged: %+v", s)
	}
	if r.updatePads().PadLost {
		t.Error("it was reported twice")
	}
	if s := r.updatePads(padState{id: 3, down: []action.Control{"PadStart"}}); s.Pressed != action.SetOf(action.Menu) {
		t.Errorf("plugged in again: %+v", s)
	}
}

func TestUnpluggingAnUnusedPadIsNotReported(t *testing.T) {
	r := newReader()
	r.updatePads(padWithButtons("PadA"))
	r.updateState(deviceState{down: []action.Control{action.Control("W")}, pads: []padState{{}}}, 1)
	if r.updatePads().PadLost {
		t.Error("a player on the keyboard was interrupted")
	}
}

func TestPromptsFollowTheDeviceInUse(t *testing.T) {
	r := newReader()
	expect := func(want string) {
		t.Helper()
		if got := r.Prompt(action.Back) + " " + r.Prompt(action.Ping) + " " + r.Prompt(action.Up, action.Left, action.Down, action.Right) + " " + r.Prompt(action.NetStats); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect("Esc V WASD F3")
	r.updatePads(padWithButtons("PadA"))
	expect("(B) RB Left stick F3")
	r.updatePads(padState{}, padState{id: 1, name: "PS5 Controller", down: []action.Control{"PadA"}})
	expect("(○) R1 Left stick F3")
	r.pressKeys("W")
	expect("Esc V WASD F3")
}

func TestAltEnterTogglesFullscreenAndAcceptsNothing(t *testing.T) {
	r := newReader()
	if s := r.pressKeys("Enter", "AltLeft"); !s.ToggleFullscreen || s.Held != 0 {
		t.Errorf("pressed: %+v", s)
	}
	if r.pressKeys("Enter", "AltLeft").ToggleFullscreen {
		t.Error("it toggled again while held")
	}
	if r.pressKeys("Enter").Pressed != 0 {
		t.Error("letting go of Alt first pressed Accept")
	}
}

func TestTypingDropsEveryKeyThatTypes(t *testing.T) {
	r := newReader()
	r.Bindings[action.Right].Key = action.Control("Semicolon") // M on AZERTY
	s := r.pressKeys("ArrowUp", "A", "Q", "Space", "Digit1", "Semicolon")
	if s.EnableTextInput(); s.Pressed != action.SetOf(action.Up) || s.Repeated != action.SetOf(action.Up) {
		t.Errorf("got %+v, want only Up", s)
	}
}

func TestATouchpadsSmallTurnsAddUpToANotch(t *testing.T) {
	r, notches := newReader(), 0
	for range 5 {
		notches += r.updateState(deviceState{wheel: -0.25, cursor: image.Pt(9, 9)}, 1).Wheel
	}
	if notches != 1 {
		t.Errorf("got %d notches, want 1 down", notches)
	}
}

func TestCaptureTakesANewButtonAndHidesItsActions(t *testing.T) {
	r := newReader()
	r.updatePads(padWithButtons("PadA"))
	r.updatePads(padState{down: []action.Control{"PadA"}, left: stick{x: 1}})
	if control, captured := r.CaptureControl(); captured {
		t.Errorf("captured %v, though no button went down", control)
	}
	s := r.updatePads(padWithButtons("PadB"))
	if control, _ := r.CaptureControl(); control != "PadB" || s.Pressed != 0 {
		t.Errorf("captured %v, and left %b pressed", control, s.Pressed)
	}
}

func TestCtrlVPastesEvenIfBothGoDownInOneTick(t *testing.T) {
	r := newReader()
	if r.pressKeys("V", "ControlLeft"); !r.pasteShortcutPressed() {
		t.Error("it did not paste")
	}
	if r.pressKeys("V", "ControlLeft"); r.pasteShortcutPressed() {
		t.Error("it pasted again while held")
	}
}

func TestAPasteIsOneShortLine(t *testing.T) {
	for clipboard, want := range map[string]string{
		"ABCDE-12345 \r\nsee you": "ABCDE-12345 see you",
		strings.Repeat("山", 9999): strings.Repeat("山", maxPasteBytes/len("山")),
	} {
		if readPaste(func() (string, error) { return clipboard, nil }) != want {
			t.Errorf("%.20q did not paste as %.20q", clipboard, want)
		}
	}
}

func TestAFailedPasteIsEmpty(t *testing.T) {
	if text := readPaste(func() (string, error) { return "", errors.New("no clipboard") }); text != "" {
		t.Errorf("pasted %q", text)
	}
}

func TestAnyPressTouchesTheControlsButTalkingAndSwitchingWindows(t *testing.T) {
	for name, c := range map[string]struct {
		devices deviceState
		want    bool
	}{
		"an unbound key":  {deviceState{down: []action.Control{"K"}}, true},
		"a pad's button":  {deviceState{pads: []padState{padWithButtons("PadDown")}}, true},
		"the right stick": {deviceState{pads: []padState{{right: stick{0.9, 0}}}}, true},
		"stick drift":     {deviceState{pads: []padState{{right: stick{0.3, 0}}}}, false},
		"a nudged mouse":  {deviceState{cursor: image.Pt(9, 9)}, false},
		"Alt+Tab":         {deviceState{down: []action.Control{"AltLeft", "Tab"}}, false},
		"push-to-talk":    {deviceState{down: []action.Control{"T"}}, false},
	} {
		r := newReader()
		r.hasCursor = true
		if got := r.updateState(c.devices, 1).Touched; got != c.want {
			t.Errorf("%s: Touched is %t", name, got)
		}
	}
}

func TestOnlyAWindowThatHadTheFocusLosesIt(t *testing.T) {
	r := newReader()
	for i, focused := range []bool{false, false, true, false, false} {
		if lost := r.updateState(deviceState{focused: focused}, 1).FocusLost; lost != (i == 3) {
			t.Errorf("tick %d: FocusLost is %t", i, lost)
		}
	}
}
