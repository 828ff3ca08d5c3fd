package session

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

// checkPresence tells the world who has gone quiet, who is back, and who has left.
func (h *host) checkPresence(key link.Key, v *visitor) {
	h.want(key)
	if why, left := h.departure(key, v); left {
		h.dismiss(key, why)
	} else {
		h.setSilent(key, v.silent(h.now))
	}
}

func (h *host) departure(key link.Key, v *visitor) (why world.Departure, left bool) {
	if n := h.mesh[key]; n != nil && n.gone {
		return world.Quit, true
	}
	neverLoads := !v.inTerm && h.now-v.came > timeOf(logLength)
	return world.TimedOut, h.now-v.heard > guestDropped || neverLoads || !h.record.reaches(v.confirmed)
}

func (h *host) dismiss(machine link.Key, why world.Departure) {
	for id := range h.record.world.SeatsOf(machine).All() {
		h.decree(world.Command{Kind: world.Leave, Seat: id, Value: uint8(why)})
	}
	delete(h.visitors, machine)
}

func (h *host) setSilent(machine link.Key, silent bool) {
	w := h.record.world
	for id := range w.SeatsOf(machine).All() {
		if silent != (w.Seats[id].Presence == world.Silent) {
			h.decree(world.Command{Kind: world.SetSilent, Seat: id, Value: world.Flag(silent)})
		}
	}
}

// checkAwaited stops the run waiting for a dropped player who has since said goodbye.
func (h *host) checkAwaited() {
	w := h.record.world
	for id := range (w.Awaited &^ w.Occupied()).All() {
		if n := h.mesh[w.Seats[id].Machine]; n != nil && n.gone {
			h.decree(world.Command{Kind: world.Leave, Seat: id, Value: uint8(world.Quit)})
		}
	}
}

// checkCompany notices that everyone has fallen silent at once, which may mean that it is this
// machine that is cut off.
func (h *host) checkCompany() {
	var company, missed bool
	for key, v := range h.visitors {
		if h.record.world.SeatsOf(key) != 0 {
			company, missed = company || h.now-v.heard < hostMissing && v.inTerm, true
		}
	}
	if h.company && !company && missed {
		h.cutOffAt = h.now
		h.decree(world.Command{Kind: world.TakeOver, Machine: h.self, Value: world.Flag(true)})
	} else if company {
		h.cutOffAt = 0
	}
	h.company = company
}

// machines counts those that keep up with this host, itself included. Packets that were queued
// while it slept prove nothing. A server with no players has nothing to defend.
func (h *host) machines() uint8 {
	const keepingUp = fixed.Second
	if h.deserted() {
		return 0
	}
	count := uint8(1)
	for key, v := range h.visitors {
		if v.inTerm && h.record.world.Includes(key) && v.confirmed > max(h.wokeAt, h.record.world.Tick-keepingUp) {
			count++
		}
	}
	return min(count, data.MaxSeats+1)
}

func (h *host) links() (links [data.MaxSeats]link.Quality) {
	for key, v := range h.visitors {
		for id := range h.record.world.SeatsOf(key).All() {
			links[id] = v.quality
		}
	}
	return links
}
