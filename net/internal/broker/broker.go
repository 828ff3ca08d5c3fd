// Package broker keeps topics open on one MQTT broker, through failures and restarts.
package broker

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"net"
	"net/url"
	"sync/atomic"
	"time"

	mqtt "github.com/eclipse/paho.mqtt.golang"
)

const (
	outboxLength = 256
	timeout      = 5 * time.Second
	keepAlive    = 15 * time.Second
	firstRetry   = 250 * time.Millisecond
	slowestRetry = 4 * time.Second

	atMostOnce = 0 // the senders repeat what matters
	mqtt311    = 4
	// maxPacket is far above MaxMessage because paho hangs up on a longer packet, and anyone can
	// publish one. Below it, an oversized message is only dropped.
	maxPacket = 1 << 20
)

var errRefused = errors.New("the broker refused the subscription")

// Config names a broker and its topics. The functions must not block.
type Config struct {
	URL        string
	Routes     map[string]func([]byte) // who receives each topic, this client's own messages included
	Ready      func()                  // after each subscription
	Dial       func(ctx context.Context, network, address string) (net.Conn, error)
	MaxMessage int
}

type publication struct {
	topic   string
	message []byte
}

// Client is a connection that mends itself for as long as Run runs.
type Client struct {
	config     Config
	outbox     chan publication
	subscribed atomic.Bool
}

// New returns a Client that is not yet connected.
func New(config Config) *Client {
	return &Client{config: config, outbox: make(chan publication, outboxLength)}
}

// Subscribed reports whether messages can flow now.
func (c *Client) Subscribed() bool { return c.subscribed.Load() }

// Publish never blocks: it drops the message if the broker is away or behind.
func (c *Client) Publish(topic string, message []byte) {
	if c.Subscribed() {
		select {
		case c.outbox <- publication{topic, message}:
		default:
		}
	}
}

// Run connects and reconnects until the context ends. Paho can reconnect too, but sleeps between
// tries where nothing can stop it.
func (c *Client) Run(ctx context.Context) {
	for retry := firstRetry; ctx.Err() == nil; retry = min(2*retry, slowestRetry) {
		began := time.Now()
		err := c.RunOnce(ctx)
		slog.Debug("broker away", "url", redacted(c.config.URL), "error", err)
		if time.Since(began) > keepAlive {
			retry = firstRetry
		}
		select {
		case <-time.After(retry):
		case <-ctx.Done():
		}
	}
}

// RunOnce lasts as long as one connection, and says what ended it.
func (c *Client) RunOnce(ctx context.Context) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	client := mqtt.NewClient(c.options(ctx, end))
	connecting := client.Connect()
	connecting.Wait()
	if connecting.Error() != nil {
		return connecting.Error()
	}
	if err := c.subscribe(ctx, client); err != nil {
		return err
	}
	c.subscribed.Store(true)
	defer c.subscribed.Store(false)
	c.config.Ready()
	for {
		select {
		case p := <-c.outbox:
			client.Publish(p.topic, atMostOnce, false, p.message)
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// options make a client whose socket closes with the context, which stops all of paho's goroutines.
func (c *Client) options(ctx context.Context, lost context.CancelCauseFunc) *mqtt.ClientOptions {
	return mqtt.NewClientOptions().
		AddBroker(c.config.URL).
		SetClientID(rand.Text()[:20]). // brokers need take no more than 23 characters
		SetProtocolVersion(mqtt311).
		SetAutoReconnect(false).
		SetConnectTimeout(timeout).
		SetWriteTimeout(timeout).
		SetPingTimeout(timeout).
		SetKeepAlive(keepAlive).
		SetMaxIncomingPacketSize(maxPacket).
		SetConnectionLostHandler(func(_ mqtt.Client, err error) { lost(err) }).
		SetCustomOpenConnectionFn(func(u *url.URL, _ mqtt.ClientOptions) (net.Conn, error) {
			return c.connect(ctx, u)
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
	// A broker may limit a client's topics, and those that it grants are still of use.
	for _, result := range token.(*mqtt.SubscribeToken).Result() {
		if result != failure {
			return nil
		}
	}
	return cmp.Or(token.Error(), errRefused)
}
