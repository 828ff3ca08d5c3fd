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
	candidateBatchDelay = 5 * time.Millisecond
	// The ways may lose a description, so it is repeated, at intervals that double, until ICE has a route.
	minResendInterval = 400 * time.Millisecond
	maxResendInterval = time.Second
)

var errNoRoute = errors.New("no link could be made in time")

// negotiate trades descriptions with the peer until the pipe opens.
func (c *conn) negotiate() error {
	if c.role == offerer {
		if err := c.pc.createOffer(); err != nil {
			return err
		}
	}
	deadline := time.After(dialTimeout)
	var due <-chan time.Time
	interval := minResendInterval
	for {
		select {
		case remote := <-c.remoteDesc:
			if err := c.pc.applyRemoteDescription(remote); err != nil {
				return err
			}
		case <-c.pc.localChanged:
			due, interval = time.After(candidateBatchDelay), minResendInterval
		case <-due:
			if c.pc.connection.ICEConnectionState() != webrtc.ICEConnectionStateConnected {
				c.sendDescription()
			}
			due, interval = time.After(interval), 2*interval
			if c.pc.connection.RemoteDescription() == nil { // otherwise the ways work, and may only be slow
				interval = min(interval, maxResendInterval)
			}
		case <-c.resend:
			c.sendDescription()
		case <-c.pc.opened:
			return nil
		case <-c.pc.ctx.Done():
			return context.Cause(c.pc.ctx)
		case <-c.ctx.Done():
			return c.ctx.Err()
		case <-deadline:
			return errNoRoute
		}
	}
}

// sendDescription tells the peer all that is known of this end.
func (c *conn) sendDescription() {
	local := description{Attempt: c.attempt, Role: c.role, ByPort: c.pc.hostAddr.IsValid()}
	local.SDP, local.Candidates = c.pc.localDescription()
	if local.SDP != "" {
		c.network.sendSignal(c, local.encode())
	}
}

// queueRemoteDescription replaces any description that negotiate has yet to read. It needs network.mu held.
func (c *conn) queueRemoteDescription(remote description) {
	c.hasRemoteDesc = true
	select {
	case <-c.remoteDesc:
	default:
	}
	c.remoteDesc <- remote
}

// sendSignal speaks for a conn only while it is the pending one. Otherwise an offer that has been given
// up could go out after the answer that replaced it, and the peer would heed the later.
func (n *Network) sendSignal(c *conn, body []byte) {
	n.signalMu.Lock()
	defer n.signalMu.Unlock()
	if c.ctx.Err() == nil {
		n.exchange.Signal(c.peer, body)
	}
}

func (n *Network) resendSignals() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, c := range n.pending {
		notify(c.resend)
	}
}
