package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
	"altair/ui/internal/action"
)

func newCouch() *Couch { return &Couch{Everyone: &Reader{Bindings: action.DefaultBindings()}} }

func padsHolding(buttons ...[]action.Control) (s deviceState) {
	for id, down := range buttons {
		s.pads = append(s.pads, padState{id: ebiten.GamepadID(id), down: down})
	}
	return s
}

// holdStart holds Start on the second pad for long enough to join.
func holdStart(t *testing.T, c *Couch) (joined *CouchPlayer) {
	for range 2 * joinHoldDuration {
		if player := c.distributeInput(padsHolding(nil, []action.Control{"PadStart"}), 1, true); player != nil {
			joined = player
		}
		if joined != nil && joined.state.Held != 0 {
			t.Fatal("the hold that joined also opens the couch player's menu")
		}
	}
	c.distributeInput(padsHolding(nil, nil), 1, true)
	return joined
}

func TestAPadThatIsPickedUpDrivesTheFirstPlayer(t *testing.T) {
	c := newCouch()
	for button, act := range map[action.Control]action.Action{"PadA": action.Accept, "PadStart": action.Menu} {
		var pressed action.Set
		for _, down := range [][]action.Control{{button}, {button}, nil, nil} {
			if c.distributeInput(padsHolding(down), 1, true) != nil {
				t.Fatalf("a tap of %s joined", button)
			}
			pressed |= c.first.state.Pressed
		}
		if !pressed.Has(act) {
			t.Errorf("a tap of %s was lost", button)
		}
	}
}

func TestFirstPlayersPadCannotAddAPlayer(t *testing.T) {
	c := newCouch()
	for range padClaimDuration + 1 {
		c.distributeInput(padsHolding(nil, []action.Control{"PadUp"}), 1, true)
	}
	if holdStart(t, c) != nil {
		t.Error("it joined")
	}
}

func TestCouchPlayerKeepsTheirPadAfterReplugging(t *testing.T) {
	c := newCouch()
	player := holdStart(t, c)
	c.distributeInput(padsHolding([]action.Control{"PadUp"}, []action.Control{"PadDown"}), 1, true)
	if player == nil || player.state.Held != action.SetOf(action.Down) || c.first.state.Held != action.SetOf(action.Up) {
		t.Fatalf("the couch player is %+v, and the first player holds %b", player, c.first.state.Held)
	}
	if c.distributeInput(padsHolding(nil), 1, true); !player.Unplugged || !player.state.PadLost {
		t.Fatal("the unplugging went unnoticed")
	}
	c.distributeInput(deviceState{pads: []padState{{id: 0}, {id: 7, down: []action.Control{"PadLeft"}}}}, 1, true)
	if player.Unplugged || player.state.Held != action.SetOf(action.Left) {
		t.Error("the pad did not return to its couch player under a new ID")
	}
}

func TestTwoShareTheKeyboard(t *testing.T) {
	c := newCouch()
	asking := deviceState{down: []action.Control{JoinKeyName}, pressed: []action.Control{JoinKeyName}}
	if c.distributeInput(asking, 1, false) != nil {
		t.Fatal("a closed couch was joined")
	}
	player := c.distributeInput(asking, 1, true)
	if player == nil || c.distributeInput(asking, 1, true) != nil {
		t.Fatal("the key must add exactly one couch player")
	}
	c.distributeInput(deviceState{down: []action.Control{action.Control("A"), action.Control("ArrowRight"), action.Control("Period")}}, 1, true)
	if c.first.state.Move.X != -fixed.One || c.first.state.Held != action.SetOf(action.Left) || player.state.Held != action.SetOf(action.Right, action.Shoot, action.ForNumberKey(2)) {
		t.Errorf("the halves hold %b and %b", c.first.state.Held, player.state.Held)
	}
}

func TestSplitKeyboardLeavesFirstPlayerAllCombatKeys(t *testing.T) {
	for act, bound := range action.DefaultBindings() {
		s := deviceState{down: []action.Control{bound.Key}}
		if splitKeyboard(&s); len(s.down) == 0 && bound.Key != action.None && !action.SetOf(action.Accept, action.Erase).Has(action.Action(act)) {
			t.Errorf("%s is taken", bound.Key)
		}
	}
}

func TestKeysBoundToTheRightHalfReturnToTheirDefaultsWhileItIsShared(t *testing.T) {
	c := newCouch()
	for act, key := range map[action.Action]action.Control{
		action.Dash: "ShiftRight", action.ForNumberKey(0): "Numpad1", action.ForNumberKey(1): "J", action.Skip: "Z",
	} {
		if err := c.Everyone.Bindings.Rebind(act, key); err != nil {
			t.Fatal(err)
		}
	}
	c.Everyone.Bindings[action.Banish].Key = "Digit2" // the second card's default
	player := c.distributeInput(deviceState{down: []action.Control{JoinKeyName}, pressed: []action.Control{JoinKeyName}}, 1, true)
	for key, act := range map[action.Control]action.Action{
		"Q": action.Dash, "Space": action.Dash, "Digit1": action.ForNumberKey(0), "Digit2": action.ForNumberKey(1), "B": action.Banish, "Z": action.Skip,
	} {
		c.distributeInput(deviceState{down: []action.Control{key}}, 1, true)
		if held := c.first.state.Held & (action.CardActions | action.CardOptionActions | action.SetOf(action.Dash)); held != action.SetOf(act) {
			t.Errorf("%s asks for %b", key, held)
		}
	}
	c.RemovePlayer(player)
	if c.distributeInput(deviceState{down: []action.Control{"ShiftRight"}}, 1, true); !c.first.state.Held.Has(action.Dash) {
		t.Error("the first player's own key did not come back")
	}
}
