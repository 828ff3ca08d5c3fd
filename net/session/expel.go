package session

import (
	"slices"

	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// showOut tells those whom the leader has expelled, after the frames that they are still owed.
func (h *host) showOut() {
	for _, key := range sortedKeys(h.visitors) {
		v := h.visitors[key]
		if how, expelled := h.record.world.Door.Expelled(key); expelled && v.application == nil {
			h.sendFrames(key, v)
			h.send(key, link.Sure, refusal(expulsions[how]))
			delete(h.visitors, key)
		}
	}
}

func (h *host) expels(machine link.Key) bool {
	_, expelled := h.record.world.Door.Expelled(machine)
	return expelled
}

// heedExpulsion ends the session of a guest that the stream has expelled. A newcomer may be back
// from a kick, and is catching up with it.
func (g *guest) heedExpulsion() {
	if g.loading || g.isNewcomer() {
		return
	}
	if how, expelled := g.record.world.Door.Expelled(g.self); expelled {
		g.end(endings[expulsions[how]])
	}
}

// heeds reports whether a rival that has expelled this machine had the right to. This one then goes to be told.
func (h *host) heeds(key link.Key, rival *wire.Pulse) bool {
	return rival.Expels && h.isReplacedBy(key, uint32(rival.Term.Parent), rival.Machines)
}

// addRulings has a host that gives way to a rival bring its bans and its lock along.
func (g *guest) addRulings(hello *wire.Hello) {
	if g.record == nil || g.term.Host != g.self {
		return
	}
	door := &g.record.world.Door
	hello.Locked = door.Locked
	hello.Bans = slices.DeleteFunc(slices.Clone(door.Bans[:]), func(key link.Key) bool { return key == nobody })
}

// uphold repeats what the host that this one replaced has ruled since. Nobody else's rulings count,
// or any guest could pull their cable, ban the rest, and come back.
func (h *host) uphold(from link.Key, hello *wire.Hello) {
	if from != h.lost.host {
		return
	}
	for _, machine := range hello.Bans {
		if !h.record.world.Door.HasBanned(machine) {
			h.Do(0, world.Command{Kind: world.Ban, Machine: machine})
		}
	}
	if hello.Locked && !h.lost.locked {
		h.Do(0, world.Command{Kind: world.SetLocked, Value: 1})
	}
	h.lost = lostHost{}
}

// lostHost is the host that this one took over from without being asked to.
type lostHost struct {
	host   link.Key
	locked bool // the door, as it left it
}
