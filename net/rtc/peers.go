package rtc

import (
	"bytes"
	"time"

	"altair/net/link"
)

// These bound what the holders of the code can make this machine do. Its own dials are not refused.
const (
	maxLinks        = 64
	maxPending      = 16
	offersPerSecond = 8
)

// Dial implements link.Network.
func (n *Network) Dial(peer link.Key) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if !n.open || n.links[peer].alive() {
		return
	}
	n.drop(n.links, peer) // a Down not yet read would pass for the outcome of this dial
	if !n.pending[peer].alive() {
		n.borrowFrom(peer)
		n.startDial(peer)
	}
	n.pending[peer].wanted = true
}

// Hangup implements link.Network.
func (n *Network) Hangup(peer link.Key) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.drop(n.links, peer)
	n.drop(n.pending, peer)
}

// Send implements link.Network.
func (n *Network) Send(peer link.Key, lane link.Lane, packet []byte) {
	if c := n.linkTo(peer); c != nil {
		c.pipe.send(lane, packet)
	}
}

func (n *Network) linkTo(peer link.Key) *conn {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.links[peer]
}

func (n *Network) lastPacket(peer link.Key) time.Time {
	n.mu.Lock()
	defer n.mu.Unlock()
	if c := n.links[peer]; c.alive() {
		return time.Unix(0, c.lastPacket.Load())
	}
	return time.Time{}
}

// signalled hands a peer's description to the conn that it belongs to, which may be a new one.
func (n *Network) signalled(peer link.Key, body []byte) {
	theirs, err := decodeDescription(body)
	if err != nil {
		return
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	c := n.pending[peer]
	switch {
	case c != nil && c.attempt == theirs.Attempt:
		if theirs.Role != c.role {
			c.hear(theirs)
		}
	case theirs.Role == answerer: // to a dial that is over
	case n.links[peer] != nil && n.links[peer].attempt == theirs.Attempt: // late
	case c.alive() && !c.heard && bytes.Compare(n.key[:], peer[:]) < 0:
		nudge(c.repeat) // both dialled at once, and the lower key's offer stands
	case n.open && n.offers.Allow() && n.makeRoomFor(peer):
		if theirs.ByPort && n.exchange.Hosting() {
			n.openPort()
		}
		answering := newConn(n, peer, theirs.Attempt, answerer)
		answering.wanted = c != nil && c.wanted
		answering.hear(theirs)
		n.begin(answering)
	}
}

// makeRoomFor gives up the oldest offer that nobody here asked for, so that those who offer and then
// fall silent keep nobody out. Like begin and drop, it needs n.mu held.
func (n *Network) makeRoomFor(peer link.Key) bool {
	known := n.pending[peer] != nil || n.links[peer] != nil
	if known || len(n.pending) < maxPending && len(n.links)+len(n.pending) < maxLinks {
		return true
	}
	var oldest *conn
	for _, c := range n.pending {
		if !c.wanted && (oldest == nil || c.began.Before(oldest.began)) {
			oldest = c
		}
	}
	if oldest != nil {
		n.drop(n.pending, oldest.peer)
	}
	return oldest != nil
}

func (n *Network) begin(c *conn) {
	n.drop(n.pending, c.peer)
	n.pending[c.peer] = c
	n.workers.Go(c.run)
}

func (n *Network) drop(table map[link.Key]*conn, peer link.Key) {
	if c := table[peer]; c != nil {
		c.retire()
		delete(table, peer)
	}
}

// promote makes a pending conn the peer's link. Only now does an older link go, so that an offer
// which comes to nothing costs nothing.
func (n *Network) promote(c *conn) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.pending[c.peer] != c {
		return false
	}
	delete(n.pending, c.peer)
	n.drop(n.links, c.peer)
	n.links[c.peer], c.wanted = c, true
	return true
}

// finish reports the end of a conn that the session knows of. The conn stays in its table until the
// Down is read, so that Hangup and Dial can still take it back.
func (n *Network) finish(c *conn) {
	n.mu.Lock()
	c.ended = true
	wanted := c.wanted
	// The peer closes the old link once the new one is up at its end, which may be before it is here.
	if next := n.pending[c.peer]; n.links[c.peer] == c && next.alive() && next.heard {
		next.wanted, wanted = true, false
	}
	n.mu.Unlock()
	if wanted {
		c.report(link.Event{Kind: link.Down})
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.links[c.peer] == c {
		n.drop(n.links, c.peer)
	}
	if n.pending[c.peer] == c {
		n.drop(n.pending, c.peer)
	}
}
