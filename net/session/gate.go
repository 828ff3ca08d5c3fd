package session

import (
	"altair/game/world"
	"altair/net/link"
)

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
		gate.Full = w.SeatsUnavailableTo(noMachine).Count() >= int32(w.Settings.MaxPlayers)
	}
	return gate
}

// mayDial stops a host from revealing its address to a machine that it would refuse.
func (p *Peer) mayDial(machine link.Key) bool {
	_, refused := p.gate.Refuses(machine, true)
	return !p.gate.Hosting || !refused
}

// handleDenied ends the session of a host that was kicked or banned while it was cut off, or whose seat was taken by a
// copy of its profile. It believes only a member of its own party to which it would have yielded anyway.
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

// isReplacedBy reports whether a rival is the host that this one lost, or continues that host's term with at least as
// many machines.
func (h *host) isReplacedBy(rival link.Key, parent uint32, machines uint8) bool {
	return rival == h.lost.host || parent == uint32(h.term.Parent) && machines >= h.activeMachineCount()
}

func (h *host) fillsMostOfLobby() bool {
	w := h.log.world
	return 2*h.activeMachineCount() > w.Settings.MaxPlayers+world.BoolToByte(w.IsDedicated())
}
