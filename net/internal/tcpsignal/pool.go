// Package tcpsignal carries messages over TCP lines to and from hosts' signalling ports.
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

// Config holds what Lines asks of its owner. The functions are called from many goroutines.
type Config struct {
	Dial       DialFunc
	MaxMessage int
	Greeting   func() (text string, admit bool) // for each caller
	Ready      func()                           // a call of ours was answered
	Receive    func(message []byte) (good bool) // a bad message ends its line
}

// Pool is a bounded set of connections, whichever end called.
type Pool struct {
	ctx     context.Context
	config  Config
	workers sync.WaitGroup

	mu    sync.Mutex
	conns []*pooledConn // oldest first
}

// NewPool returns Lines that last as long as the context.
func NewPool(ctx context.Context, config Config) *Pool {
	return &Pool{ctx: ctx, config: config}
}

// Serve answers callers until the context ends, and returns when the listener and all lines are closed.
func (p *Pool) Serve(listener net.Listener) {
	p.workers.Go(func() { p.acceptLoop(listener) })
	<-p.ctx.Done()
	listener.Close()
	p.Wait()
}

// Wait returns when the context has ended and all lines are closed.
func (p *Pool) Wait() {
	<-p.ctx.Done()
	p.mu.Lock() // once start has left the lock, it sees the ended context and adds no worker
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

// Connect calls the address in the background, unless a line to it is on its way, or open and not
// stalled.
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

// Adopt takes over a connection that came from Call.
func (p *Pool) Adopt(address string, conn net.Conn) {
	if !p.startConn(address, func(c *pooledConn) { c.serve(conn, nil, p.config) }) {
		conn.Close()
	}
}

// Broadcast queues the message on every line that has room.
func (p *Pool) Broadcast(message []byte) {
	framed := encodeFrame(message)
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.conns {
		async.SendOrDrop(c.outbox, framed)
	}
}

// startConn runs a new line, and reports whether it did. The address is "" for a caller.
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
		// The oldest stranger makes room, so that silent callers cannot shut a player out.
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
