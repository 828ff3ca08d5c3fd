package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
)

// handleHotplug gives a pad that has just been plugged in to a guest who has lost theirs, since it
// need not come back with the same ID.
func (c *Couch) handleHotplug(pads []padState) {
	plugged := make([]ebiten.GamepadID, len(pads))
	for i := range pads {
		plugged[i] = pads[i].id
	}
	for _, cp := range c.players {
		cp.Unplugged = !cp.onKeyboard && (cp.Unplugged || !slices.Contains(plugged, cp.padID))
	}
	for i := range pads {
		if !slices.Contains(c.connectedPads, pads[i].id) {
			c.replaceUnpluggedPad(&pads[i])
		}
	}
	c.connectedPads = plugged
}

// replaceUnpluggedPad reports whether a guest was waiting for the pad.
func (c *Couch) replaceUnpluggedPad(pad *padState) bool {
	i := slices.IndexFunc(c.players, func(cp *CouchPlayer) bool { return cp.Unplugged })
	if i >= 0 {
		c.players[i].assignPad(pad)
	}
	return i >= 0
}

func (cp *CouchPlayer) assignPad(pad *padState) {
	cp.Unplugged, cp.padID = false, pad.id
	cp.pad, cp.hasPad, cp.onPad, cp.padStyle = pad.id, true, true, detectPadStyle(pad.name)
}

// handleStartButtons keeps a free pad's Start back until it is known to be a tap, which it then plays, or a
// hold, which joins.
func (c *Couch) handleStartButtons(pads []padState, canJoin bool) (joined *CouchPlayer) {
	held := map[ebiten.GamepadID]fixed.Ticks{}
	for i := range pads {
		pad := &pads[i]
		before, place := c.startHeldTicks[pad.id], slices.Index(pad.down, "PadStart")
		switch {
		case place < 0 && before > 0 && before < joinHoldDuration: // let go early, so it was a tap
			pad.down = append(pad.down, "PadStart")
		case place < 0, before == 0 && (!canJoin || !c.isPadFree(pad.id)): // not down, or not a press that could join
		default:
			pad.down = slices.Delete(pad.down, place, place+1)
			if held[pad.id] = before + 1; held[pad.id] == joinHoldDuration && canJoin && joined == nil && !c.replaceUnpluggedPad(pad) {
				joined = &CouchPlayer{}
				joined.assignPad(pad)
			}
		}
	}
	c.startHeldTicks = held
	return joined
}

// isPadFree leaves out a pad whose Start was already down, since that press has had its use.
func (c *Couch) isPadFree(pad ebiten.GamepadID) bool {
	inUse := c.first.hasPad && c.first.pad == pad
	isFirsts := inUse && (c.firstPlayerPadTicks >= padClaimDuration || c.first.heldTicks["PadStart"] > 0)
	return c.padOwner(pad) == nil && !isFirsts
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
