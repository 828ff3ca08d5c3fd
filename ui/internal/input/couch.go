package input

import (
	"slices"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
)

const (
	// joinAfter is how long Start is held to join. A tap opens the menu, as on any pad.
	joinAfter = fixed.Second * 2 / 3
	// settleAfter is how long the first player uses a pad before it is theirs, and can join nobody.
	settleAfter = 8 * fixed.Second
)

// Couch shares a machine's devices out. Each guest has a pad or the right half of the keyboard, and
// the first player has the rest.
type Couch struct {
	// Everyone hears every device. It works the menus that lie over the players' own screens.
	Everyone *Reader

	first  Reader
	guests []*Guest
	paste  paste

	plugged  []ebiten.GamepadID               // in the last tick
	startFor map[ebiten.GamepadID]fixed.Ticks // how long each free pad's Start has been held
	usedPad  ebiten.GamepadID                 // the pad that the first player is using
	usedFor  fixed.Ticks                      // how long they have used it
}

// Guest is the devices of a player other than the first.
type Guest struct {
	Reader
	// Unplugged lasts until a pad is plugged in, or a free one's Start is held.
	Unplugged bool

	Device
}

// Device is a guest's pad, or their half of the keyboard.
type Device struct {
	onKeys bool
	padID  ebiten.GamepadID
}

// OnKeys reports whether the guest has half of the keyboard, and so nothing to aim with.
func (g *Guest) OnKeys() bool { return g.onKeys }

// First is the first player's own devices.
func (c *Couch) First() *Reader { return &c.first }

// Read takes a tick's input for every reader. If the couch is open and someone asks to join, it
// returns their devices, which are theirs until Drop. The canvas is scale window pixels to a unit.
func (c *Couch) Read(scale float64, open bool) (newcomer *Guest) {
	all := c.Everyone
	if all.state.pasting || all.state.typing && all.pasteKeys() {
		c.paste.begin(clipboard.ReadAll)
	}
	s := poll()
	s.text = append(s.text, c.paste.take()...)
	return c.share(s, scale, open)
}

// Drop gives a guest's devices back to the first player.
func (c *Couch) Drop(guest *Guest) {
	c.guests = slices.DeleteFunc(c.guests, func(g *Guest) bool { return g == guest })
}

// SharesKeyboard reports whether a guest has half of it.
func (c *Couch) SharesKeyboard() bool {
	return slices.ContainsFunc(c.guests, func(g *Guest) bool { return g.onKeys })
}

// Talking reports whether any player holds their control to talk, and is not typing with it. Ask
// once the screens have had the tick's input.
func (c *Couch) Talking() bool {
	typing := c.Everyone.state.typing || c.first.state.typing
	talks := func(s *State) bool { return s.Held.Has(Talk) && (!typing || !s.Lettered.Has(Talk)) }
	return talks(&c.first.state) || slices.ContainsFunc(c.guests, func(g *Guest) bool { return talks(&g.state) })
}

// share gives each reader the part of a sample that is theirs.
func (c *Couch) share(s sample, scale float64, open bool) (newcomer *Guest) {
	c.followPlugs(s.pads)
	if newcomer = c.hearStarts(s.pads, open); newcomer == nil && open && c.asksForKeys(&s) {
		newcomer = &Guest{Device: Device{onKeys: true}}
	}
	if newcomer != nil {
		c.guests = append(c.guests, newcomer)
	}
	c.Everyone.interpret(s, scale)

	rest := s
	rest.pads = slices.DeleteFunc(slices.Clone(s.pads), func(p padSample) bool { return c.owner(p.id) != nil })
	c.first.Bindings = c.Everyone.Bindings
	for _, g := range c.guests {
		var own sample
		if g.Bindings = c.Everyone.Bindings; g.onKeys {
			g.Bindings = rightHalf
			own = splitKeyboard(&rest)
			c.first.Bindings[Accept].Key = Key(ebiten.KeySpace)
		} else {
			own.pads = slices.DeleteFunc(slices.Clone(s.pads), func(p padSample) bool { return c.owner(p.id) != g })
		}
		g.interpret(own, scale)
	}
	c.first.interpret(rest, scale)
	if c.usedFor++; !c.first.onPad || c.first.pad != c.usedPad {
		c.usedPad, c.usedFor = c.first.pad, 0
	}
	return newcomer
}

// owner is the guest who has a pad, or nil if it is left to the first player.
func (c *Couch) owner(pad ebiten.GamepadID) *Guest {
	for _, g := range c.guests {
		if !g.onKeys && !g.Unplugged && g.padID == pad {
			return g
		}
	}
	return nil
}
