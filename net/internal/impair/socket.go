package impair

import (
	"context"
	"net"
	"os"
	"time"

	"github.com/pion/transport/v5"
	"github.com/pion/transport/v5/deadline"
)

const (
	queueLength = 1024
	maxDatagram = 8 << 10
)

// socket impairs ReadFrom and WriteTo, the calls that pion makes on an unconnected socket.
type socket struct {
	transport.UDPConn
	path Path

	outgoing, incoming, arrived chan packet

	readDeadline *deadline.Deadline
	closed       <-chan struct{}
	close        context.CancelFunc
}

func (n *network) newSocket(inner transport.UDPConn) *socket {
	ctx, cancel := context.WithCancel(n.ctx)
	s := &socket{
		UDPConn: inner, path: n.path,
		outgoing: make(chan packet, queueLength), incoming: make(chan packet, queueLength), arrived: make(chan packet),
		readDeadline: deadline.New(), closed: ctx.Done(), close: cancel,
	}
	n.workers.Go(s.sendWhenDue)
	n.workers.Go(s.readLoop)
	n.workers.Go(s.deliverWhenDue)
	return s
}

func (s *socket) WriteTo(data []byte, to net.Addr) (int, error) {
	select {
	case <-s.closed:
		return 0, net.ErrClosed
	default:
		s.path.enqueue(s.outgoing, data, to)
		return len(data), nil
	}
}

func (s *socket) ReadFrom(buffer []byte) (int, net.Addr, error) {
	select {
	case p := <-s.arrived:
		return copy(buffer, p.data), p.peer, nil
	case <-s.readDeadline.Done():
		return 0, nil, os.ErrDeadlineExceeded
	case <-s.closed:
		return 0, nil, net.ErrClosed
	}
}

func (s *socket) SetReadDeadline(t time.Time) error {
	s.readDeadline.Set(t)
	return nil
}

func (s *socket) SetDeadline(t time.Time) error { return s.SetReadDeadline(t) }

// SetWriteDeadline does nothing, because writing never waits.
func (s *socket) SetWriteDeadline(time.Time) error { return nil }

func (s *socket) Close() error {
	s.close()
	return nil
}

func (s *socket) sendWhenDue() {
	defer s.UDPConn.Close()
	for {
		select {
		case p := <-s.outgoing:
			time.Sleep(time.Until(p.due))
			_, _ = s.UDPConn.WriteTo(p.data, p.peer) // a failure is one more lost packet
		case <-s.closed:
			if len(s.outgoing) == 0 {
				return
			}
		}
	}
}

func (s *socket) readLoop() {
	defer close(s.incoming)
	buffer := make([]byte, maxDatagram)
	for {
		n, from, err := s.UDPConn.ReadFrom(buffer)
		if err != nil {
			return
		}
		s.path.enqueue(s.incoming, buffer[:n], from)
	}
}

func (s *socket) deliverWhenDue() {
	for p := range s.incoming {
		select {
		case <-time.After(time.Until(p.due)):
		case <-s.closed:
			return
		}
		select {
		case s.arrived <- p:
		case <-s.closed:
			return
		}
	}
}
