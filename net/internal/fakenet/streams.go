// Package fakenet gives tests TCP and an MQTT broker in memory, where testing/synctest can run them
// on its own clock and catch any goroutine left behind.
package fakenet

import (
	"context"
	"errors"
	"net"
	"sync"
)

// Streams is a network of named listeners. The zero value is ready.
type Streams struct {
	listeners sync.Map // by address
}

// Listen opens the address, in the place of any earlier listener.
func (s *Streams) Listen(address string) net.Listener {
	l := &listener{incoming: make(chan net.Conn)}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	s.listeners.Store(address, l)
	return l
}

// Dial is refused by a closed listener, and never answered where there has been none.
func (s *Streams) Dial(ctx context.Context, _, address string) (net.Conn, error) {
	found, ok := s.listeners.Load(address)
	if !ok {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	l := found.(*listener)
	near, far := net.Pipe()
	select {
	case l.incoming <- far:
		return near, nil
	case <-l.ctx.Done():
		return nil, errors.New("connection refused")
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

type listener struct {
	incoming chan net.Conn
	ctx      context.Context
	cancel   context.CancelFunc
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.incoming:
		return conn, nil
	case <-l.ctx.Done():
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error {
	l.cancel()
	return nil
}

func (*listener) Addr() net.Addr { return &net.TCPAddr{} }
