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
	w := p.Confirmed()
	if w != nil {
		party = append(party, w.Server)
		for id := range (w.Occupied() | w.Awaited).All() {
			party = append(party, w.Seats[id].Machine)
		}
	}
	switch role := p.role.(type) {
	case *guest:
		gate.Party[len(party)] = role.host
	case *host:
		gate.Hosting, gate.Door, gate.Visibility = true, w.Door, w.Settings.Visibility
		gate.Full = w.TakenFrom(nobody).Count() >= int32(w.Settings.MaxPlayers)
	}
	return gate
}

// mayDial keeps a host from sending its address to a machine that it would refuse.
func (p *Peer) mayDial(machine link.Key) bool {
	_, refused := p.gate.Refuses(machine, true)
	return !p.gate.Hosting || !refused
}

// denied ends the session of a host that was put out while it was cut off, or whose seat a copy of
// its profile has taken. It takes that only from one of its own party, whom it would have given way to.
func (h *host) denied(event *link.Event) {
	other, why := &event.Advert, event.Refusal
	final := why == link.Kicked || why == link.Banned || why == link.Duplicate
	known := event.Peer != nobody && (h.hasSeated(event.Peer) || event.Peer == h.lost.host)
	if !final || !known || other.Session != h.session || h.server != nil || h.expels(event.Peer) {
		return
	}
	larger := other.Machines > h.machines() && !h.fillsMostOfLobby()
	if larger || h.isReplacedBy(event.Peer, other.Parent, other.Machines) {
		h.flush()
		h.end(endings[why])
	}
}

// isReplacedBy reports whether a rival is the host that this one lost, or carries that host's term
// on with no fewer machines.
func (h *host) isReplacedBy(rival link.Key, parent uint32, machines uint8) bool {
	return rival == h.lost.host || parent == uint32(h.term.Parent) && machines >= h.machines()
}

func (h *host) fillsMostOfLobby() bool {
	w := h.record.world
	return 2*h.machines() > w.Settings.MaxPlayers+world.Flag(w.Dedicated())
}
