package transport

import (
	"context"
	"net"
	"time"

	"golang.org/x/time/rate"

	"altair/net/internal/broker"
)

// Subscription is what to hear from the brokers. Its functions must not block.
type Subscription struct {
	URLs   []string
	Routes map[string]func([]byte) // by topic
	Ready  func()                  // a broker has been reached, or reached again
	// BytesPerSecond is the most that is read from each broker. The rest is the broker's to drop, so
	// a flood cannot fill a player's line.
	BytesPerSecond int
	PingAfter      time.Duration // as in broker.Config
}

// Brokers is a connection of its own to each broker, which no flood on other topics can hold up.
type Brokers struct {
	workerGroup
	clients []*broker.Client
}

// Subscribe connects in the background. With no routes it connects to nothing.
func (stack NetStack) Subscribe(s Subscription) *Brokers {
	b := &Brokers{}
	ctx := b.newContext()
	if len(s.Routes) == 0 {
		return b
	}
	for _, url := range s.URLs {
		limiter := rate.NewLimiter(rate.Limit(s.BytesPerSecond), s.BytesPerSecond)
		client := broker.New(broker.Config{
			URL: url, Routes: s.Routes, Ready: s.Ready, MaxMessage: maxMessageSize, PingAfter: s.PingAfter,
			Dial: func(dialCtx context.Context, network, address string) (net.Conn, error) {
				conn, err := stack.Dial(dialCtx, network, address)
				if err != nil {
					return nil, err
				}
				return rateLimitedConn{conn, ctx, limiter}, nil
			},
		})
		b.clients = append(b.clients, client)
		b.workers.Go(func() { client.Run(ctx) })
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
