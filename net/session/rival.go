package session

import (
	"bytes"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

// handleLinkEvent dials any other host of this session that advertises under the invite code. A server also looks for
// the party that it had before a restart.
func (h *host) handleLinkEvent(event *link.Event) {
	advert := &event.Advert
	switch {
	case event.Kind == link.Denied:
		h.handleDenied(event)
	case event.Kind != link.HostFound || advert.Protocol != link.Protocol || len(h.mesh) >= maxNeighbours:
	case advert.Session == h.session:
		h.ensureLink(advert.Host)
	case h.shouldRejoin(advert):
		h.ensureLink(advert.Host)
		h.earlierSession = new(*advert)
	}
}

// resolveSplit makes this host yield to a rival if it should. Only the host with the higher key (the arbiter) compares
// the two: if both did, with stale numbers, both could yield, or neither.
func (h *host) resolveSplit() {
	if h.rejoinEarlierSession() {
		return
	}
	for _, key := range h.mesh.sortedKeys() {
		rival := h.rivalHeartbeat(key)
		if rival == nil {
			continue
		}
		h.ensureLink(key)
		if h.shouldYieldTo(key, rival) {
			h.switchToHost(key)
			return
		}
	}
}

// shouldYieldTo can't verify a rival's claims, so it limits what a lie can do. A side that fills most of the lobby
// never yields on size, and gives up a wiped or waiting run only to one of its own players. A rival that could not be
// joined last time is subject to a backoff.
func (h *host) shouldYieldTo(key link.Key, rival *wire.Heartbeat) bool {
	switch runs := h.compareRuns(rival); {
	case !rival.HearsYou, h.hasExpelled(key), h.now < h.mesh.getOrAdd(key).switchBackoff.until:
		return false
	case h.acceptsExpulsionBy(key, rival):
		return true
	case runs == splitStay:
		return false
	case h.isEmptyServer(), runs == splitYield && (h.hasEverSeated(key) || !h.fillsMostOfLobby()):
		return true
	case h.fillsMostOfLobby():
		return false
	case h.isArbiterFor(key):
		return h.isGuestCountStable() && !h.outranks(rival)
	}
	return rival.ClaimsHost
}

// rivalHeartbeat returns a machine's recent heartbeat if it is another host of this session, or else nil.
func (h *host) rivalHeartbeat(key link.Key) *wire.Heartbeat {
	if heartbeat := h.recentHeartbeat(key); heartbeat != nil && heartbeat.Following == key && heartbeat.HearsHost {
		return heartbeat
	}
	return nil
}

func (h *host) isArbiterFor(rival link.Key) bool { return bytes.Compare(h.self[:], rival[:]) > 0 }

// isGuestCountStable reports whether this machine has been hosting, and awake, for long enough to count its guests.
func (h *host) isGuestCountStable() bool {
	return h.log.world.Tick-max(h.term.StartTick, h.wakeTick) >= fixed.Second/3
}

// outranks prefers the side with more machines, and then the later tick. The rival's tick is slightly stale, so in a
// near tie the rival (the lower key) stays.
func (h *host) outranks(rival *wire.Heartbeat) bool {
	const tooClose = fixed.Second / 3
	if machines := h.activeMachineCount(); machines != rival.Machines {
		return machines > rival.Machines
	}
	return h.log.world.Tick > rival.Tick+tooClose
}

func (h *host) fillHeartbeat(to link.Key, heartbeat *wire.Heartbeat) {
	conn, rival := h.guests[to], h.rivalHeartbeat(to)
	heartbeat.Following, heartbeat.HearsHost, heartbeat.ServesYou = h.self, true, conn != nil
	heartbeat.Machines, heartbeat.Links = h.activeMachineCount(), h.linkQualities()
	heartbeat.ClaimsHost = rival != nil && h.isArbiterFor(to) && h.isGuestCountStable() && h.outranks(rival)
	heartbeat.ExpelledYou = h.hasExpelled(to)
	heartbeat.Run = h.runState()
	if w := h.log.world; rival != nil {
		heartbeat.RunFinished, heartbeat.ConcedesWipe = finishedRun(w, rival.Run.Stamp) != nil, hasWipedCopyOf(w, &rival.Run)
	}
	// A guest that hasn't answered in this term may not know of it, or may be hosting.
	heartbeat.Urgent = rival != nil || conn != nil && (!conn.inTerm && conn.joinRequest == nil || h.now-conn.heardAt >= guestSilentTimeout)
}
