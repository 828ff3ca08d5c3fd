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
	stalledSilence, stalledAnswer = 2500 * time.Millisecond, time.Second
)

// line is one connection, from the moment that it is dialled or accepted.
type line struct {
	ctx     context.Context
	end     context.CancelFunc
	address string
	outbox  chan []byte
	heard   atomic.Bool // whether a good message has come

	lastRead   atomic.Pointer[time.Time] // nil until connected
	unanswered atomic.Pointer[time.Time] // the first write since then, if any
}

func (l *line) stalled() bool {
	asked := l.unanswered.Load()
	return asked != nil && time.Since(*asked) >= stalledAnswer && time.Since(*l.lastRead.Load()) >= stalledSilence
}

func newLine(ctx context.Context, address string) *line {
	l := &line{address: address, outbox: make(chan []byte, outboxLength)}
	l.ctx, l.end = context.WithCancel(ctx)
	return l
}

// carry writes the opening, then moves messages both ways until either fails or the line ends.
func (l *line) carry(conn net.Conn, opening []byte, config Config) {
	l.lastRead.Store(new(time.Now()))
	var halves sync.WaitGroup
	halves.Go(func() { l.read(conn, config) })
	halves.Go(func() { l.write(conn, opening) })
	<-l.ctx.Done()
	conn.Close()
	halves.Wait()
}

func (l *line) read(conn net.Conn, config Config) {
	defer l.end()
	for conn.SetReadDeadline(time.Now().Add(idleTimeout)) == nil {
		message, err := readFrame(conn, config.MaxMessage)
		if err != nil || !config.Receive(message) {
			return
		}
		l.heard.Store(true)
		l.lastRead.Store(new(time.Now()))
		l.unanswered.Store(nil)
	}
}

func (l *line) write(conn net.Conn, next []byte) {
	defer l.end()
	for {
		if _, err := conn.Write(next); err != nil {
			return
		}
		select {
		case next = <-l.outbox:
			l.unanswered.CompareAndSwap(nil, new(time.Now()))
		case <-l.ctx.Done():
			return
		}
	}
}
