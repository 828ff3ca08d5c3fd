// Package transport carries the directory's messages, over brokers and over the LAN.
package transport

import (
	"context"
	"net"
	"sync"

	"altair/net/internal/dnssd"
	"altair/net/internal/tcpsignal"
)

// maxMessage leaves later versions room to say more.
const maxMessage = 1 << 10

// Way is an open means of sending.
type Way interface {
	// Send never blocks, and may lose the message.
	Send(topic string, message []byte)
	// Close returns once the sockets are shut.
	Close()
}

// Machine is all that a Way touches outside the process, so that tests can replace it.
type Machine struct {
	Dial   tcpsignal.DialFunc
	Listen func() (net.Listener, error)
	Beacon func(port int, found func(address string)) Beacon
}

// Beacon is as in package lan.
type Beacon interface {
	Sweep(ctx context.Context, shown bool)
	Rest()
}

// Real is this machine.
func Real() Machine {
	return Machine{
		Dial:   new(net.Dialer).DialContext,
		Listen: func() (net.Listener, error) { return net.Listen("tcp4", ":0") },
		Beacon: func(port int, found func(string)) Beacon { return dnssd.New("altair/lobbies", port, found) },
	}
}

// crew is the goroutines of one Way.
type crew struct {
	stop    context.CancelFunc
	workers sync.WaitGroup
}

func (c *crew) begin() (ctx context.Context) {
	ctx, c.stop = context.WithCancel(context.Background())
	return ctx
}

func (c *crew) Close() {
	c.stop()
	c.workers.Wait()
}
