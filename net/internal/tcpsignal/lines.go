// Package tcpsignal carries messages over TCP lines to and from hosts' signalling ports.
package tcpsignal

import (
	"context"
	"log/slog"
	"net"
	"slices"
	"sync"
	"time"
)

const (
	maxLines    = 64
	acceptPause = 100 * time.Millisecond
)

// Config holds what Lines asks of its owner. The functions are called from many goroutines.
type Config struct {
	Dial       DialFunc
	MaxMessage int
	Greeting   func() (text string, admit bool) // for each caller
	Ready      func()                           // a call of ours was answered
	Receive    func(message []byte) (good bool) // a bad message ends its line
}

// Lines is a bounded set of connections, whichever end called.
type Lines struct {
	ctx     context.Context
	config  Config
	workers sync.WaitGroup

	mu    sync.Mutex
	lines []*line // oldest first
}

// New returns Lines that last as long as the context.
func New(ctx context.Context, config Config) *Lines {
	return &Lines{ctx: ctx, config: config}
}

// Serve answers callers until the context ends, and returns when the listener and all lines are closed.
func (ls *Lines) Serve(listener net.Listener) {
	ls.workers.Go(func() { ls.accept(listener) })
	<-ls.ctx.Done()
	listener.Close()
	ls.Wait()
}

// Wait returns when the context has ended and all lines are closed.
func (ls *Lines) Wait() {
	<-ls.ctx.Done()
	ls.mu.Lock() // once start has left the lock, it sees the ended context and adds no worker
	ls.lines = nil
	ls.mu.Unlock()
	ls.workers.Wait()
}

func (ls *Lines) accept(listener net.Listener) {
	for ls.ctx.Err() == nil {
		conn, err := listener.Accept()
		if err != nil {
			select { // the process may be out of files for a while
			case <-time.After(acceptPause):
			case <-ls.ctx.Done():
			}
			continue
		}
		greeting, admit := ls.config.Greeting()
		if !admit || !ls.start("", func(l *line) { l.carry(conn, frame([]byte(magic+greeting)), ls.config) }) {
			conn.Close()
		}
	}
}

// Connect calls the address in the background, unless a line to it is on its way, or open and not
// stalled.
func (ls *Lines) Connect(address string) {
	ls.start(address, func(l *line) {
		conn, _, err := Call(l.ctx, ls.config.Dial, address)
		if err != nil {
			slog.Debug("signalling port not reached", "address", address, "error", err)
			return
		}
		ls.config.Ready()
		l.carry(conn, nil, ls.config)
	})
}

// Adopt takes over a connection that came from Call.
func (ls *Lines) Adopt(address string, conn net.Conn) {
	if !ls.start(address, func(l *line) { l.carry(conn, nil, ls.config) }) {
		conn.Close()
	}
}

// Send queues the message on every line that has room.
func (ls *Lines) Send(message []byte) {
	framed := frame(message)
	ls.mu.Lock()
	defer ls.mu.Unlock()
	for _, l := range ls.lines {
		select {
		case l.outbox <- framed:
		default:
		}
	}
}

// start runs a new line, and reports whether it did. The address is "" for a caller.
func (ls *Lines) start(address string, run func(*line)) bool {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	for _, l := range ls.lines {
		if address != "" && l.address == address && l.stalled() {
			l.end()
		}
	}
	ls.lines = slices.DeleteFunc(ls.lines, func(l *line) bool { return l.ctx.Err() != nil })
	connected := address != "" && slices.ContainsFunc(ls.lines, func(l *line) bool { return l.address == address })
	if connected || ls.ctx.Err() != nil {
		return false
	}
	if len(ls.lines) >= maxLines {
		// The oldest stranger makes room, so that silent callers cannot shut a player out.
		stranger := slices.IndexFunc(ls.lines, func(l *line) bool { return !l.heard.Load() })
		ls.lines[max(stranger, 0)].end()
	}
	l := newLine(ls.ctx, address)
	ls.lines = append(ls.lines, l)
	ls.workers.Go(func() {
		defer l.end()
		run(l)
	})
	return true
}
