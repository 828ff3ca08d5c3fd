package netsim

import (
	"slices"
	"time"

	"altair/net/link"
)

func (node *Node) Send(peer link.Key, lane link.Lane, packet []byte) {
	if len(packet) > link.MaxPacket {
		panic("netsim: packet exceeds link.MaxPacket")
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
		if delay, arrives := own.transmit(packet); arrives {
			node.net.After(delay, func() { own.other.receive(packet) })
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
		delay, arrives := time.Duration(0), false
		if !e.other.node.frozen {
			delay, arrives = e.transmit(e.unsent[0])
		}
		if !arrives {
			net.After(retransmitDelay, e.flushReliable)
			return
		}
		packet := e.unsent[0]
		e.unsent, e.reliableArrivesAt = e.unsent[1:], max(e.reliableArrivesAt, net.now+delay)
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

const (
	// headerBytes is what Ethernet, IP, UDP, DTLS and SCTP add to a packet. SCTP answers every second
	// packet with an acknowledgement of about the same size.
	headerBytes = 110
	// maxQueueDelay is the wait at which a limited link drops packets.
	maxQueueDelay = time.Second
)

// shaper is one direction of a node's connection.
type shaper struct {
	bitsPerSecond int           // 0 for no limit
	freeAt        time.Duration // when its queue will be empty
}

// LimitBandwidth limits the node's connection, in kbit/s. 0 means no limit.
func (node *Node) LimitBandwidth(down, up int) {
	node.down.bitsPerSecond, node.up.bitsPerSecond = 1000*down, 1000*up
}

// QueueDelay returns the current queueing delay of the node's slower direction.
func (node *Node) QueueDelay() time.Duration {
	return max(node.down.freeAt, node.up.freeAt, node.net.now) - node.net.now
}

// enqueue returns how long the bytes take to get through, unless the queue is full.
func (s *shaper) enqueue(now time.Duration, bytes int) (wait time.Duration, fits bool) {
	if s.bitsPerSecond == 0 {
		return 0, true
	}
	if s.freeAt-now > maxQueueDelay {
		return 0, false
	}
	s.freeAt = max(s.freeAt, now) + time.Duration(8*bytes)*time.Second/time.Duration(s.bitsPerSecond)
	return s.freeAt - now, true
}

// transmit decides whether a packet arrives, and how long it takes.
func (e *endpoint) transmit(packet []byte) (delay time.Duration, arrives bool) {
	net, from, to := e.node.net, e.node, e.other.node
	leaving, left := from.up.enqueue(net.now, headerBytes+len(packet))
	if !left || !net.packetSurvives(from.key, to.key) {
		return 0, false
	}
	entering, entered := to.down.enqueue(net.now, headerBytes+len(packet))
	if !entered {
		return 0, false
	}
	to.up.enqueue(net.now, headerBytes/2)
	from.down.enqueue(net.now, headerBytes/2)
	return leaving + net.oneWayDelay() + entering, true
}
