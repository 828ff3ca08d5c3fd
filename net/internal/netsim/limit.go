package netsim

import "time"

const (
	// headerBytes is what Ethernet, IP, UDP, DTLS and SCTP add to a packet. SCTP answers every second
	// packet with an acknowledgement of about the same size.
	headerBytes = 110
	// longestQueue is the wait at which a limited link drops packets.
	longestQueue = time.Second
)

// shaper is one direction of a node's connection.
type shaper struct {
	bitsPerSecond int           // 0 for no limit
	freeAt        time.Duration // when its queue will be empty
}

// Limit holds the node's connection to so many kbit/s in each direction. 0 lifts a limit.
func (node *Node) Limit(down, up int) {
	node.down.bitsPerSecond, node.up.bitsPerSecond = 1000*down, 1000*up
}

// Queue is how long a packet to the node, or from it, would now wait at the most.
func (node *Node) Queue() time.Duration {
	return max(node.down.freeAt, node.up.freeAt, node.net.now) - node.net.now
}

// enqueue returns how long the bytes take to get through, unless the queue is full.
func (s *shaper) enqueue(now time.Duration, bytes int) (wait time.Duration, fits bool) {
	if s.bitsPerSecond == 0 {
		return 0, true
	}
	if s.freeAt-now > longestQueue {
		return 0, false
	}
	s.freeAt = max(s.freeAt, now) + time.Duration(8*bytes)*time.Second/time.Duration(s.bitsPerSecond)
	return s.freeAt - now, true
}

// carry decides a packet's fate, and returns how long it takes.
func (e *end) carry(packet []byte) (takes time.Duration, arrives bool) {
	net, from, to := e.node.net, e.node, e.other.node
	leaving, left := from.up.enqueue(net.now, headerBytes+len(packet))
	if !left || !net.passes(from.key, to.key) {
		return 0, false
	}
	entering, entered := to.down.enqueue(net.now, headerBytes+len(packet))
	if !entered {
		return 0, false
	}
	to.up.enqueue(net.now, headerBytes/2)
	from.down.enqueue(net.now, headerBytes/2)
	return leaving + net.oneWay() + entering, true
}

// Compute keeps the node's processor busy, and then calls done. Its events wait meanwhile.
func (node *Node) Compute(span time.Duration, done func()) {
	node.busy = true
	node.net.After(span, func() {
		node.busy = false
		node.Freeze(node.frozen)
		done()
	})
}
