// Package tcpsignal carries messages over TCP connections to and from hosts' signalling ports.
package tcpsignal

import (
	"context"
	"log/slog"
	"net"
	"slices"
	"sync"
	"time"

	"altair/net/internal/async"
)

const (
	maxConns         = 64
	acceptRetryDelay = 100 * time.Millisecond
)

// Config configures a Pool. The functions are called from many goroutines.
type Config struct {
	Dial       DialFunc
	MaxMessage int
	Greeting   func() (text string, admit bool) // for each caller
	Ready      func()                           // an outgoing connection has opened
	Receive    func(message []byte) (good bool) // false closes the connection
}

// Pool is a bounded set of connections, both dialled and accepted.
type Pool struct {
	ctx     context.Context
	config  Config
	workers sync.WaitGroup

	mu    sync.Mutex
	conns []*pooledConn // oldest first
}

// NewPool returns a Pool that lasts as long as the context.
func NewPool(ctx context.Context, config Config) *Pool {
	return &Pool{ctx: ctx, config: config}
}

// Serve accepts connections until the context ends, and returns once the listener and all connections are closed.
func (p *Pool) Serve(listener net.Listener) {
	p.workers.Go(func() { p.acceptLoop(listener) })
	<-p.ctx.Done()
	listener.Close()
	p.Wait()
}

// Wait returns once the context has ended and all connections are closed.
func (p *Pool) Wait() {
	<-p.ctx.Done()
	p.mu.Lock() // after this, startConn sees the ended context and adds no worker
	p.conns = nil
	p.mu.Unlock()
	p.workers.Wait()
}

func (p *Pool) acceptLoop(listener net.Listener) {
	for p.ctx.Err() == nil {
		conn, err := listener.Accept()
		if err != nil {
			async.Sleep(p.ctx, acceptRetryDelay) // the process may be out of file descriptors
			continue
		}
		greeting, admit := p.config.Greeting()
		if !admit || !p.startConn("", func(c *pooledConn) { c.serve(conn, encodeFrame([]byte(magic+greeting)), p.config) }) {
			conn.Close()
		}
	}
}

// Connect dials the address in the background, unless it is being dialled or has a connection that is not stalled.
func (p *Pool) Connect(address string) {
	p.startConn(address, func(c *pooledConn) {
		conn, _, err := Dial(c.ctx, p.config.Dial, address)
		if err != nil {
			slog.Debug("signalling port not reached", "address", address, "error", err)
			return
		}
		p.config.Ready()
		c.serve(conn, nil, p.config)
	})
}

// Adopt takes over a connection that came from Dial.
func (p *Pool) Adopt(address string, conn net.Conn) {
	if !p.startConn(address, func(c *pooledConn) { c.serve(conn, nil, p.config) }) {
		conn.Close()
	}
}

// Broadcast queues the message on every connection that has room.
func (p *Pool) Broadcast(message []byte) {
	framed := encodeFrame(message)
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.conns {
		async.SendOrDrop(c.outbox, framed)
	}
}

// startConn runs a new connection, and reports whether it did. The address is "" for an accepted one.
func (p *Pool) startConn(address string, run func(*pooledConn)) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.conns {
		if address != "" && c.address == address && c.isStalled() {
			c.cancel()
		}
	}
	p.conns = slices.DeleteFunc(p.conns, func(c *pooledConn) bool { return c.ctx.Err() != nil })
	connected := address != "" && slices.ContainsFunc(p.conns, func(c *pooledConn) bool { return c.address == address })
	if connected || p.ctx.Err() != nil {
		return false
	}
	if len(p.conns) >= maxConns {
		// Drop the oldest connection that has sent nothing valid, so that silent callers cannot shut a player out.
		silent := slices.IndexFunc(p.conns, func(c *pooledConn) bool { return !c.gotValidMessage.Load() })
		p.conns[max(silent, 0)].cancel()
	}
	c := newPooledConn(p.ctx, address)
	p.conns = append(p.conns, c)
	p.workers.Go(func() {
		defer c.cancel()
		run(c)
	})
	return true
}
