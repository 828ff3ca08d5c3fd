package session

import (
	"slices"

	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// disconnectExpelled tells those whom the leader has expelled, after the frames that they are still owed.
func (h *host) disconnectExpelled() {
	for _, key := range sortedKeys(h.guests) {
		conn := h.guests[key]
		if how, expelled := h.log.world.Admission.KickedOrBanned(key); expelled && conn.joinRequest == nil {
			h.sendFrames(key, conn)
			h.send(key, link.Reliable, newRefusal(refusalByDeparture[how]))
			delete(h.guests, key)
		}
	}
}

func (h *host) hasExpelled(machine link.Key) bool {
	_, expelled := h.log.world.Admission.KickedOrBanned(machine)
	return expelled
}

// endIfExpelled ends the session of a guest that the stream has expelled. A newcomer may be back
// from a kick, and is catching up with it.
func (g *guest) endIfExpelled() {
	if g.loading || g.isNewcomer() {
		return
	}
	if how, expelled := g.log.world.Admission.KickedOrBanned(g.self); expelled {
		g.endSession(endReasonByRefusal[refusalByDeparture[how]])
	}
}

// acceptsExpulsionBy reports whether a rival that has expelled this machine had the right to. This one then goes to be told.
func (h *host) acceptsExpulsionBy(key link.Key, rival *wire.Heartbeat) bool {
	return rival.ExpelledYou && h.isReplacedBy(key, uint32(rival.Term.Parent), rival.Machines)
}

// addBansAndLock has a host that gives way to a rival bring its bans and its lock along.
func (g *guest) addBansAndLock(hello *wire.Hello) {
	if g.log == nil || g.term.Host != g.self {
		return
	}
	admission := &g.log.world.Admission
	hello.Locked = admission.Locked
	hello.Bans = slices.DeleteFunc(slices.Clone(admission.Bans[:]), func(key link.Key) bool { return key == noMachine })
}

// applyOldHostBansAndLock repeats what the host that this one replaced has ruled since. Nobody else's rulings count,
// or any guest could pull their cable, ban the rest, and come back.
func (h *host) applyOldHostBansAndLock(from link.Key, hello *wire.Hello) {
	if from != h.lost.host {
		return
	}
	for _, machine := range hello.Bans {
		if !h.log.world.Admission.IsBanned(machine) {
			h.SendCommand(0, world.Command{Kind: world.Ban, Machine: machine})
		}
	}
	if hello.Locked && !h.lost.locked {
		h.SendCommand(0, world.Command{Kind: world.SetLocked, Value: 1})
	}
	h.lost = lostHost{}
}

// lostHost is the host that this one took over from without being asked to.
type lostHost struct {
	host   link.Key
	locked bool // the door, as it left it
}
