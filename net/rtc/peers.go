package rtc

import (
	"bytes"
	"math/rand/v2"
	"time"

	"altair/net/internal/async"
	"altair/net/link"
)

// These limit the work that anyone with the invite code can cause. They don't apply to this machine's own dials.
const (
	maxLinks        = 64
	maxPending      = 16
	offersPerSecond = 8
)

func (n *Network) Dial(peer link.Key) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if !n.isOpen || n.links[peer].isAlive() {
		return
	}
	n.dropConn(n.links, peer) // an unread Down would be mistaken for the result of this dial
	if !n.pending[peer].isAlive() {
		n.adoptSharedTURN(peer)
		n.startDial(peer)
	}
	n.pending[peer].reportDown = true
}

func (n *Network) Hangup(peer link.Key) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.dropConn(n.links, peer)
	n.dropConn(n.pending, peer)
}

func (n *Network) Send(peer link.Key, lane link.Lane, packet []byte) {
	if c := n.linkTo(peer); c != nil {
		c.pc.send(lane, packet)
	}
}

func (n *Network) linkTo(peer link.Key) *conn {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.links[peer]
}

func (n *Network) lastPacketTime(peer link.Key) time.Time {
	n.mu.Lock()
	defer n.mu.Unlock()
	if c := n.links[peer]; c.isAlive() {
		return time.Unix(0, c.lastPacket.Load())
	}
	return time.Time{}
}

// handleSignal hands a peer's description to the conn that it belongs to, which may be a new one.
func (n *Network) handleSignal(peer link.Key, body []byte) {
	remote, err := decodeDescription(body)
	if err != nil {
		return
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	c := n.pending[peer]
	switch {
	case c != nil && c.attempt == remote.Attempt:
		if remote.Role != c.role {
			c.queueRemoteDescription(remote)
		}
	case remote.Role == answerer: // an answer to a dial that has already ended
	case n.links[peer] != nil && n.links[peer].attempt == remote.Attempt: // a late copy for a link that is already up
	case c.isAlive() && !c.hasRemoteDesc && bytes.Compare(n.key[:], peer[:]) < 0:
		async.Notify(c.resend) // both dialled at once, and the lower key's offer wins
	case n.isOpen && n.offerLimiter.Allow() && n.makeRoomForOffer(peer):
		if remote.ByPort && n.IsHosting() {
			n.port.inUse.Store(true) // all later links share it
		}
		answering := newConn(n, peer, remote.Attempt, answerer)
		answering.reportDown = c != nil && c.reportDown
		answering.queueRemoteDescription(remote)
		n.startConn(answering)
	}
}

// makeRoomForOffer drops the oldest unsolicited offer if the tables are full, so that peers who offer and then fall silent
// keep nobody out. Like startConn and dropConn, it needs n.mu held.
func (n *Network) makeRoomForOffer(peer link.Key) bool {
	known := n.pending[peer] != nil || n.links[peer] != nil
	if known || len(n.pending) < maxPending && len(n.links)+len(n.pending) < maxLinks {
		return true
	}
	var oldest *conn
	for _, c := range n.pending {
		if !c.reportDown && (oldest == nil || c.startedAt.Before(oldest.startedAt)) {
			oldest = c
		}
	}
	if oldest != nil {
		n.dropConn(n.pending, oldest.peer)
	}
	return oldest != nil
}

func (n *Network) startConn(c *conn) {
	n.dropConn(n.pending, c.peer)
	n.pending[c.peer] = c
	n.workers.Go(c.run)
}

func (n *Network) dropConn(table map[link.Key]*conn, peer link.Key) {
	if c := table[peer]; c != nil {
		c.stop()
		delete(table, peer)
	}
}

// promoteToLink makes a pending conn the peer's link. An older link is dropped only now, so a failed offer costs nothing.
func (n *Network) promoteToLink(c *conn) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.pending[c.peer] != c {
		return false
	}
	delete(n.pending, c.peer)
	n.dropConn(n.links, c.peer)
	n.links[c.peer], c.reportDown = c, true
	return true
}

// handleConnEnd reports the end of a conn that the session knows about. The conn stays in its table until the Down is read,
// so that Hangup and Dial can still cancel the event.
func (n *Network) handleConnEnd(c *conn) {
	n.mu.Lock()
	c.ended = true
	wanted := c.reportDown
	// The peer closes the old link as soon as the new one is up at its end, which may be before it is up here.
	if next := n.pending[c.peer]; n.links[c.peer] == c && next.isAlive() && next.hasRemoteDesc {
		next.reportDown, wanted = true, false
	}
	n.mu.Unlock()
	if wanted {
		c.emitEvent(link.Event{Kind: link.Down})
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.links[c.peer] == c {
		n.dropConn(n.links, c.peer)
	}
	if n.pending[c.peer] == c {
		n.dropConn(n.pending, c.peer)
	}
}

const (
	dialPollInterval    = 50 * time.Millisecond
	addressPollInterval = 500 * time.Millisecond // listing them takes Windows several milliseconds
)

func (n *Network) Redial(peer link.Key) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.links[peer].isAlive() && !n.pending[peer].isAlive() {
		n.startDial(peer)
	}
}

// startDial begins an offer, in place of any attempt under way. It needs n.mu held.
func (n *Network) startDial(peer link.Key) *conn {
	c, old := newConn(n, peer, rand.Uint64(), offerer), n.links[peer]
	n.startConn(c)
	n.workers.Go(func() { n.watchDial(c, old) })
	return c
}

// watchDial cancels a dial if the old link (which may be nil) receives a packet after all. It restarts a dial whose
// candidates are out of date, instead of letting it time out.
func (n *Network) watchDial(c, old *conn) {
	addresses, listed := n.stack.addresses(), time.Now()
	offline := false // at the last poll, no broker was connected and the peer had not answered
	for polls := time.Tick(dialPollInterval); ; <-polls {
		reached := n.BrokerConnected()
		outdated := offline && reached // STUN and TURN were probably out of reach too
		if time.Since(listed) >= addressPollInterval {
			outdated, listed = outdated || n.stack.addresses() != addresses, time.Now()
		}
		var dialling bool
		if dialling, offline = n.cancelOrRestartDial(c, old, outdated); !dialling {
			return
		}
		offline = offline && !reached
	}
}

func (n *Network) cancelOrRestartDial(c, old *conn, outdated bool) (dialling, unanswered bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	switch {
	case n.pending[c.peer] != c || !c.isAlive():
	case old.isAlive() && !c.reportDown && old.lastPacket.Load() > c.startedAt.UnixNano():
		n.dropConn(n.pending, c.peer)
	case outdated:
		n.startDial(c.peer).reportDown = c.reportDown
	default:
		return true, !c.hasRemoteDesc
	}
	return false, false
}
