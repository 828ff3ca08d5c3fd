package session

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// maxGuestConns limits a host's guests, including those that are still loading.
const maxGuestConns = 2 * data.MaxSeats

// handleHello starts sending the join snapshot. The machine is seated later, once it has loaded and caught up.
func (h *host) handleHello(from link.Key, hello *wire.Hello) {
	if refusal := h.refusalFor(from, hello); refusal != nil {
		h.send(from, link.Reliable, refusal)
		return
	}
	var rules []byte
	if hello.Rules != h.rules.id() {
		rules = h.rules.packed()
	}
	conn := newGuestConn(h.now, h.log.checkpoint.Tick)
	conn.joinRequest, conn.upload = hello, h.newUpload(rules)
	if earlier := h.guests[from]; earlier != nil {
		conn.sequence, conn.commandLimit = earlier.sequence, earlier.commandLimit
	} else if len(h.guests) >= maxGuestConns {
		h.dropOldestJoiner()
	}
	h.guests[from] = conn
}

// dropOldestJoiner frees a connection, so that machines that never finish loading can't keep others out.
func (h *host) dropOldestJoiner() {
	seatless := slices.DeleteFunc(sortedKeys(h.guests), h.log.world.HasMachine)
	delete(h.guests, slices.MinFunc(seatless, func(a, b link.Key) int {
		return cmp.Compare(h.guests[a].connectedAt, h.guests[b].connectedAt)
	}))
}

func (h *host) refusalFor(from link.Key, hello *wire.Hello) *wire.Refusal {
	w, gate := h.log.world, h.currentGate()
	switch reason, refused := gate.Refuses(from, hello.Returning); {
	case hello.Protocol != link.Protocol:
		return newRefusal(link.Invalid)
	case from == w.Server && len(hello.Players) == 0:
		return nil
	case !h.arePlayersValid(from, hello.Players):
		return newRefusal(link.Invalid)
	case refused:
		return newRefusal(reason)
	case h.isSeatedElsewhere(from, hello.Players):
		return newRefusal(link.Duplicate)
	case !h.hasRoom(from, hello.Players):
		return newRefusal(link.Full)
	}
	return nil
}

var refusalByDeparture = map[world.Departure]link.Refusal{world.Kicked: link.Kicked, world.Banned: link.Banned}

func newRefusal(reason link.Refusal) *wire.Refusal {
	return &wire.Refusal{Protocol: link.Protocol, Reason: reason}
}

func (h *host) arePlayersValid(machine link.Key, players []world.Player) bool {
	for i, player := range players {
		twice := slices.ContainsFunc(players[:i], func(other world.Player) bool { return other.Key == player.Key })
		if fitted := h.clampPlayerToRules(player); twice || player.Bot || fitted.Check(h.log.world.Rules) != nil {
			return false
		}
	}
	return len(players) > 0 && players[0].Key == machine
}

// isSeatedElsewhere reports whether a machine claims a player who belongs to another machine. The link authenticates
// only the first player's key.
func (h *host) isSeatedElsewhere(machine link.Key, players []world.Player) bool {
	return h.log.world.SeatsWhere(func(s *world.Seat) bool {
		claimed := slices.ContainsFunc(players, func(p world.Player) bool { return p.Key == s.Key })
		leftACouch := s.Key == machine && !s.IsOccupied() // an ex-couch player, now on their own machine
		return claimed && s.Presence != world.Vacant && s.Machine != machine && !leftACouch
	}) != 0
}

func (h *host) hasRoom(machine link.Key, players []world.Player) bool {
	w := h.log.world
	return int((w.SeatsUnavailableTo(machine)&^w.SeatsOf(machine)).Count())+len(players) <= int(w.Settings.MaxPlayers)
}

// admitNextGuest seats one machine that has caught up. It admits one a tick, so that two can't both take the last seat.
func (h *host) admitNextGuest() {
	if !h.holdsSeats() && h.hasRoom(h.self, h.joinedPlayers()) {
		h.seatPlayers(h.self, h.joinedPlayers())
		return
	}
	for _, key := range sortedKeys(h.guests) {
		conn := h.guests[key]
		if conn.joinRequest == nil || !conn.isCaughtUp(h.log.world.Tick) {
			continue
		}
		if refusal := h.refusalFor(key, conn.joinRequest); refusal != nil {
			h.send(key, link.Reliable, refusal)
			h.removeGuest(key, world.Quit)
			continue
		}
		h.seatPlayers(key, conn.joinRequest.Players)
		h.applyOldHostBansAndLock(key, conn.joinRequest)
		conn.joinRequest = nil
		return
	}
}

// seatPlayers seats these players for a machine, and frees any other seats that it holds.
func (h *host) seatPlayers(machine link.Key, players []world.Player) {
	w := h.log.world
	for id := range w.SeatsOf(machine).All() {
		if !slices.ContainsFunc(players, func(p world.Player) bool { return p.Key == w.Seats[id].Key }) {
			h.queueHostCommand(world.Command{Kind: world.Leave, Seat: id, Value: uint8(world.Quit)})
		}
	}
	for _, player := range players {
		h.queueHostCommand(world.Command{Kind: world.Join, Player: h.clampPlayerToRules(player), Machine: machine})
	}
}
