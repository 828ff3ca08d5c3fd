package input

import (
	"slices"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
	"altair/ui/internal/action"
	"altair/ui/internal/task"
)

const (
	// joinHoldDuration is how long Start is held to join. A tap opens the menu, as on any pad.
	joinHoldDuration = fixed.Second * 2 / 3
	// padClaimDuration is how long the first player uses a pad before it can no longer add a player.
	padClaimDuration = 8 * fixed.Second

	// JoinKeyName is the key that adds a second player at the keyboard.
	JoinKeyName = "F2"
)

// Couch divides a machine's devices. Each couch player has a pad or the right half of the keyboard, and
// the first player has the rest.
type Couch struct {
	// Everyone reads every device, for the menus that all local players share.
	Everyone *Reader

	first    Reader
	leftHalf leftHalfCache
	players  []*CouchPlayer
	paste    task.Task[string] // runs in the background, since the clipboard's owner may be slow to answer

	latestPads          []padState                       // in the last tick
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

	sought      DeviceDescription // after a relaunch
	searchTicks fixed.Ticks       // left in which to find that pad
}

// Device is a couch player's pad, or their half of the keyboard.
type Device struct {
	onKeyboard bool
	padID      ebiten.GamepadID
}

// OnKeyboard reports whether the couch player has half of the keyboard, and so nothing to aim with.
func (cp *CouchPlayer) OnKeyboard() bool { return cp.onKeyboard }

// FirstPlayer is the first player's own devices.
func (c *Couch) FirstPlayer() *Reader { return &c.first }

// Read updates every reader. If canJoin is set and someone asks to join, it returns their devices, which they
// keep until RemovePlayer. Scale is the number of window pixels in a canvas unit.
func (c *Couch) Read(scale float64, canJoin bool) (joined *CouchPlayer) {
	all := c.Everyone
	if (all.state.pasting || all.state.typing && all.pasteShortcutPressed()) && !c.paste.Busy() {
		c.paste.Start(func() string { return readPaste(clipboard.ReadAll) })
	}
	s := pollDevices()
	pasted, _ := c.paste.Poll()
	s.text = append(s.text, []rune(pasted)...)
	return c.distributeInput(s, scale, canJoin)
}

// RemovePlayer gives a couch player's devices back to the first player.
func (c *Couch) RemovePlayer(player *CouchPlayer) {
	c.players = slices.DeleteFunc(c.players, func(cp *CouchPlayer) bool { return cp == player })
}

// SharesKeyboard reports whether a couch player has half of the keyboard.
func (c *Couch) SharesKeyboard() bool {
	return slices.ContainsFunc(c.players, func(cp *CouchPlayer) bool { return cp.onKeyboard })
}

// IsTalkHeld reports whether any player holds their push-to-talk control, and is not typing with it. Call it
// after the screens have had the tick's input.
func (c *Couch) IsTalkHeld() bool {
	typing := c.Everyone.state.typing || c.first.state.typing
	talks := func(s *State) bool {
		return s.Held.Has(action.Talk) && (!typing || !s.HeldByTextKey.Has(action.Talk))
	}
	return talks(&c.first.state) || slices.ContainsFunc(c.players, func(cp *CouchPlayer) bool { return talks(&cp.state) })
}

// distributeInput gives each reader its share of the device state.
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
	c.first.Bindings = c.Everyone.Bindings
	for _, cp := range c.players {
		var own deviceState
		if cp.Bindings = c.Everyone.Bindings; cp.onKeyboard {
			cp.Bindings = rightHalfBindings
			own = splitKeyboard(&rest)
			c.first.Bindings = c.leftHalf.of(c.Everyone.Bindings)
		} else {
			rest.pads, own.pads = partition(rest.pads, func(p padState) bool { return c.padOwner(p.id) == cp })
		}
		cp.updateState(own, scale)
	}
	c.first.updateState(rest, scale)
	if c.firstPlayerPadTicks++; !c.first.onPad || c.first.pad != c.firstPlayerPad {
		c.firstPlayerPad, c.firstPlayerPadTicks = c.first.pad, 0
	}
	return joined
}

// padOwner is the couch player who has a pad, or nil if it is left to the first player.
func (c *Couch) padOwner(pad ebiten.GamepadID) *CouchPlayer {
	for _, cp := range c.players {
		if !cp.onKeyboard && !cp.Unplugged && cp.padID == pad {
			return cp
		}
	}
	return nil
}

var rightHalfBindings = action.CouchKeys()

// keyboardJoinPressed ignores the key if the player has bound an action to it.
func (c *Couch) keyboardJoinPressed(s *deviceState) bool {
	return slices.Contains(s.pressed, JoinKeyName) && !c.SharesKeyboard() && c.Everyone.Bindings.ActionsFor(JoinKeyName) == 0
}

func isOnRightHalf(control action.Control) bool {
	return control != action.None &&
		(isOnNumpad(control) || slices.ContainsFunc(rightHalfBindings[:], func(b action.Binding) bool { return b.Key == control }))
}

// leftHalfBindings are the first player's on a shared keyboard. An action that they have bound to the right half goes
// back to its default key, so that they can still move, dash and take every card.
func leftHalfBindings(own action.Bindings) action.Bindings {
	defaults := action.DefaultBindings()
	for _, slot := range action.Slots {
		if key := own.At(slot); !slot.OnPad && isOnRightHalf(*key) {
			*key = *defaults.At(slot)
		}
	}
	own.ResetConflicts(func(action.Slot, error) {}) // a default key may have been given to another action
	own[action.Accept].Key = "Space"
	return own
}

// leftHalfCache saves checking the bindings for conflicts in every tick.
type leftHalfCache struct{ own, left action.Bindings }

func (c *leftHalfCache) of(own action.Bindings) action.Bindings {
	if own != c.own {
		c.own, c.left = own, leftHalfBindings(own)
	}
	return c.left
}

// splitKeyboard moves the right half's keys and the number pad out of a device state.
func splitKeyboard(s *deviceState) (right deviceState) {
	s.down, right.down = partition(s.down, isOnRightHalf)
	s.pressed, right.pressed = partition(s.pressed, isOnRightHalf)
	return right
}

func partition[T any](all []T, matches func(T) bool) (others, matching []T) {
	return slices.DeleteFunc(slices.Clone(all), matches), slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !matches(item) })
}

// handleHotplug gives a pad that has just been plugged in to a couch player who has lost theirs, since it
// may not come back with the same ID.
func (c *Couch) handleHotplug(pads []padState) {
	c.findRestoredPads(pads)
	for _, cp := range c.players {
		cp.Unplugged = !cp.onKeyboard && (cp.Unplugged || !containsPad(pads, cp.padID))
	}
	for i := range pads {
		if !containsPad(c.latestPads, pads[i].id) && c.padOwner(pads[i].id) == nil {
			c.replaceUnpluggedPad(&pads[i])
		}
	}
	c.latestPads = pads
}

func containsPad(pads []padState, id ebiten.GamepadID) bool {
	return slices.ContainsFunc(pads, func(pad padState) bool { return pad.id == id })
}

// replaceUnpluggedPad reports whether a couch player was waiting for the pad.
func (c *Couch) replaceUnpluggedPad(pad *padState) bool {
	i := slices.IndexFunc(c.players, func(cp *CouchPlayer) bool { return cp.Unplugged && cp.searchTicks == 0 })
	if i >= 0 {
		c.players[i].assignPad(pad)
	}
	return i >= 0
}

func (cp *CouchPlayer) assignPad(pad *padState) {
	cp.Unplugged, cp.padID = false, pad.id
	cp.pad, cp.hasPad, cp.onPad, cp.isPlayStation = pad.id, true, true, playStationName.MatchString(pad.name)
}

// handleStartButtons holds back a free pad's Start until it is known to be a tap, which is passed on, or a
// hold, which adds a player.
func (c *Couch) handleStartButtons(pads []padState, canJoin bool) (joined *CouchPlayer) {
	held := map[ebiten.GamepadID]fixed.Ticks{}
	for i := range pads {
		pad := &pads[i]
		before, index := c.startHeldTicks[pad.id], slices.Index(pad.down, "PadStart")
		switch {
		case index < 0 && before > 0 && before < joinHoldDuration: // let go early, so it was a tap
			pad.down = append(pad.down, "PadStart")
		case index < 0, before == 0 && (!canJoin || !c.isPadFree(pad.id)): // not down, or not a press that could join
		default:
			pad.down = slices.Delete(pad.down, index, index+1)
			if held[pad.id] = before + 1; held[pad.id] == joinHoldDuration && canJoin && joined == nil && !c.replaceUnpluggedPad(pad) {
				joined = &CouchPlayer{}
				joined.assignPad(pad)
			}
		}
	}
	c.startHeldTicks = held
	return joined
}

// isPadFree reports whether a pad may add a player. It may not if someone owns it, or if the first player
// already holds its Start, since that press has been used.
func (c *Couch) isPadFree(pad ebiten.GamepadID) bool {
	inUse := c.first.hasPad && c.first.pad == pad
	isClaimed := inUse && (c.firstPlayerPadTicks >= padClaimDuration || c.first.heldTicks["PadStart"] > 0)
	return c.padOwner(pad) == nil && !isClaimed
}

// JoinProgress is how far the longest hold of Start has come, from 0 to 1.
func (c *Couch) JoinProgress() (progress float64) {
	for _, ticks := range c.startHeldTicks {
		if ticks < joinHoldDuration {
			progress = max(progress, float64(ticks)/float64(joinHoldDuration))
		}
	}
	return progress
}
