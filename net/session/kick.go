package session

import (
	"slices"

	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// disconnectExpelled sends each kicked or banned guest its remaining frames and a refusal, and drops it.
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

// endIfExpelled ends the session if the confirmed world has this machine kicked or banned. Newcomers are exempt: one
// that rejoins after a kick replays that kick while it catches up.
func (g *guest) endIfExpelled() {
	if g.loading || g.isNewcomer() {
		return
	}
	if how, expelled := g.log.world.Admission.KickedOrBanned(g.self); expelled {
		g.endSession(endReasonByRefusal[refusalByDeparture[how]])
	}
}

// acceptsExpulsionBy reports whether a rival has expelled this machine and was entitled to. This host then tries to
// join it, and gets the refusal.
func (h *host) acceptsExpulsionBy(key link.Key, rival *wire.Heartbeat) bool {
	return rival.ExpelledYou && h.isReplacedBy(key, uint32(rival.Term.Parent), rival.Machines)
}

// addBansAndLock makes a host that yields to a rival pass on its bans and its lobby lock.
func (g *guest) addBansAndLock(hello *wire.Hello) {
	if g.log == nil || g.term.Host != g.self {
		return
	}
	admission := &g.log.world.Admission
	hello.Locked = admission.Locked
	hello.Bans = slices.DeleteFunc(slices.Clone(admission.Bans[:]), func(key link.Key) bool { return key == noMachine })
}

// applyOldHostBansAndLock applies the bans and lock that the replaced host set during a split. Nobody else's count, or
// any guest could disconnect, ban the rest, and come back.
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

// lostHost is the host that this one replaced by election, not by handover.
type lostHost struct {
	host   link.Key
	locked bool // whether it had locked the lobby
}
