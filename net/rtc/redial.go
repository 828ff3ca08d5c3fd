package rtc

import (
	"math/rand/v2"
	"time"

	"altair/net/link"
)

const (
	dialPoll    = 50 * time.Millisecond
	addressPoll = 500 * time.Millisecond // listing them takes Windows several milliseconds
)

// Redial implements link.Network.
func (n *Network) Redial(peer link.Key) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.links[peer].alive() && !n.pending[peer].alive() {
		n.startDial(peer)
	}
}

// startDial begins an offer, in place of any attempt under way. It needs n.mu held.
func (n *Network) startDial(peer link.Key) *conn {
	c, old := newConn(n, peer, rand.Uint64(), offerer), n.links[peer]
	n.begin(c)
	n.workers.Go(func() { n.watchDial(c, old) })
	return c
}

// watchDial cancels a dial if the link that it would replace, which may be nil, carries a packet after
// all. It restarts one whose candidates are out of date, which would otherwise run out its timeout.
func (n *Network) watchDial(c, old *conn) {
	addresses, listed := n.machine.addresses(), time.Now()
	offline := false // at the last poll, no broker was connected and the peer had not answered
	for polls := time.Tick(dialPoll); ; <-polls {
		reached := n.BrokerReached()
		outdated := offline && reached // STUN and TURN were probably out of reach too
		if time.Since(listed) >= addressPoll {
			outdated, listed = outdated || n.machine.addresses() != addresses, time.Now()
		}
		var dialling bool
		if dialling, offline = n.reviewDial(c, old, outdated); !dialling {
			return
		}
		offline = offline && !reached
	}
}

func (n *Network) reviewDial(c, old *conn, outdated bool) (dialling, unanswered bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	switch {
	case n.pending[c.peer] != c || !c.alive():
	case old.alive() && !c.wanted && old.lastPacket.Load() > c.began.UnixNano():
		n.drop(n.pending, c.peer)
	case outdated:
		n.startDial(c.peer).wanted = c.wanted
	default:
		return true, !c.heard
	}
	return false, false
}
