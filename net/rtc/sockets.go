package rtc

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"sync/atomic"

	"github.com/pion/ice/v4"
	"github.com/pion/transport/v5"
	"github.com/pion/transport/v5/stdnet"

	"altair/data/msg"
	"altair/net/internal/impair"
	"altair/net/internal/localnet"
	"altair/net/internal/pionlog"
)

// netStack is a Network's only access to the system's network, so that tests can replace it.
type netStack struct {
	listen    func(network, address string) (net.Listener, error)
	dial      func(ctx context.Context, network, address string) (net.Conn, error)
	newICENet func(context.Context) (transport.Net, error) // one for each link, as interfaces come and go
	lan       bool

	addresses func() string // its result changes when this machine's addresses do
	listenIP  net.IP        // where the UDP port listens; nil for all addresses
}

func systemNetStack() netStack {
	return netStack{
		listen: net.Listen,
		dial:   new(net.Dialer).DialContext,
		newICENet: func(ctx context.Context) (transport.Net, error) {
			system, err := stdnet.NewNet()
			return cancellableNet{system, ctx}, err
		},
		lan: true, addresses: localnet.Addresses,
	}
}

// cancellableNet makes pion's lookups and dials cancellable. Without it, closing a link on a LAN with no internet would wait
// for the DNS lookup of each STUN server.
type cancellableNet struct {
	transport.Net
	ctx context.Context
}

// Interfaces doesn't use a cache. Pion lists them once when the Net is made, but the UDP port outlives address changes.
func (cancellableNet) Interfaces() ([]*transport.Interface, error) {
	system, err := stdnet.NewNet()
	if err != nil {
		return nil, err
	}
	return system.Interfaces()
}

func (n cancellableNet) ResolveUDPAddr(network, address string) (*net.UDPAddr, error) {
	resolved, err := n.resolve(network, address)
	if err != nil {
		return nil, err
	}
	return n.Net.ResolveUDPAddr(network, resolved)
}

func (n cancellableNet) ResolveTCPAddr(network, address string) (*net.TCPAddr, error) {
	resolved, err := n.resolve(network, address)
	if err != nil {
		return nil, err
	}
	return n.Net.ResolveTCPAddr(network, resolved)
}

// DialTCP reaches a TURN server. Pion never names a local address.
func (n cancellableNet) DialTCP(network string, _, remote *net.TCPAddr) (transport.TCPConn, error) {
	conn, err := new(net.Dialer).DialTCP(n.ctx, network, netip.AddrPort{}, remote.AddrPort())
	if err != nil {
		return nil, err
	}
	return conn, nil
}

// resolve replaces a host's name with its first address in the network's family.
func (n cancellableNet) resolve(network, address string) (string, error) {
	host, port, err := net.SplitHostPort(address)
	if _, notLiteral := netip.ParseAddr(host); notLiteral == nil || host == "" {
		return address, err
	}
	family := "ip" + network[len("udp"):] // "udp4" and "tcp4" both become "ip4"
	found, err := net.DefaultResolver.LookupNetIP(n.ctx, family, host)
	if err != nil {
		return "", err
	}
	return net.JoinHostPort(found[0].Unmap().String(), port), nil
}

// maxPortAttempts is high because Windows hands out ports in order, and reserves them in blocks of 100.
const maxPortAttempts = 500

// udpPort has the same number as the signalling port, so that forwarding one port lets in a guest from behind any router.
// Links share it once a guest has joined by HOST:PORT.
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

// listenUDP listens on every address, which includes that of a VPN that comes up later.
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

// sharedMux is nil until a guest has joined by HOST:PORT.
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

// hostCandidateAt makes a candidate for the address that was dialled. The host cannot offer it, since it may not know its
// own public address.
func hostCandidateAt(address netip.AddrPort) (string, error) {
	candidate, err := ice.NewCandidateHost(&ice.CandidateHostConfig{
		Network: "udp", Address: address.Addr().Unmap().WithZone("").String(), Port: int(address.Port()), Component: ice.ComponentRTP,
	})
	if err != nil {
		return "", err
	}
	return candidate.Marshal(), nil
}
