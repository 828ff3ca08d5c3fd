package broker

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"altair/net/internal/fakenet"
)

// uplink is a machine's connection to one broker, on synctest's clock.
type uplink struct {
	t       *testing.T
	streams fakenet.Streams
	broker  *fakenet.Broker

	generation atomic.Int32 // connections from earlier generations silently stop working
	source     atomic.Int32 // the last byte of the machine's address; 0 with no network
	delay      atomic.Int64 // of each write
	dials      atomic.Int32
	pings      atomic.Int32
	flapping   atomic.Bool
}

func withUplink(t *testing.T, test func(*uplink)) {
	synctest.Test(t, func(t *testing.T) {
		u := &uplink{t: t}
		u.source.Store(1)
		u.broker = fakenet.NewBroker(t.Context(), u.streams.Listen("broker:1"))
		test(u)
	})
}

func (u *uplink) dial(ctx context.Context, network, address string) (net.Conn, error) {
	u.dials.Add(1)
	if u.source.Load() == 0 {
		return nil, errors.New("network is unreachable")
	}
	conn, err := u.streams.Dial(ctx, network, address)
	return &flakyConn{conn, u, u.generation.Load()}, err
}

// start returns a client that is subscribed to the topic "heard".
func (u *uplink) start(pingAfter time.Duration) *Client {
	c := New(Config{
		URL: "tcp://broker:1", Routes: map[string]func([]byte){"heard": func([]byte) {}},
		Ready: func() {}, Dial: u.dial, MaxMessage: 100, PingAfter: pingAfter,
	})
	c.sourceAddr = func(netip.AddrPort) netip.Addr {
		if u.flapping.Load() {
			u.generation.Add(1)
			return netip.AddrFrom4([4]byte{10, 0, 1, byte(u.generation.Load())})
		}
		return netip.AddrFrom4([4]byte{10, 0, 0, byte(u.source.Load())})
	}
	var running sync.WaitGroup
	running.Go(func() { c.Run(u.t.Context()) })
	u.t.Cleanup(func() {
		running.Wait()
		time.Sleep(time.Minute) // for delayed writes
	})
	for !c.IsSubscribed() {
		time.Sleep(time.Second)
	}
	return c
}

// expectReconnected fails unless the client has a live connection after the time.
func (u *uplink) expectReconnected(c *Client, after time.Duration) {
	u.t.Helper()
	time.Sleep(after)
	before := len(u.broker.Published())
	c.Publish("heard", nil)
	if synctest.Wait(); len(u.broker.Published()) == before {
		u.t.Fatalf("still cut off after %v", after)
	}
}

type flakyConn struct {
	net.Conn
	uplink     *uplink
	generation int32
}

func (c *flakyConn) Write(p []byte) (int, error) {
	const pingRequest = 0xc0
	if p[0] == pingRequest {
		c.uplink.pings.Add(1)
	}
	if c.generation != c.uplink.generation.Load() {
		return len(p), nil
	}
	if delay := time.Duration(c.uplink.delay.Load()); delay > 0 {
		held := append([]byte(nil), p...)
		time.AfterFunc(delay, func() { _, _ = c.Conn.Write(held) })
		return len(p), nil
	}
	return c.Conn.Write(p)
}

func (c *flakyConn) Read(p []byte) (int, error) {
	for {
		if n, err := c.Conn.Read(p); err != nil || c.generation == c.uplink.generation.Load() {
			return n, err
		}
	}
}

func (*flakyConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(10, 9, 9, 9), Port: 1} }

func publishFor(c *Client, topic string, span time.Duration) {
	for range span / (2 * time.Second) {
		c.Publish(topic, nil)
		time.Sleep(2 * time.Second)
	}
}

func TestPublishDetectsADeadConnectionAndIdleClientsReconnectToo(t *testing.T) {
	withUplink(t, func(u *uplink) {
		busy, idle := u.start(0), u.start(0)
		u.generation.Add(1)
		busy.Publish("heard", nil)
		u.expectReconnected(busy, time.Second)
		u.expectReconnected(idle, time.Second)
	})
}

func TestPingAfterDetectsADeadIdleConnection(t *testing.T) {
	withUplink(t, func(u *uplink) {
		c := u.start(3 * time.Second)
		u.generation.Add(1)
		u.expectReconnected(c, 4*time.Second)
	})
}

func TestRouteChangeReconnectsAtOnceAfterAnyOutage(t *testing.T) {
	for _, gap := range []time.Duration{0, 3 * time.Second, 10*time.Minute + time.Second} {
		withUplink(t, func(u *uplink) {
			c := u.start(0)
			u.generation.Add(1)
			u.source.Store(0)
			time.Sleep(gap)
			u.source.Store(2)
			u.expectReconnected(c, time.Second)
		})
	}
}

func TestHealthyConnectionNeedsNoExtraPingsOrDials(t *testing.T) {
	withUplink(t, func(u *uplink) {
		c := u.start(0)
		publishFor(c, "heard", time.Minute)
		if pings := u.pings.Load(); pings != 0 {
			t.Errorf("%d pings, though every message came back", pings)
		}
		publishFor(c, "unheard", time.Minute)
		u.source.Store(2) // as when a VPN comes up, and the old route still works
		time.Sleep(time.Minute)
		if dials, carried := u.dials.Load(), len(u.broker.Published()); dials != 1 || carried != 60 {
			t.Errorf("%d dials and %d messages, want 1 and 60", dials, carried)
		}
	})
}

func TestABrokerThatTurnsSlowIsRedialledOnce(t *testing.T) {
	withUplink(t, func(u *uplink) {
		c := u.start(0)
		u.delay.Store(int64(2 * time.Second))
		publishFor(c, "heard", 10*time.Minute)
		if dials := u.dials.Load(); dials != 2 {
			t.Errorf("%d dials, want 2", dials)
		}
	})
}

func TestAFlappingRouteMakesNoTightLoop(t *testing.T) {
	withUplink(t, func(u *uplink) {
		u.start(0)
		u.flapping.Store(true)
		time.Sleep(10 * time.Minute)
		if dials, limit := u.dials.Load(), int32(10*time.Minute/maxRetryDelay)+10; dials > limit {
			t.Errorf("%d dials, want at most %d", dials, limit)
		}
	})
}
