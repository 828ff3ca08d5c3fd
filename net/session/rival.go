package session

import (
	"bytes"

	"altair/data/fixed"
	"altair/net/internal/wire"
	"altair/net/link"
)

// notice dials any other host of this session that the invite code turns up. A server also
// looks there for the party that it had before a restart.
func (h *host) notice(event *link.Event) {
	advert := &event.Advert
	switch {
	case event.Kind == link.Denied:
		h.denied(event)
	case event.Kind != link.Found || advert.Protocol != link.Protocol || len(h.mesh) >= mostNeighbours:
	case advert.Session == h.session:
		h.want(advert.Host)
	case h.mayRejoin(advert):
		h.want(advert.Host)
		h.earlier = new(*advert)
	}
}

// meetRivals ends a split. Of two hosts, only the one with the higher key compares them, since two
// judges with stale figures could both give way, or neither.
func (h *host) meetRivals() {
	if h.rejoinEarlier() {
		return
	}
	for _, key := range h.mesh.keys() {
		rival := h.rival(key)
		if rival == nil {
			continue
		}
		h.want(key)
		if h.yieldsTo(key, rival) {
			h.moveTo(key)
			return
		}
	}
}

// yieldsTo cannot check a rival's figures, so it limits what a false one can do: a side that fills
// most of the lobby is the larger whatever it is told, and gives up a wiped or waiting run only to one
// of its own players. A rival that has let this host down must wait.
func (h *host) yieldsTo(key link.Key, rival *wire.Pulse) bool {
	switch runs := h.compareRuns(rival); {
	case !rival.HearsYou, h.expels(key), h.now < h.mesh.of(key).moves.until:
		return false
	case h.heeds(key, rival):
		return true
	case runs == stay:
		return false
	case h.deserted(), runs == giveWay && (h.hasSeated(key) || !h.fillsMostOfLobby()):
		return true
	case h.fillsMostOfLobby():
		return false
	case h.judges(key):
		return h.settled() && !h.outranks(rival)
	}
	return rival.Summons
}

// rival is the pulse of another host of this session, or nil.
func (h *host) rival(key link.Key) *wire.Pulse {
	if pulse := h.freshPulse(key); pulse != nil && pulse.Following == key && pulse.Hearing {
		return pulse
	}
	return nil
}

func (h *host) judges(rival link.Key) bool { return bytes.Compare(h.self[:], rival[:]) > 0 }

// settled reports whether this host has been one, and awake, long enough to count its guests.
func (h *host) settled() bool {
	return h.record.world.Tick-max(h.term.Since, h.wokeAt) >= fixed.Second/3
}

// outranks prefers more machines, then being further into the stream. If that is too close to call
// with a figure that took time to come, the lower key stays, which is not the judge's.
func (h *host) outranks(rival *wire.Pulse) bool {
	const tooClose = fixed.Second / 3
	if machines := h.machines(); machines != rival.Machines {
		return machines > rival.Machines
	}
	return h.record.world.Tick > rival.Tick+tooClose
}

func (h *host) pulseFor(to link.Key, pulse *wire.Pulse) {
	v, rival := h.visitors[to], h.rival(to)
	pulse.Following, pulse.Hearing, pulse.Serving = h.self, true, v != nil
	pulse.Machines, pulse.Links = h.machines(), h.links()
	pulse.Summons = rival != nil && h.judges(to) && h.settled() && h.outranks(rival)
	pulse.Expels = h.expels(to)
	pulse.Run = h.runState()
	if w := h.record.world; rival != nil {
		pulse.Finished, pulse.Concedes = finishedRun(w, rival.Run.Stamp) != nil, concedes(w, &rival.Run)
	}
	// A guest that has not answered this term may not know of it, or may be hosting.
	pulse.Urgent = rival != nil || v != nil && (!v.inTerm && v.application == nil || h.now-v.heard >= guestSilent)
}
