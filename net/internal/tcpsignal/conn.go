package tcpsignal

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

const (
	outboxLength = 32
	// idleTimeout frees the line of a guest who has its link. A call is cheap to make again.
	idleTimeout = 10 * time.Second
	// A host answers at once, or advertises every 2 s. A line that has missed both is probably dead,
	// as after a change of address.
	stallReadTimeout, stallReplyTimeout = 2500 * time.Millisecond, time.Second
)

// pooledConn is one connection, from the moment that it is dialled or accepted.
type pooledConn struct {
	ctx             context.Context
	cancel          context.CancelFunc
	address         string
	outbox          chan []byte
	gotValidMessage atomic.Bool // whether a good message has come

	lastRead        atomic.Pointer[time.Time] // nil until connected
	unansweredSince atomic.Pointer[time.Time] // the first write since then, if any
}

func (c *pooledConn) isStalled() bool {
	asked := c.unansweredSince.Load()
	return asked != nil && time.Since(*asked) >= stallReplyTimeout && time.Since(*c.lastRead.Load()) >= stallReadTimeout
}

func newPooledConn(ctx context.Context, address string) *pooledConn {
	c := &pooledConn{address: address, outbox: make(chan []byte, outboxLength)}
	c.ctx, c.cancel = context.WithCancel(ctx)
	return c
}

// serve writes the opening, then moves messages both ways until either fails or the line ends.
func (c *pooledConn) serve(conn net.Conn, opening []byte, config Config) {
	c.lastRead.Store(new(time.Now()))
	var loops sync.WaitGroup
	loops.Go(func() { c.readLoop(conn, config) })
	loops.Go(func() { c.writeLoop(conn, opening) })
	<-c.ctx.Done()
	conn.Close()
	loops.Wait()
}

func (c *pooledConn) readLoop(conn net.Conn, config Config) {
	defer c.cancel()
	for conn.SetReadDeadline(time.Now().Add(idleTimeout)) == nil {
		message, err := readFrame(conn, config.MaxMessage)
		if err != nil || !config.Receive(message) {
			return
		}
		c.gotValidMessage.Store(true)
		c.lastRead.Store(new(time.Now()))
		c.unansweredSince.Store(nil)
	}
}

func (c *pooledConn) writeLoop(conn net.Conn, next []byte) {
	defer c.cancel()
	for {
		if _, err := conn.Write(next); err != nil {
			return
		}
		select {
		case next = <-c.outbox:
			c.unansweredSince.CompareAndSwap(nil, new(time.Now()))
		case <-c.ctx.Done():
			return
		}
	}
}
