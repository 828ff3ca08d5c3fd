package rtc

import (
	"math/rand/v2"
	"time"

	"altair/net/link"
)

const (
	dialPollInterval    = 50 * time.Millisecond
	addressPollInterval = 500 * time.Millisecond // listing them takes Windows several milliseconds
)

// Redial implements link.Network.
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

// watchDial cancels a dial if the link that it would replace, which may be nil, carries a packet after
// all. It restarts one whose candidates are out of date, which would otherwise run out its timeout.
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
