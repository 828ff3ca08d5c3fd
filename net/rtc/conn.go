package rtc

import (
	"context"
	"encoding/hex"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pion/webrtc/v4"

	"altair/net/internal/async"
	"altair/net/link"
)

// How long a link lingers for its last Reliable packets to be acknowledged.
const (
	hangupGrace = 2 * time.Second
	closeGrace  = 200 * time.Millisecond
)

// conn is one attempt at a link and, if that succeeds, the link.
type conn struct {
	network   *Network
	peer      link.Key
	attempt   uint64
	role      role
	startedAt time.Time
	pc        *peerConn // set before the conn becomes a link

	remoteDesc chan description // holds only the latest description
	resend     chan struct{}
	lastPacket atomic.Int64

	ctx    context.Context
	cancel context.CancelFunc
	emitMu sync.RWMutex

	// Guarded by network.mu.
	reportDown    bool // the session expects a Down if it fails
	hasRemoteDesc bool // a description has come from the peer
	ended         bool
}

func newConn(n *Network, peer link.Key, attempt uint64, r role) *conn {
	c := &conn{
		network: n, peer: peer, attempt: attempt, role: r, startedAt: time.Now(),
		remoteDesc: make(chan description, 1), resend: make(chan struct{}, 1),
	}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	return c
}

func (c *conn) isAlive() bool { return c != nil && !c.ended }

func (c *conn) run() {
	err := c.connectAndServe()
	slog.Debug("link ended", "peer", hex.EncodeToString(c.peer[:4]), "error", err)
	c.network.handleConnEnd(c)
}

func (c *conn) connectAndServe() (err error) {
	if c.pc, err = newPeerConn(c.network.config, c.network.stack, c.network.currentRoutes()); err != nil {
		return err
	}
	// Pion takes 400 ms to close once the peer has gone, and Down must not wait for that.
	c.network.workers.Go(func() {
		<-c.pc.ctx.Done()
		c.pc.close()
	})
	defer c.pc.fail(nil)
	if err := c.negotiate(); err != nil || !c.network.promoteToLink(c) {
		return err
	}
	return c.serve()
}

// serve returns once the link has ended and all of its packets have been reported.
func (c *conn) serve() error {
	c.lastPacket.Store(time.Now().UnixNano())
	c.emitEvent(link.Event{Kind: link.Up})
	c.network.workers.Go(c.pc.writeTrack)
	c.network.workers.Go(func() { c.pc.readTrack(c.handleSpeech) })
	var readers sync.WaitGroup
	readers.Go(func() { c.pc.readUnreliable(c.handlePacket) })
	readers.Go(func() { c.pc.readLane(link.Reliable, c.handlePacket) })
	readers.Go(func() { c.pc.readLane(signalLane, c.network.envelopeHandler()) })
	select {
	case <-c.pc.ctx.Done():
	case <-c.ctx.Done():
		c.waitForAcks()
		c.pc.fail(nil)
	}
	readers.Wait()
	return context.Cause(c.pc.ctx)
}

func (c *conn) waitForAcks() {
	deadline, closed := time.After(hangupGrace), c.network.workers.Ctx.Done()
	for c.pc.hasUnackedData() {
		select {
		case <-c.pc.drained:
		case <-closed:
			deadline, closed = time.After(closeGrace), nil
		case <-deadline:
			return
		case <-c.pc.ctx.Done():
			return
		}
	}
}

func (c *conn) handlePacket(packet []byte) {
	c.lastPacket.Store(time.Now().UnixNano())
	c.emitEvent(link.Event{Kind: link.Received, Packet: slices.Clone(packet)})
}

// emitEvent blocks until the session takes the event. Go wakes blocked senders in order, so a flooding peer fills only
// its own link's buffers.
func (c *conn) emitEvent(event link.Event) {
	c.emitMu.RLock()
	defer c.emitMu.RUnlock()
	if c.ctx.Err() != nil {
		return
	}
	event.Peer = c.peer
	select {
	case c.network.events <- event:
	case <-c.ctx.Done():
	}
}

// stop ends the conn in the background. Once it returns, the conn reports nothing more.
func (c *conn) stop() {
	c.cancel()
	c.emitMu.Lock() // waits for events that are being emitted
	defer c.emitMu.Unlock()
}

const (
	dialTimeout = 8 * time.Second
	// Candidates come in bursts, and one description can carry a whole burst.
	candidateBatchDelay = 5 * time.Millisecond
	// Signalling may lose a description, so it is resent at doubling intervals until ICE has a route.
	minResendInterval = 400 * time.Millisecond
	maxResendInterval = time.Second
)

var errNoRoute = errors.New("no link could be made in time")

// negotiate exchanges descriptions with the peer until the lanes open.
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
			if c.pc.connection.RemoteDescription() == nil { // once the peer has replied, signalling works, so let the interval keep growing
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

// sendDescription sends this end's SDP and all of its candidates so far.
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

// sendSignal sends for a conn only until it is stopped. Otherwise an abandoned offer could go out after the answer that
// replaced it, and the peer would act on the later message.
func (n *Network) sendSignal(c *conn, body []byte) {
	n.signalMu.Lock()
	defer n.signalMu.Unlock()
	if c.ctx.Err() == nil {
		n.Signal(c.peer, body)
	}
}

func (n *Network) resendSignals() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, c := range n.pending {
		async.Notify(c.resend)
	}
}
