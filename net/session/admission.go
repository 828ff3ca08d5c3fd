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
	switch reason, refused := gate.RefusesAgain(from, hello.Returning); {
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
		if clamped := h.clampPlayerToRules(player); twice || player.Bot || clamped.Check(h.log.world.Rules) != nil {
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
		wasCouchPlayer := s.Key == machine && !s.IsOccupied() // an ex-couch player, now on their own machine
		return claimed && s.Presence != world.Vacant && s.Machine != machine && !wasCouchPlayer
	}) != 0
}

func (h *host) hasRoom(machine link.Key, players []world.Player) bool {
	return h.partySizeWith(machine, players) <= h.limitForJoiners()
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
	h.raiseLimitFor(machine, players)
	for _, player := range players {
		h.queueHostCommand(world.Command{Kind: world.Join, Player: h.clampPlayerToRules(player), Machine: machine})
	}
}

// updateGate tells the network who may link to this machine, if that has changed.
func (p *Peer) updateGate() {
	if gate := p.currentGate(); gate != p.gate {
		p.gate = gate
		p.config.Network.SetGate(gate)
	}
}

func (p *Peer) currentGate() link.Gate {
	gate := link.Gate{Returning: !p.isNewcomer()}
	party := gate.Party[:0]
	w := p.ConfirmedWorld()
	if w != nil {
		party = append(party, w.Server)
		for id := range (w.OccupiedSeats() | w.WaitingFor).All() {
			party = append(party, w.Seats[id].Machine)
		}
	}
	switch role := p.role.(type) {
	case *guest:
		gate.Party[len(party)] = role.host
	case *host:
		gate.Hosting, gate.Admission, gate.Visibility = true, w.Admission, w.Settings.Visibility
		taken := int(w.SeatsUnavailableTo(noMachine).Count())
		gate.Full = taken >= int(w.Settings.MaxPlayers)
		gate.HadRoom = gate.Full && taken < role.limitForJoiners()
		for id := range w.ReservedSeats().All() {
			gate.Reserved[id] = w.Seats[id].Key
		}
	}
	return gate
}

// mayDial stops a host from revealing its address to a machine that it would refuse.
func (p *Peer) mayDial(machine link.Key) bool {
	_, refused := p.gate.RefusesAgain(machine, true)
	return !p.gate.Hosting || !refused
}

// handleDenied ends the session of a host that was kicked or banned while it was cut off, or whose seat was taken by a
// copy of its profile. It trusts the refusal only if it comes from a party member that it would have yielded to anyway.
func (h *host) handleDenied(event *link.Event) {
	other, reason := &event.Advert, event.Refusal
	final := reason == link.Kicked || reason == link.Banned || reason == link.Duplicate
	known := event.Peer != noMachine && (h.hasEverSeated(event.Peer) || event.Peer == h.lost.host)
	if !final || !known || other.Session != h.session || h.server != nil || h.hasExpelled(event.Peer) {
		return
	}
	larger := other.Machines > h.activeMachineCount() && !h.fillsMostOfLobby()
	if larger || h.isReplacedBy(event.Peer, other.Parent, other.Machines) {
		h.flushFrames()
		h.endSession(endReasonByRefusal[reason])
	}
}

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

func (p *Peer) hasExpelled(machine link.Key) bool {
	_, expelled := p.log.world.Admission.KickedOrBanned(machine)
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

// applyOldHostBansAndLock applies the bans and lock that the replaced host set during a split. It ignores those from
// anyone else, or any guest could disconnect, ban the rest, and come back.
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

// lostHost is the previous host, if this one replaced it by election rather than by handover.
type lostHost struct {
	host   link.Key
	locked bool // whether it had locked the lobby
}
