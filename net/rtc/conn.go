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
	network *Network
	peer    link.Key
	attempt uint64
	role    role
	began   time.Time
	pipe    *pipe // set before the conn becomes a link

	theirs     chan description // only the latest
	repeat     chan struct{}
	lastPacket atomic.Int64

	retired   context.Context
	cancel    context.CancelFunc
	reporting sync.RWMutex

	// Guarded by network.mu.
	wanted bool // the session expects to hear how it ends
	heard  bool // a description has come from the peer
	ended  bool
}

func newConn(n *Network, peer link.Key, attempt uint64, r role) *conn {
	c := &conn{
		network: n, peer: peer, attempt: attempt, role: r, began: time.Now(),
		theirs: make(chan description, 1), repeat: make(chan struct{}, 1),
	}
	c.retired, c.cancel = context.WithCancel(context.Background())
	return c
}

func (c *conn) alive() bool { return c != nil && !c.ended }

func (c *conn) run() {
	err := c.connectAndServe()
	slog.Debug("link ended", "peer", hex.EncodeToString(c.peer[:4]), "error", err)
	c.network.finish(c)
}

func (c *conn) connectAndServe() (err error) {
	if c.pipe, err = newPipe(c.network.config, c.network.machine, c.network.routes()); err != nil {
		return err
	}
	// Pion takes 400 ms to close once the peer has gone, and Down must not wait for that.
	c.network.workers.Go(func() {
		<-c.pipe.broken.Done()
		c.pipe.close()
	})
	defer c.pipe.fail(nil)
	if err := c.negotiate(); err != nil || !c.network.promote(c) {
		return err
	}
	return c.serve()
}

// serve returns once the link is over and all that came by it has been reported.
func (c *conn) serve() error {
	c.lastPacket.Store(time.Now().UnixNano())
	c.report(link.Event{Kind: link.Up})
	c.network.workers.Go(c.pipe.writeTrack)
	c.network.workers.Go(func() { c.pipe.readTrack(c.heardSpeech) })
	var readers sync.WaitGroup
	readers.Go(func() { c.pipe.readFast(c.received) })
	readers.Go(func() { c.pipe.read(link.Sure, c.received) })
	readers.Go(func() { c.pipe.read(signalLane, c.network.envelopeHandler()) })
	select {
	case <-c.pipe.broken.Done():
	case <-c.retired.Done():
		c.linger()
		c.pipe.fail(nil)
	}
	readers.Wait()
	return context.Cause(c.pipe.broken)
}

func (c *conn) linger() {
	deadline, closed := time.After(hangupGrace), c.network.closed.Done()
	for c.pipe.unacknowledged() {
		select {
		case <-c.pipe.drained:
		case <-closed:
			deadline, closed = time.After(closeGrace), nil
		case <-deadline:
			return
		case <-c.pipe.broken.Done():
			return
		}
	}
}

func (c *conn) received(packet []byte) {
	c.lastPacket.Store(time.Now().UnixNano())
	c.report(link.Event{Kind: link.Received, Packet: slices.Clone(packet)})
}

// report waits for the session to take the event. Go serves the waiting senders of a channel in
// turn, so a peer that floods fills only its own link's buffers.
func (c *conn) report(event link.Event) {
	c.reporting.RLock()
	defer c.reporting.RUnlock()
	if c.retired.Err() != nil {
		return
	}
	event.Peer = c.peer
	select {
	case c.network.events <- event:
	case <-c.retired.Done():
	}
}

// retire ends the conn in the background. Once it returns, the conn reports nothing more.
func (c *conn) retire() {
	c.cancel()
	c.reporting.Lock() // waits for the reports that are under way
	defer c.reporting.Unlock()
}

// nudge wakes whoever waits on a channel with room for one signal.
func nudge(signal chan<- struct{}) { sendOrDrop(signal, struct{}{}) }

// sendOrDrop never waits for room in the channel.
func sendOrDrop[T any](queue chan<- T, value T) {
	select {
	case queue <- value:
	default:
	}
}
