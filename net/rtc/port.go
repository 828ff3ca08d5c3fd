package rtc

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"sync/atomic"

	"github.com/pion/ice/v4"

	"altair/data/msg"
	"altair/net/internal/impair"
	"altair/net/internal/pionlog"
)

// maxPortAttempts is high because Windows hands out ports in order, and reserves them in blocks of 100.
const maxPortAttempts = 500

// udpPort has the signalling port's number, so that forwarding one number lets in a guest from behind
// any router. Links share it once the first guest has come by HOST:PORT.
type udpPort struct {
	mux          ice.UDPMux
	closeSockets func()
	inUse        atomic.Bool
}

// listenTCPAndUDP opens the configured port for both TCP and UDP, or picks one that is free for both.
func listenTCPAndUDP(c Config, stack netStack) (listener net.Listener, port *udpPort, err error) {
	for range maxPortAttempts {
		if listener, err = stack.listen("tcp", fmt.Sprintf(":%d", c.Port)); err != nil {
			return nil, nil, msg.New("net.port_in_use", "TCP", strconv.Itoa(c.Port), err)
		}
		number := listener.Addr().(*net.TCPAddr).Port
		if port, err = listenUDP(c, stack, number); err == nil {
			return listener, port, nil
		}
		listener.Close()
		err = msg.New("net.port_in_use", "UDP", strconv.Itoa(number), err)
		if c.Port != 0 {
			break
		}
	}
	return nil, nil, err
}

// listenUDP takes every address, and so also that of a VPN which comes up later.
func listenUDP(c Config, stack netStack, number int) (*udpPort, error) {
	sockets, err := stack.newICENet(context.Background())
	if err != nil {
		return nil, err
	}
	sockets, closeSockets := impair.Wrap(sockets, c.Impairment.oneWayPath())
	socket, err := sockets.ListenUDP("udp", &net.UDPAddr{IP: stack.listenIP, Port: number})
	if err != nil {
		closeSockets()
		return nil, err
	}
	mux := ice.NewUDPMuxDefault(ice.UDPMuxParams{UDPConn: socket, Net: sockets, Logger: pionlog.Factory{}.NewLogger("port")})
	return &udpPort{mux: mux, closeSockets: closeSockets}, nil
}

// enableSharedPort makes all later links share the UDP port.
func (n *Network) enableSharedPort() { n.port.inUse.Store(true) }

// sharedMux is nil until enableSharedPort.
func (p *udpPort) sharedMux() ice.UDPMux {
	if !p.inUse.Load() {
		return nil
	}
	return p.mux
}

func (p *udpPort) close() {
	p.mux.Close()
	p.closeSockets()
}

// hostCandidateAt is a route that the peer cannot name: it may not know its own address on the outside.
func hostCandidateAt(address netip.AddrPort) (string, error) {
	candidate, err := ice.NewCandidateHost(&ice.CandidateHostConfig{
		Network: "udp", Address: address.Addr().Unmap().WithZone("").String(), Port: int(address.Port()), Component: ice.ComponentRTP,
	})
	if err != nil {
		return "", err
	}
	return candidate.Marshal(), nil
}
