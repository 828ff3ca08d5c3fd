// Package transport carries the directory's messages, over brokers and over the LAN.
package transport

import (
	"context"
	"net"
	"sync"

	"altair/net/internal/dnssd"
	"altair/net/internal/tcpsignal"
)

// maxMessageSize leaves later versions room to say more.
const maxMessageSize = 1 << 10

// Carrier is an open means of sending.
type Carrier interface {
	// Send never blocks, and may lose the message.
	Send(topic string, message []byte)
	// Close returns once the sockets are shut.
	Close()
}

// NetStack is all that a Way touches outside the process, so that tests can replace it.
type NetStack struct {
	Dial      tcpsignal.DialFunc
	Listen    func() (net.Listener, error)
	NewBeacon func(port int, found func(address string)) Beacon
}

// Beacon is as in package lan.
type Beacon interface {
	Refresh(ctx context.Context, advertise bool)
	Pause()
}

// SystemNetStack is this machine.
func SystemNetStack() NetStack {
	return NetStack{
		Dial:      new(net.Dialer).DialContext,
		Listen:    func() (net.Listener, error) { return net.Listen("tcp4", ":0") },
		NewBeacon: func(port int, found func(string)) Beacon { return dnssd.New("altair/lobbies", port, found) },
	}
}

// workerGroup is the goroutines of one Way.
type workerGroup struct {
	stop    context.CancelFunc
	workers sync.WaitGroup
}

func (g *workerGroup) newContext() (ctx context.Context) {
	ctx, g.stop = context.WithCancel(context.Background())
	return ctx
}

func (g *workerGroup) Close() {
	g.stop()
	g.workers.Wait()
}
