package broker

import (
	"context"
	"errors"
	"net"
	"sync/atomic"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"altair/net/internal/async"
)

// A change of address kills a connection without closing it, and MQTT's keep-alive takes 20 s to notice. So the client also
// pings whenever it suspects a stall, with a short timeout.
const (
	minPingTimeout     = 500 * time.Millisecond
	healthPollInterval = 250 * time.Millisecond
)

var errStalled = errors.New("the broker has stopped answering")

// lostConnections counts the connections that any Client has lost. They share a network, so idle clients check their own
// connections when it changes.
var lostConnections atomic.Uint64

// socket is the MQTT stream of one connection.
type socket struct {
	net.Conn
	reads atomic.Uint64
	// Pings are written outside paho's goroutines, so writes need a lock. It is a channel, because blocking on a
	// sync.Mutex (such as net.Pipe's) would stop a synctest clock.
	writing chan struct{}
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if n > 0 {
		s.reads.Add(1)
	}
	return n, err
}

func (s *socket) Write(p []byte) (int, error) {
	s.writing <- struct{}{}
	defer func() { <-s.writing }()
	return s.Conn.Write(p)
}

// answersPing reports whether anything arrives within the wait. It does not wait for
// the write, which may block until the socket closes.
func (s *socket) answersPing(ctx context.Context, wait time.Duration) bool {
	reads := s.reads.Load()
	go packets.NewControlPacket(packets.Pingreq).Write(s) //nolint:errcheck // a failure means no answer
	return s.receivesWithin(ctx, reads, wait)
}

// receivesWithin waits, and reports whether the read count has changed.
func (s *socket) receivesWithin(ctx context.Context, reads uint64, wait time.Duration) bool {
	async.Sleep(ctx, wait)
	return s.reads.Load() != reads
}

// waitForStall returns when the connection has stalled or the context has ended. The published channel carries the read
// count at the time of each publication.
func (c *Client) waitForStall(ctx context.Context, s *socket, published <-chan uint64, wait time.Duration) {
	lost, reads, lastRead := lostConnections.Load(), s.reads.Load(), time.Now()
	for polls := time.Tick(healthPollInterval); ; {
		var needsPing bool
		select {
		case before := <-published:
			needsPing = !s.receivesWithin(ctx, before, wait/2) // usually the message itself comes back
		case <-c.rerouted:
			needsPing = true
		case <-polls:
			if latest := s.reads.Load(); latest != reads {
				reads, lastRead = latest, time.Now()
			}
			latest := lostConnections.Load()
			needsPing, lost = latest != lost || c.config.PingAfter > 0 && time.Since(lastRead) >= c.config.PingAfter, latest
		case <-ctx.Done():
			return
		}
		if needsPing && !s.answersPing(ctx, wait) {
			return
		}
	}
}
