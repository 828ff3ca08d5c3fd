// Package impair adds delay and loss to UDP sockets, to simulate a bad network.
package impair

import (
	"context"
	"math/rand/v2"
	"net"
	"os"
	"slices"
	"time"

	"github.com/pion/transport/v5"
	"github.com/pion/transport/v5/deadline"

	"altair/net/internal/async"
)

// Path is what happens to a packet in each direction.
type Path struct {
	Delay  time.Duration
	Jitter time.Duration // added to or taken from Delay, uniformly
	Loss   float64       // from 0 to 1
}

// Wrap returns a network whose UDP sockets are all impaired. closeAll closes them, and waits for the packets already
// written, since a real network would still deliver a final Goodbye.
func Wrap(inner transport.Net, path Path) (wrapped transport.Net, closeAll func()) {
	if path == (Path{}) {
		return inner, func() {}
	}
	n := &network{Net: inner, path: path, workers: async.NewGroup()}
	return n, n.workers.Close
}

type network struct {
	transport.Net
	path    Path
	workers *async.Group
}

func (n *network) ListenUDP(kind string, address *net.UDPAddr) (transport.UDPConn, error) {
	inner, err := n.Net.ListenUDP(kind, address)
	if err != nil {
		return nil, err
	}
	return n.newSocket(inner), nil
}

// ListenPacket is how pion opens the socket to a TURN server.
func (n *network) ListenPacket(kind, address string) (net.PacketConn, error) {
	local, err := n.ResolveUDPAddr(kind, address)
	if err != nil {
		return nil, err
	}
	return n.ListenUDP(kind, local)
}

type packet struct {
	data []byte
	peer net.Addr
	due  time.Time
}

// enqueue puts a packet on a queue, unless it is lost or the queue is full. Queues keep their order,
// as real paths mostly do.
func (p Path) enqueue(queue chan<- packet, data []byte, peer net.Addr) {
	if rand.Float64() < p.Loss {
		return
	}
	delay := p.Delay - p.Jitter + rand.N(2*p.Jitter+1)
	async.SendOrDrop(queue, packet{slices.Clone(data), peer, time.Now().Add(delay)})
}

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
	ctx          context.Context // ends when the socket is closed
	close        context.CancelFunc
}

func (n *network) newSocket(inner transport.UDPConn) *socket {
	ctx, cancel := context.WithCancel(n.workers.Ctx)
	s := &socket{
		UDPConn: inner, path: n.path,
		outgoing: make(chan packet, queueLength), incoming: make(chan packet, queueLength), arrived: make(chan packet),
		readDeadline: deadline.New(), ctx: ctx, close: cancel,
	}
	n.workers.Go(s.sendWhenDue)
	n.workers.Go(s.readLoop)
	n.workers.Go(s.deliverWhenDue)
	return s
}

func (s *socket) WriteTo(data []byte, to net.Addr) (int, error) {
	if s.ctx.Err() != nil {
		return 0, net.ErrClosed
	}
	s.path.enqueue(s.outgoing, data, to)
	return len(data), nil
}

func (s *socket) ReadFrom(buffer []byte) (int, net.Addr, error) {
	select {
	case p := <-s.arrived:
		return copy(buffer, p.data), p.peer, nil
	case <-s.readDeadline.Done():
		return 0, nil, os.ErrDeadlineExceeded
	case <-s.ctx.Done():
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
		case <-s.ctx.Done():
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
		if !async.Sleep(s.ctx, time.Until(p.due)) {
			return
		}
		select {
		case s.arrived <- p:
		case <-s.ctx.Done():
			return
		}
	}
}
