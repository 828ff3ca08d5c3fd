package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data/fixed"
)

// followPlugs gives a pad that has just been plugged in to a guest who has lost theirs, since it
// need not come back with the same ID.
func (c *Couch) followPlugs(pads []padSample) {
	plugged := make([]ebiten.GamepadID, len(pads))
	for i := range pads {
		plugged[i] = pads[i].id
	}
	for _, g := range c.guests {
		g.Unplugged = !g.onKeys && (g.Unplugged || !slices.Contains(plugged, g.padID))
	}
	for i := range pads {
		if !slices.Contains(c.plugged, pads[i].id) {
			c.replace(&pads[i])
		}
	}
	c.plugged = plugged
}

// replace reports whether a guest was waiting for the pad.
func (c *Couch) replace(pad *padSample) bool {
	i := slices.IndexFunc(c.guests, func(g *Guest) bool { return g.Unplugged })
	if i >= 0 {
		c.guests[i].takeUp(pad)
	}
	return i >= 0
}

func (g *Guest) takeUp(pad *padSample) {
	g.Unplugged, g.padID = false, pad.id
	g.pad, g.hasPad, g.onPad, g.padStyle = pad.id, true, true, styleOf(pad.name)
}

// hearStarts keeps a free pad's Start back until it is known to be a tap, which it then plays, or a
// hold, which joins.
func (c *Couch) hearStarts(pads []padSample, open bool) (newcomer *Guest) {
	held := map[ebiten.GamepadID]fixed.Ticks{}
	for i := range pads {
		pad := &pads[i]
		before, place := c.startFor[pad.id], slices.Index(pad.down, padStart)
		switch {
		case place < 0 && before > 0 && before < joinAfter: // let go early, so it was a tap
			pad.down = append(pad.down, padStart)
		case place < 0, before == 0 && (!open || !c.isFree(pad.id)): // not down, or not a press that could join
		default:
			pad.down = slices.Delete(pad.down, place, place+1)
			if held[pad.id] = before + 1; held[pad.id] == joinAfter && open && newcomer == nil && !c.replace(pad) {
				newcomer = &Guest{}
				newcomer.takeUp(pad)
			}
		}
	}
	c.startFor = held
	return newcomer
}

// isFree leaves out a pad whose Start was already down, since that press has had its use.
func (c *Couch) isFree(pad ebiten.GamepadID) bool {
	inUse := c.first.hasPad && c.first.pad == pad
	isFirsts := inUse && (c.usedFor >= settleAfter || c.first.heldFor[padStart] > 0)
	return c.owner(pad) == nil && !isFirsts
}

// Joining is how far the longest hold of Start has come, from 0 to 1.
func (c *Couch) Joining() (share float64) {
	for _, ticks := range c.startFor {
		if ticks < joinAfter {
			share = max(share, float64(ticks)/float64(joinAfter))
		}
	}
	return share
}
