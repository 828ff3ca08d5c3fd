package rtc

import (
	"context"
	"errors"
	"time"

	"github.com/pion/webrtc/v4"
)

const (
	dialTimeout = 8 * time.Second
	// Candidates come in bursts, and one description can carry a whole burst.
	burstPause = 5 * time.Millisecond
	// The ways may lose a description, so it is repeated, at intervals that double, until ICE has a route.
	firstRepeat   = 400 * time.Millisecond
	slowestRepeat = time.Second
)

var errNoRoute = errors.New("no link could be made in time")

// negotiate trades descriptions with the peer until the pipe opens.
func (c *conn) negotiate() error {
	if c.role == offerer {
		if err := c.pipe.offer(); err != nil {
			return err
		}
	}
	deadline := time.After(dialTimeout)
	var due <-chan time.Time
	interval := firstRepeat
	for {
		select {
		case theirs := <-c.theirs:
			if err := c.pipe.learn(theirs); err != nil {
				return err
			}
		case <-c.pipe.described:
			due, interval = time.After(burstPause), firstRepeat
		case <-due:
			if c.pipe.connection.ICEConnectionState() != webrtc.ICEConnectionStateConnected {
				c.describe()
			}
			due, interval = time.After(interval), 2*interval
			if c.pipe.connection.RemoteDescription() == nil { // otherwise the ways work, and may only be slow
				interval = min(interval, slowestRepeat)
			}
		case <-c.repeat:
			c.describe()
		case <-c.pipe.opened:
			return nil
		case <-c.pipe.broken.Done():
			return context.Cause(c.pipe.broken)
		case <-c.retired.Done():
			return c.retired.Err()
		case <-deadline:
			return errNoRoute
		}
	}
}

// describe tells the peer all that is known of this end.
func (c *conn) describe() {
	ours := description{Attempt: c.attempt, Role: c.role, ByPort: c.pipe.called.IsValid()}
	ours.SDP, ours.Candidates = c.pipe.local()
	if ours.SDP != "" {
		c.network.signal(c, ours.encode())
	}
}

// hear replaces any description that negotiate has yet to read. It needs network.mu held.
func (c *conn) hear(theirs description) {
	c.heard = true
	select {
	case <-c.theirs:
	default:
	}
	c.theirs <- theirs
}

// signal speaks for a conn only while it is the pending one. Otherwise an offer that has been given
// up could go out after the answer that replaced it, and the peer would heed the later.
func (n *Network) signal(c *conn, body []byte) {
	n.signalling.Lock()
	defer n.signalling.Unlock()
	if c.retired.Err() == nil {
		n.exchange.Signal(c.peer, body)
	}
}

func (n *Network) repeatSignals() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, c := range n.pending {
		nudge(c.repeat)
	}
}
