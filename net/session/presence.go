package session

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

// updatePresence issues the host commands for a guest that has gone silent, come back or left.
func (h *host) updatePresence(key link.Key, conn *guestConn) {
	h.ensureLink(key)
	if reason, left := h.departureReason(key, conn); left {
		h.removeGuest(key, reason)
	} else {
		h.setSilent(key, conn.isSilent(h.now))
	}
}

func (h *host) departureReason(key link.Key, conn *guestConn) (reason world.Departure, left bool) {
	if n := h.mesh[key]; n != nil && n.hasQuit {
		return world.Quit, true
	}
	neverLoads := !conn.inTerm && h.now-conn.connectedAt > ticksToDuration(logLength)
	return world.TimedOut, h.now-conn.heardAt > guestDropTimeout || neverLoads || !h.log.hasFramesAfter(conn.confirmed)
}

func (h *host) removeGuest(machine link.Key, reason world.Departure) {
	for id := range h.log.world.SeatsOf(machine).All() {
		h.queueHostCommand(world.Command{Kind: world.Leave, Seat: id, Value: uint8(reason)})
	}
	delete(h.guests, machine)
}

func (h *host) setSilent(machine link.Key, silent bool) {
	w := h.log.world
	for id := range w.SeatsOf(machine).All() {
		if silent != (w.Seats[id].Presence == world.Silent) {
			h.queueHostCommand(world.Command{Kind: world.SetSilent, Seat: id, Value: world.BoolToByte(silent)})
		}
	}
}

// stopWaitingForQuitters stops the run from waiting for a dropped player who has since sent Goodbye.
func (h *host) stopWaitingForQuitters() {
	w := h.log.world
	for id := range (w.WaitingFor &^ w.OccupiedSeats()).All() {
		if n := h.mesh[w.Seats[id].Machine]; n != nil && n.hasQuit {
			h.queueHostCommand(world.Command{Kind: world.Leave, Seat: id, Value: uint8(world.Quit)})
		}
	}
}

// detectOwnConnectionLoss detects that all guests went silent at once, which may mean that it is the host that lost its
// connection.
func (h *host) detectOwnConnectionLoss() {
	var hearsGuests, missed bool
	for key, conn := range h.guests {
		if h.log.world.SeatsOf(key) != 0 {
			hearsGuests, missed = hearsGuests || h.now-conn.heardAt < hostMissingTimeout && conn.inTerm, true
		}
	}
	if h.hearsGuests && !hearsGuests && missed {
		h.cutOffAt = h.now
		h.queueHostCommand(world.Command{Kind: world.TakeOver, Machine: h.self, Value: world.BoolToByte(true)})
	} else if hearsGuests {
		h.cutOffAt = 0
	}
	h.hearsGuests = hearsGuests
}

// activeMachineCount counts the machines that are keeping up with this host, including itself. Acknowledgements that were
// queued while it slept don't count. For an empty server it is 0, so that the server yields to any rival.
func (h *host) activeMachineCount() uint8 {
	const keepingUp = fixed.Second
	if h.isEmptyServer() {
		return 0
	}
	count := uint8(1)
	for key, conn := range h.guests {
		if conn.inTerm && h.log.world.HasMachine(key) && conn.confirmed > max(h.wakeTick, h.log.world.Tick-keepingUp) {
			count++
		}
	}
	return min(count, data.MaxSeats+1)
}

func (h *host) linkQualities() (links [data.MaxSeats]link.Quality) {
	for key, conn := range h.guests {
		for id := range h.log.world.SeatsOf(key).All() {
			links[id] = conn.quality
		}
	}
	return links
}
