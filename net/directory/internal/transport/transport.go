// Package transport carries the directory's messages, over brokers and over the LAN.
package transport

import (
	"context"
	"log/slog"
	"net"
	"time"

	"golang.org/x/time/rate"

	"altair/net/internal/async"
	"altair/net/internal/broker"
	"altair/net/internal/dnssd"
	"altair/net/internal/tcpsignal"
)

// maxMessageSize leaves room for later versions to add fields.
const maxMessageSize = 1 << 10

// Carrier is an open transport.
type Carrier interface {
	// Send never blocks, and may lose the message.
	Send(topic string, message []byte)
	// Close returns once the sockets are closed.
	Close()
}

// NetStack is a Carrier's only access to the network, so that tests can replace it.
type NetStack struct {
	Dial      tcpsignal.DialFunc
	Listen    func() (net.Listener, error)
	NewBeacon func(port int, found func(address string)) Beacon
}

// Beacon is a dnssd.Beacon, or a test's fake.
type Beacon interface {
	Refresh(ctx context.Context, advertise bool)
	Pause()
}

// SystemNetStack uses the real network.
func SystemNetStack() NetStack {
	return NetStack{
		Dial:   new(net.Dialer).DialContext,
		Listen: func() (net.Listener, error) { return net.Listen("tcp4", ":0") },
		NewBeacon: func(port int, found func(string)) Beacon {
			return dnssd.New(func() string { return "altair/lobbies" }, port, found)
		},
	}
}

// Subscription is what to receive from the brokers. Its functions must not block.
type Subscription struct {
	URLs   []string
	Routes map[string]func([]byte) // by topic
	Ready  func()                  // called when a broker connects or reconnects
	// BytesPerSecond limits what is read from each broker. The broker drops the rest, so a flood cannot fill a player's
	// connection.
	BytesPerSecond           int
	PingAfter, MaxRetryDelay time.Duration // as in broker.Config
}

// Brokers is a separate connection to each broker, so that a flood on other topics cannot delay it.
type Brokers struct {
	*async.Group
	clients []*broker.Client
}

// Subscribe connects in the background. With no routes it connects to nothing.
func (stack NetStack) Subscribe(s Subscription) *Brokers {
	b := &Brokers{Group: async.NewGroup()}
	if len(s.Routes) == 0 {
		return b
	}
	for _, url := range s.URLs {
		limiter := rate.NewLimiter(rate.Limit(s.BytesPerSecond), s.BytesPerSecond)
		client := broker.New(broker.Config{
			URL: url, Routes: s.Routes, Ready: s.Ready, MaxMessage: maxMessageSize, PingAfter: s.PingAfter, MaxRetryDelay: s.MaxRetryDelay,
			Dial: func(dialCtx context.Context, network, address string) (net.Conn, error) {
				conn, err := stack.Dial(dialCtx, network, address)
				if err != nil {
					return nil, err
				}
				return rateLimitedConn{conn, b.Ctx, limiter}, nil
			},
		})
		b.clients = append(b.clients, client)
		b.Go(func() { client.Run(b.Ctx) })
	}
	return b
}

func (b *Brokers) Send(topic string, message []byte) {
	for _, client := range b.clients {
		client.Publish(topic, message)
	}
}

// ConnectedCount counts the brokers that are connected now.
func (b *Brokers) ConnectedCount() (count int) {
	for _, client := range b.clients {
		if client.IsSubscribed() {
			count++
		}
	}
	return count
}

type rateLimitedConn struct {
	net.Conn
	ctx     context.Context
	limiter *rate.Limiter
}

func (c rateLimitedConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), c.limiter.Burst())])
	if err != nil {
		return n, err
	}
	return n, c.limiter.WaitN(c.ctx, n)
}

const (
	browseInterval    = time.Second
	advertiseInterval = 2 * time.Second // a host refreshes only to notice new addresses
)

// lanCarrier is TCP between browsers and the hosts that they find by DNS-SD. It needs no topics.
type lanCarrier struct {
	*async.Group
	conns *tcpsignal.Pool
}

// AdvertiseOnLAN accepts connections from the LAN's browsers. A message that receive rejects closes its connection.
func (stack NetStack) AdvertiseOnLAN(receive func([]byte) bool) Carrier {
	l := stack.newLANCarrier(func() {}, receive)
	listener, err := stack.Listen()
	if err != nil {
		slog.Warn("the lobby cannot be listed on the LAN", "error", err)
		return l
	}
	beacon := stack.NewBeacon(listener.Addr().(*net.TCPAddr).Port, func(string) {})
	l.Go(func() { l.conns.Serve(listener) })
	l.Go(func() { runBeacon(l.Ctx, beacon, true, advertiseInterval) })
	return l
}

// BrowseLAN connects to each host that it finds, and then calls ready.
func (stack NetStack) BrowseLAN(ready func(), receive func([]byte) bool) Carrier {
	l := stack.newLANCarrier(ready, receive)
	l.Go(l.conns.Wait)
	l.Go(func() { runBeacon(l.Ctx, stack.NewBeacon(0, l.conns.Connect), false, browseInterval) })
	return l
}

func (stack NetStack) newLANCarrier(ready func(), receive func([]byte) bool) *lanCarrier {
	l := &lanCarrier{Group: async.NewGroup()}
	l.conns = tcpsignal.NewPool(l.Ctx, tcpsignal.Config{
		Dial: stack.Dial, MaxMessage: maxMessageSize, Ready: ready, Receive: receive,
		Greeting: func() (string, bool) { return "", true },
	})
	return l
}

func (l *lanCarrier) Send(_ string, message []byte) { l.conns.Broadcast(message) }

func runBeacon(ctx context.Context, beacon Beacon, advertise bool, interval time.Duration) {
	defer beacon.Pause()
	for ctx.Err() == nil {
		beacon.Refresh(ctx, advertise)
		async.Sleep(ctx, interval)
	}
}
