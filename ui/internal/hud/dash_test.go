package hud

import (
	"os"
	"path/filepath"
	"testing"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/config"
	"altair/ui/internal/input"
)

// storedBindings are those of the first release's settings file, in which the dash and the reroll share a pad's button.
func storedBindings(t *testing.T) action.Bindings {
	t.Helper()
	text, err := os.ReadFile("../config/testdata/settings-0.1.toml")
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err != nil || os.WriteFile(path, text, 0o600) != nil {
		t.Fatal("cannot copy the stored settings:", err)
	}
	settings := config.File(path).Load()
	if settings.Aim != config.AimAutomatically || settings.Bindings[action.Dash].Pad != settings.Bindings[action.Reroll].Pad {
		t.Fatalf("the stored settings read as %+v", settings)
	}
	return settings.Bindings
}

func newPadFixture(t *testing.T, players int) *fixture {
	t.Helper()
	f := newFixture(t, players)
	f.Keys = input.NewPadReader(false)
	f.Keys.Bindings = storedBindings(t)
	f.hold(1)
	return f
}

// pressControl presses a control while holding others, and reports whether the hero then dashes.
func (f *fixture) pressControl(control action.Control, held ...action.Control) bool {
	f.world.Tick += dashBuffer
	in := input.State{OnPad: control.IsPad(), Pressed: f.Keys.Bindings.ActionsFor(control)}
	for _, c := range append(held, control) {
		in.Held |= f.Keys.Bindings.ActionsFor(c)
	}
	return f.tick(in).Buttons&world.Dashing != 0
}

func TestInAFightTheSharedButtonDashesAndAChordRerolls(t *testing.T) {
	f := newPadFixture(t, 2)
	if !f.pressControl("PadLT") || !f.pressControl("PadLT", "PadLB") {
		t.Error("no dash while no cards are open")
	}
	f.dealCards()
	f.hold(fixed.Second)
	if !f.pressControl("PadLT") {
		t.Error("no dash with cards open")
	}
	f.hold(2*fixed.Second, action.Dash, action.Reroll)
	f.expectSent(t)

	if prompt := cardPrompt(f.context(), action.Reroll); prompt != "LB+LT" {
		t.Errorf("the hint for a reroll is %q", prompt)
	}
	if f.pressControl("PadLT", "PadLB") {
		t.Error("the reroll dashed too")
	}
	f.expectSent(t, world.Command{Kind: world.RerollCards, Serial: 1})
}

func TestAloneTheSharedButtonRerollsOnlyAfterARest(t *testing.T) {
	f := newPadFixture(t, 1)
	f.dealCards()
	for range 10 { // the player is still hammering the dash
		f.pressControl("PadLT")
		f.hold(dashQuietTime / 2)
	}
	f.expectSent(t)
	f.hold(dashQuietTime)
	if prompt := cardPrompt(f.context(), action.Reroll); f.pressControl("PadLT") || prompt != "LT" {
		t.Errorf("the reroll dashed, or its hint %q is wrong", prompt)
	}
	f.expectSent(t, world.Command{Kind: world.RerollCards, Serial: 1})
}

func TestSpaceDashesAndTakesACardOnlyAfterARest(t *testing.T) {
	f := newFixture(t, 1)
	f.Keys.Bindings = storedBindings(t)
	if !f.pressControl("Space", "A") || !f.pressControl("Q") || DashPrompt(f.Keys) != f.Keys.ControlName("Space") {
		t.Errorf("Space or Q does not dash, or the hint %q is wrong", DashPrompt(f.Keys))
	}
	f.dealCards()
	for range 10 {
		f.pressControl("Space")
		f.hold(dashQuietTime / 2)
	}
	f.expectSent(t)
	f.hold(dashQuietTime)
	if f.pressControl("Space") {
		t.Error("taking a card dashed")
	}
	f.expectSent(t, world.Command{Kind: world.PickCard, Serial: 1})

	if err := f.Keys.Bindings.Rebind(action.Dash, "Z"); err != nil || DashPrompt(f.Keys) != f.Keys.ControlName("Z") {
		t.Errorf("the hint for a rebound dash is %q, %v", DashPrompt(f.Keys), err)
	}
}

func TestADashThatIsReboundToACardsButtonTakesNoCard(t *testing.T) {
	f := newPadFixture(t, 2)
	if err := f.Keys.Bindings.Rebind(action.Dash, "PadB"); err != nil {
		t.Fatal(err)
	}
	f.Keys.Bindings[action.FindParty].Pad = action.None
	f.dealCards()
	if !f.pressControl("PadB") {
		t.Error("no dash")
	}
	f.expectSent(t)
	f.pressControl("PadB", "PadSelect")
	f.expectSent(t, world.Command{Kind: world.PickCard, Serial: 1, Value: 1})
}

func TestTheRightHalfOfTheKeyboardDashesAndTakesCardsWithDifferentKeys(t *testing.T) {
	f := newCouchFixture(t, 2)
	f.Keys.Bindings = action.CouchKeys()
	f.dealCards()
	if !f.pressControl("ShiftRight") || DashPrompt(f.Keys) != f.Keys.ControlName("ShiftRight") {
		t.Error("Right Shift does not dash, or is not the key shown")
	}
	f.expectSent(t)
	if f.pressControl("Comma") {
		t.Error("the card's key dashed")
	}
	f.expectSent(t, world.Command{Kind: world.PickCard, Serial: 1, Value: 1})
}

func TestATapOfTheDashLastsUntilTheWorldHasSeenIt(t *testing.T) {
	for _, gameType := range []string{"survival", "horde"} {
		f := newFixtureFor(t, gameType, 1)
		f.press(action.Dash)
		f.hold(fixed.Second) // a slow window runs many updates between two of the world's ticks
		if f.press().Buttons&world.Dashing == 0 {
			t.Errorf("%s: the tap was lost", gameType)
		}
		if f.world.Tick += dashBuffer; f.press().Buttons&world.Dashing != 0 {
			t.Errorf("%s: the tap never ends", gameType)
		}
	}
}

func TestAimIsAutomaticUnlessThePlayerAimsOrTurnsItOff(t *testing.T) {
	const aimButtons = world.Aiming | world.AimsByMovement
	f := newDrawnFixture(t, newFixture(t, 2).Canvas, "survival", 2)
	click := action.SetOf(action.Click)
	expect := func(what string, in input.State, want world.Buttons) {
		t.Helper()
		in.PointerInUse = true
		if got := f.tick(in).Buttons & aimButtons; got != want {
			t.Errorf("%s: the buttons are %b, want %b", what, got, want)
		}
	}
	f.world.Heroes[0].Pos.X += fixed.FromInt(50)
	expect("a nudge of the mouse", input.State{PointerMoved: true}, 0)
	expect("a click on the world", input.State{Pressed: click, Held: click}, world.Aiming)
	expect("letting go", input.State{}, 0)

	f.dealCards()
	f.hold(fixed.Second)
	card := f.shared.cards.cards[0].Min
	expect("a click on a card", input.State{Pressed: click, Held: click, Pointer: card}, 0)
	expect("the rest of that click", input.State{Held: click, Pointer: card}, 0)

	f.AimsByMovement = true
	expect("the setting", input.State{}, world.AimsByMovement)
}
