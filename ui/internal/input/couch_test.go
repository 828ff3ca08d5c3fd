package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
)

func newCouch() *Couch { return &Couch{Everyone: &Reader{Bindings: DefaultBindings()}} }

func padsHolding(buttons ...[]Control) (s sample) {
	for id, down := range buttons {
		s.pads = append(s.pads, padSample{id: ebiten.GamepadID(id), down: down})
	}
	return s
}

// holdStart holds the second pad's for long enough to join.
func holdStart(t *testing.T, c *Couch) (joined *Guest) {
	for range 2 * joinAfter {
		if guest := c.share(padsHolding(nil, []Control{padStart}), 1, true); guest != nil {
			joined = guest
		}
		if joined != nil && joined.state.Held != 0 {
			t.Fatal("the hold that joined also opens the guest's menu")
		}
	}
	c.share(padsHolding(nil, nil), 1, true)
	return joined
}

func TestAPadThatIsPickedUpDrivesTheFirstPlayer(t *testing.T) {
	c := newCouch()
	for button, action := range map[Control]Action{padA: Accept, padStart: Menu} {
		var pressed Actions
		for _, down := range [][]Control{{button}, {button}, nil, nil} {
			if c.share(padsHolding(down), 1, true) != nil {
				t.Fatalf("a tap of %s joined", button)
			}
			pressed |= c.first.state.Pressed
		}
		if !pressed.Has(action) {
			t.Errorf("a tap of %s was lost", button)
		}
	}
}

func TestTheFirstPlayersOwnPadJoinsNobody(t *testing.T) {
	c := newCouch()
	for range settleAfter + 1 {
		c.share(padsHolding(nil, []Control{padUp}), 1, true)
	}
	if holdStart(t, c) != nil {
		t.Error("it joined")
	}
}

func TestAGuestKeepsTheirPadThroughAPull(t *testing.T) {
	c := newCouch()
	guest := holdStart(t, c)
	c.share(padsHolding([]Control{padUp}, []Control{padDown}), 1, true)
	if guest == nil || guest.state.Held != Of(Down) || c.first.state.Held != Of(Up) {
		t.Fatalf("the guest is %+v, and the first player holds %b", guest, c.first.state.Held)
	}
	if c.share(padsHolding(nil), 1, true); !guest.Unplugged || !guest.state.PadLost {
		t.Fatal("the pull went unnoticed")
	}
	c.share(sample{pads: []padSample{{id: 0}, {id: 7, down: []Control{padLeft}}}}, 1, true)
	if guest.Unplugged || guest.state.Held != Of(Left) {
		t.Error("the pad did not return to its guest under a new ID")
	}
}

func TestTwoShareTheKeyboard(t *testing.T) {
	c := newCouch()
	asking := sample{down: []Control{joinKey}, pressed: []Control{joinKey}}
	if c.share(asking, 1, false) != nil {
		t.Fatal("a closed couch was joined")
	}
	guest := c.share(asking, 1, true)
	if guest == nil || c.share(asking, 1, true) != nil {
		t.Fatal("the key must seat exactly one guest")
	}
	c.share(sample{down: []Control{Key(ebiten.KeyA), Key(ebiten.KeyArrowRight), Key(ebiten.KeyPeriod)}}, 1, true)
	if c.first.state.Move.X != -fixed.One || c.first.state.Held != Of(Left) || guest.state.Held != Of(Right, Shoot, Number(2)) {
		t.Errorf("the halves hold %b and %b", c.first.state.Held, guest.state.Held)
	}
}

func TestTheRightHalfLeavesTheFirstPlayerEveryKeyOfAFight(t *testing.T) {
	for action, binding := range DefaultBindings() {
		s := sample{down: []Control{binding.Key}}
		if splitKeyboard(&s); len(s.down) == 0 && binding.Key != (Control{}) && !Of(Accept, Erase).Has(Action(action)) {
			t.Errorf("%s is taken", binding.Key)
		}
	}
}
