package input

import (
	"slices"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
)

const (
	// joinHoldDuration is how long Start is held to join. A tap opens the menu, as on any pad.
	joinHoldDuration = fixed.Second * 2 / 3
	// padClaimDuration is how long the first player uses a pad before it is theirs, and can join nobody.
	padClaimDuration = 8 * fixed.Second
)

// Couch shares a machine's devices out. Each guest has a pad or the right half of the keyboard, and
// the first player has the rest.
type Couch struct {
	// Everyone hears every device. It works the menus that lie over the players' own screens.
	Everyone *Reader

	first   Reader
	players []*CouchPlayer
	paste   clipboardReader

	connectedPads       []ebiten.GamepadID               // in the last tick
	startHeldTicks      map[ebiten.GamepadID]fixed.Ticks // how long each free pad's Start has been held
	firstPlayerPad      ebiten.GamepadID                 // the pad that the first player is using
	firstPlayerPadTicks fixed.Ticks                      // how long they have used it
}

// CouchPlayer is the devices of a player other than the first.
type CouchPlayer struct {
	Reader
	// Unplugged lasts until a pad is plugged in, or a free one's Start is held.
	Unplugged bool

	Device
}

// Device is a guest's pad, or their half of the keyboard.
type Device struct {
	onKeyboard bool
	padID      ebiten.GamepadID
}

// OnKeyboard reports whether the guest has half of the keyboard, and so nothing to aim with.
func (cp *CouchPlayer) OnKeyboard() bool { return cp.onKeyboard }

// FirstPlayer is the first player's own devices.
func (c *Couch) FirstPlayer() *Reader { return &c.first }

// Read takes a tick's input for every reader. If the couch is open and someone asks to join, it
// returns their devices, which are theirs until Drop. The canvas is scale window pixels to a unit.
func (c *Couch) Read(scale float64, canJoin bool) (joined *CouchPlayer) {
	all := c.Everyone
	if all.state.pasting || all.state.typing && all.pasteShortcutPressed() {
		c.paste.start(clipboard.ReadAll)
	}
	s := pollDevices()
	s.text = append(s.text, c.paste.poll()...)
	return c.distributeInput(s, scale, canJoin)
}

// RemovePlayer gives a guest's devices back to the first player.
func (c *Couch) RemovePlayer(player *CouchPlayer) {
	c.players = slices.DeleteFunc(c.players, func(cp *CouchPlayer) bool { return cp == player })
}

// SharesKeyboard reports whether a guest has half of it.
func (c *Couch) SharesKeyboard() bool {
	return slices.ContainsFunc(c.players, func(cp *CouchPlayer) bool { return cp.onKeyboard })
}

// IsTalkHeld reports whether any player holds their control to talk, and is not typing with it. Ask
// once the screens have had the tick's input.
func (c *Couch) IsTalkHeld() bool {
	typing := c.Everyone.state.typing || c.first.state.typing
	talks := func(s *State) bool { return s.Held.Has(Talk) && (!typing || !s.HeldByTextKey.Has(Talk)) }
	return talks(&c.first.state) || slices.ContainsFunc(c.players, func(cp *CouchPlayer) bool { return talks(&cp.state) })
}

// distributeInput gives each reader the part of a sample that is theirs.
func (c *Couch) distributeInput(s deviceState, scale float64, canJoin bool) (joined *CouchPlayer) {
	c.handleHotplug(s.pads)
	if joined = c.handleStartButtons(s.pads, canJoin); joined == nil && canJoin && c.keyboardJoinPressed(&s) {
		joined = &CouchPlayer{Device: Device{onKeyboard: true}}
	}
	if joined != nil {
		c.players = append(c.players, joined)
	}
	c.Everyone.updateState(s, scale)

	rest := s
	rest.pads = slices.DeleteFunc(slices.Clone(s.pads), func(p padState) bool { return c.padOwner(p.id) != nil })
	c.first.Bindings = c.Everyone.Bindings
	for _, cp := range c.players {
		var own deviceState
		if cp.Bindings = c.Everyone.Bindings; cp.onKeyboard {
			cp.Bindings = rightHalfBindings
			own = splitKeyboard(&rest)
			c.first.Bindings[Accept].Key = "Space"
		} else {
			own.pads = slices.DeleteFunc(slices.Clone(s.pads), func(p padState) bool { return c.padOwner(p.id) != cp })
		}
		cp.updateState(own, scale)
	}
	c.first.updateState(rest, scale)
	if c.firstPlayerPadTicks++; !c.first.onPad || c.first.pad != c.firstPlayerPad {
		c.firstPlayerPad, c.firstPlayerPadTicks = c.first.pad, 0
	}
	return joined
}

// padOwner is the guest who has a pad, or nil if it is left to the first player.
func (c *Couch) padOwner(pad ebiten.GamepadID) *CouchPlayer {
	for _, cp := range c.players {
		if !cp.onKeyboard && !cp.Unplugged && cp.padID == pad {
			return cp
		}
	}
	return nil
}
