package netsim

import (
	"slices"
	"time"

	"altair/net/link"
)

func (node *Node) Send(peer link.Key, lane link.Lane, packet []byte) {
	if len(packet) > link.MaxPacket {
		panic("netsim: a packet is past link.MaxPacket")
	}
	own, packet := node.links[peer], slices.Clone(packet)
	switch {
	case own == nil || own.severed:
	case lane == link.Reliable:
		own.unsent = append(own.unsent, packet)
		if len(own.unsent) == 1 {
			own.flushReliable()
		}
	default:
		if takes, arrives := own.transmit(packet); arrives {
			node.net.After(takes, func() { own.other.receive(packet) })
		}
	}
}

// flushReliable sends the queued reliable packets in order. A lost packet is retried, and blocks those behind it.
func (e *endpoint) flushReliable() {
	net := e.node.net
	for len(e.unsent) > 0 {
		if e.node.dead || e.severed || !e.isCurrent() && (e.hungUpAt == 0 || net.now > e.hungUpAt+hangupLinger) {
			return
		}
		takes, arrives := time.Duration(0), false
		if !e.other.node.frozen {
			takes, arrives = e.transmit(e.unsent[0])
		}
		if !arrives {
			net.After(retransmitDelay, e.flushReliable)
			return
		}
		packet := e.unsent[0]
		e.unsent, e.reliableArrivesAt = e.unsent[1:], max(e.reliableArrivesAt, net.now+takes)
		net.After(e.reliableArrivesAt-net.now, func() { e.other.receive(packet) })
	}
}

func (e *endpoint) isCurrent() bool { return e.node.links[e.other.node.key] == e }

func (e *endpoint) receive(packet []byte) {
	if e.isCurrent() {
		if attempt := e.node.dialing[e.other.node.key]; attempt != nil && attempt.redial {
			delete(e.node.dialing, e.other.node.key)
		}
		e.node.deliver(link.Event{Kind: link.Received, Peer: e.other.node.key, Packet: packet})
	}
}
