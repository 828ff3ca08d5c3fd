package rtc

import (
	"context"
	"encoding/hex"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"altair/net/link"
)

// How long a link lingers for its last Sure packets to be acknowledged.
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

	remoteDesc chan description // only the latest
	resend     chan struct{}
	lastPacket atomic.Int64

	ctx    context.Context
	cancel context.CancelFunc
	emitMu sync.RWMutex

	// Guarded by network.mu.
	reportDown    bool // the session expects to hear how it ends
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

// serve returns once the link is over and all that came by it has been reported.
func (c *conn) serve() error {
	c.lastPacket.Store(time.Now().UnixNano())
	c.emitEvent(link.Event{Kind: link.Up})
	c.network.workers.Go(c.pc.writeTrack)
	c.network.workers.Go(func() { c.pc.readTrack(c.handleSpeech) })
	var readers sync.WaitGroup
	readers.Go(func() { c.pc.readFast(c.handlePacket) })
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
	deadline, closed := time.After(hangupGrace), c.network.closed.Done()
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

// emitEvent waits for the session to take the event. Go serves the waiting senders of a channel in
// turn, so a peer that floods fills only its own link's buffers.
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
	c.emitMu.Lock() // waits for the reports that are under way
	defer c.emitMu.Unlock()
}

// notify wakes whoever waits on a channel with room for one signal.
func notify(signal chan<- struct{}) { sendOrDrop(signal, struct{}{}) }

// sendOrDrop never waits for room in the channel.
func sendOrDrop[T any](queue chan<- T, value T) {
	select {
	case queue <- value:
	default:
	}
}
