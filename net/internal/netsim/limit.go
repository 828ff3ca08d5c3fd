package netsim

import "time"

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
func (e *endpoint) transmit(packet []byte) (takes time.Duration, arrives bool) {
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

// SimulateWork makes the node busy for a time, and then calls done. Its events are queued meanwhile.
func (node *Node) SimulateWork(duration time.Duration, done func()) {
	node.busy = true
	node.net.After(duration, func() {
		node.busy = false
		node.SetFrozen(node.frozen)
		done()
	})
}
