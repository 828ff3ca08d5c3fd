// Package broker stays subscribed to topics on one MQTT broker, through failures and restarts.
package broker

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	mqtt "github.com/eclipse/paho.mqtt.golang"

	"altair/net/internal/async"
	"altair/net/internal/localnet"
)

const (
	outboxLength = 256
	timeout      = 5 * time.Second
	keepAlive    = 15 * time.Second

	atMostOnce = 0 // senders do their own retries
	mqtt311    = 4
	// maxPacket is far above MaxMessage because paho disconnects on a longer packet, and anyone can publish one. An
	// oversized message below this limit is just dropped.
	maxPacket = 1 << 20
)

var errRefused = errors.New("the broker refused the subscription")

// Config names a broker and its topics. The functions must not block.
type Config struct {
	URL        string
	Routes     map[string]func([]byte) // the handler for each topic, which also gets this client's own messages
	Ready      func()                  // after each subscription
	Dial       dialFunc
	MaxMessage int
	// PingAfter, if not zero, is how long the broker may be silent before it is pinged. It is for a
	// client that only listens, and so would not notice a dead connection.
	PingAfter time.Duration
	// MaxRetryDelay, if not zero, replaces the longest pause between attempts to connect, for a client that is in no hurry.
	MaxRetryDelay time.Duration
}

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

type publication struct {
	topic   string
	message []byte
}

// Client reconnects by itself for as long as Run runs.
type Client struct {
	config       Config
	outbox       chan publication
	subscribed   atomic.Bool
	recentStalls int
	route        atomic.Pointer[route] // nil until a TCP connection has been made
	rerouted     chan struct{}

	// Tests replace these.
	sourceAddr func(remote netip.AddrPort) netip.Addr
	proxyFor   func(*http.Request) (*url.URL, error)
	tlsConfig  *tls.Config
}

// New returns a Client that is not yet connected.
func New(config Config) *Client {
	return &Client{
		config: config, outbox: make(chan publication, outboxLength), rerouted: make(chan struct{}, 1),
		sourceAddr: localnet.SourceAddr, proxyFor: http.ProxyFromEnvironment,
	}
}

// IsSubscribed reports whether messages can flow now.
func (c *Client) IsSubscribed() bool { return c.subscribed.Load() }

// Publish never blocks: it drops the message if the broker is disconnected or the queue is full.
func (c *Client) Publish(topic string, message []byte) {
	if c.IsSubscribed() {
		async.SendOrDrop(c.outbox, publication{topic, message})
	}
}

// RunOnce runs a single connection, and returns the error that ended it.
func (c *Client) RunOnce(ctx context.Context) error { return c.runConnection(ctx, &connection{}) }

// connection is one attempt to connect and, if that succeeds, the connection.
type connection struct {
	ctx    context.Context
	cancel context.CancelCauseFunc
	socket *socket

	// How far the attempt got.
	dialled    atomic.Bool
	subscribed bool
}

func (c *Client) runConnection(ctx context.Context, conn *connection) error {
	conn.ctx, conn.cancel = context.WithCancelCause(ctx)
	defer conn.cancel(nil)
	client := mqtt.NewClient(c.mqttOptions(conn))
	connecting := client.Connect()
	select {
	case <-connecting.Done():
	case <-c.rerouted: // a dial from the old address would wait for its timeout
		conn.cancel(errRerouted)
		connecting.Wait()
	}
	if err := cmp.Or(connecting.Error(), context.Cause(conn.ctx)); err != nil {
		if errors.Is(context.Cause(conn.ctx), errRerouted) {
			return errRerouted
		}
		return err
	}
	asked := time.Now()
	if err := c.subscribe(conn.ctx, client); err != nil {
		return err
	}
	conn.subscribed = true
	err := c.runPublishLoop(conn, client, time.Since(asked))
	if ctx.Err() == nil {
		lostConnections.Add(1)
	}
	return err
}

// runPublishLoop publishes until the connection ends or stalls.
func (c *Client) runPublishLoop(conn *connection, client mqtt.Client, roundTrip time.Duration) error {
	const maxDoublings = 4
	wait := min(max(minPingTimeout<<min(c.recentStalls, maxDoublings), 3*roundTrip), timeout)
	published := make(chan uint64, 1)
	var checker sync.WaitGroup
	defer checker.Wait()
	checker.Go(func() {
		c.waitForStall(conn.ctx, conn.socket, published, wait)
		conn.cancel(errStalled)
	})
	c.subscribed.Store(true)
	defer c.subscribed.Store(false)
	c.config.Ready()
	for {
		select {
		case p := <-c.outbox:
			async.SendOrDrop(published, conn.socket.reads.Load())
			client.Publish(p.topic, atMostOnce, false, p.message)
		case <-conn.ctx.Done():
			return context.Cause(conn.ctx)
		}
	}
}

// mqttOptions make a client whose socket closes with the context, which stops all of paho's goroutines.
func (c *Client) mqttOptions(conn *connection) *mqtt.ClientOptions {
	return mqtt.NewClientOptions().
		AddBroker(c.config.URL).
		SetClientID(rand.Text()[:20]). // brokers need not accept more than 23 characters
		SetProtocolVersion(mqtt311).
		SetAutoReconnect(false).
		SetConnectTimeout(timeout).
		SetWriteTimeout(timeout).
		SetPingTimeout(timeout).
		SetKeepAlive(keepAlive).
		SetMaxIncomingPacketSize(maxPacket).
		SetConnectionLostHandler(func(_ mqtt.Client, err error) { conn.cancel(err) }).
		SetCustomOpenConnectionFn(func(u *url.URL, _ mqtt.ClientOptions) (net.Conn, error) {
			stream, err := c.dialBroker(conn, u)
			if err != nil {
				return nil, err
			}
			conn.socket = &socket{Conn: stream, writing: make(chan struct{}, 1)}
			return dropOversizedPackets(conn.socket), nil
		})
}

func (c *Client) subscribe(ctx context.Context, client mqtt.Client) error {
	filters := map[string]byte{}
	for topic := range c.config.Routes {
		filters[topic] = atMostOnce
	}
	token := client.SubscribeMultiple(filters, func(_ mqtt.Client, m mqtt.Message) {
		if receive := c.config.Routes[m.Topic()]; receive != nil && len(m.Payload()) <= c.config.MaxMessage {
			receive(m.Payload())
		}
	})
	select {
	case <-token.Done():
	case <-time.After(timeout):
		return context.DeadlineExceeded
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	const failure = 0x80
	// A broker may refuse some of a client's topics. The ones that it grants are still useful.
	for _, result := range token.(*mqtt.SubscribeToken).Result() {
		if result != failure {
			return nil
		}
	}
	return cmp.Or(token.Error(), errRefused)
}
