package tcpsignal

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	outboxLength = 32
	// idleTimeout closes a guest's connection once its WebRTC link is up and signalling stops. Redialling is cheap.
	idleTimeout = 10 * time.Second
	// A host answers at once, or advertises every 2 s. A connection that has missed both is probably dead, as after a change
	// of address.
	stallReadTimeout, stallReplyTimeout = 2500 * time.Millisecond, time.Second
)

// pooledConn is one connection, from the moment that it is dialled or accepted.
type pooledConn struct {
	ctx             context.Context
	cancel          context.CancelFunc
	address         string
	outbox          chan []byte
	gotValidMessage atomic.Bool

	lastRead        atomic.Pointer[time.Time] // nil until connected
	unansweredSince atomic.Pointer[time.Time] // the time of the first write after lastRead, if any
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

// serve writes the opening bytes, then passes messages both ways until either direction fails or the context ends.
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

const (
	// magic starts the first frame, which the listening end sends. The dialling end writes nothing until it has read it, so
	// a false address cannot make the game write to an unrelated server.
	magic       = "ALTAIR "
	maxGreeting = 64
	dialTimeout = 5 * time.Second
)

var (
	errOversized = errors.New("frame is too long")
	errNotAGame  = errors.New("another program has the port")
)

// DialFunc is the DialContext of a net.Dialer.
type DialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// Dial connects to a signalling port, and returns its greeting.
func Dial(ctx context.Context, dial DialFunc, address string) (net.Conn, string, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn, err := dial(ctx, "tcp", address)
	if err != nil {
		return nil, "", err
	}
	keep := context.AfterFunc(ctx, func() { conn.Close() })
	greeting, err := readGreeting(conn)
	if !keep() {
		err = ctx.Err()
	}
	if err != nil {
		conn.Close()
		return nil, "", fmt.Errorf("waiting for a greeting: %w", err)
	}
	return conn, greeting, nil
}

func readGreeting(r io.Reader) (string, error) {
	first, err := readFrame(r, maxGreeting)
	if err != nil && !errors.Is(err, errOversized) {
		return "", err
	}
	greeting, ok := strings.CutPrefix(string(first), magic)
	if !ok {
		return "", errNotAGame
	}
	return greeting, nil
}

// encodeFrame puts a big-endian 16-bit length before the message.
func encodeFrame(message []byte) []byte {
	return append(binary.BigEndian.AppendUint16(nil, uint16(len(message))), message...)
}

func readFrame(r io.Reader, limit int) ([]byte, error) {
	var length uint16
	if err := binary.Read(r, binary.BigEndian, &length); err != nil {
		return nil, err
	}
	if int(length) > limit {
		return nil, errOversized
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(r, message); err != nil {
		return nil, err
	}
	return message, nil
}
