// Package impair worsens UDP sockets with delay and loss, to show a bad network on a good one.
package impair

import (
	"context"
	"math/rand/v2"
	"net"
	"sync"
	"time"

	"github.com/pion/transport/v5"
)

// Path is what happens to a packet in each direction.
type Path struct {
	Delay  time.Duration
	Jitter time.Duration // added to or taken from Delay, evenly
	Loss   float64       // from 0 to 1
}

// Wrap returns a network whose UDP sockets all lie behind the path. Shut closes them, and waits for
// the packets already written: a real path would deliver a goodbye too.
func Wrap(inner transport.Net, path Path) (wrapped transport.Net, closeAll func()) {
	if path == (Path{}) {
		return inner, func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	n := &network{Net: inner, path: path, ctx: ctx}
	return n, func() {
		cancel()
		n.workers.Wait()
	}
}

type network struct {
	transport.Net
	path    Path
	ctx     context.Context
	workers sync.WaitGroup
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
	select {
	case queue <- packet{append([]byte(nil), data...), peer, time.Now().Add(delay)}:
	default:
	}
}
