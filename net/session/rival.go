package session

import (
	"bytes"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

// handleLinkEvent dials any other host of this session that the invite code turns up. A server also
// looks there for the party that it had before a restart.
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

// resolveSplit ends a split. Of two hosts, only the one with the higher key compares them, since two
// judges with stale figures could both give way, or neither.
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

// shouldYieldTo cannot check a rival's figures, so it limits what a false one can do: a side that fills
// most of the lobby is the larger whatever it is told, and gives up a wiped or waiting run only to one
// of its own players. A rival that has let this host down must wait.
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

// rivalHeartbeat is the pulse of another host of this session, or nil.
func (h *host) rivalHeartbeat(key link.Key) *wire.Heartbeat {
	if heartbeat := h.recentHeartbeat(key); heartbeat != nil && heartbeat.Following == key && heartbeat.HearsHost {
		return heartbeat
	}
	return nil
}

func (h *host) isArbiterFor(rival link.Key) bool { return bytes.Compare(h.self[:], rival[:]) > 0 }

// isGuestCountStable reports whether this host has been one, and awake, long enough to count its guests.
func (h *host) isGuestCountStable() bool {
	return h.log.world.Tick-max(h.term.StartTick, h.wakeTick) >= fixed.Second/3
}

// outranks prefers more machines, then being further into the stream. If that is too close to call
// with a figure that took time to come, the lower key stays, which is not the judge's.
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
	// A guest that has not answered this term may not know of it, or may be hosting.
	heartbeat.Urgent = rival != nil || conn != nil && (!conn.inTerm && conn.joinRequest == nil || h.now-conn.heardAt >= guestSilentTimeout)
}
