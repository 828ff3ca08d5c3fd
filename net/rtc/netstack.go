package rtc

import (
	"context"
	"net"
	"net/netip"

	"github.com/pion/transport/v5"
	"github.com/pion/transport/v5/stdnet"

	"altair/net/internal/localnet"
)

// netStack is all that a Network touches outside the process, so that tests can replace it.
type netStack struct {
	listen    func(network, address string) (net.Listener, error)
	dial      func(ctx context.Context, network, address string) (net.Conn, error)
	newICENet func(context.Context) (transport.Net, error) // one for each link, as interfaces come and go
	lan       bool

	addresses func() string // changes when this machine's do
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

// cancellableNet ends the waits that pion cannot. Without it, closing a link on a LAN with no internet
// would sit out the look-up of each STUN server's name.
type cancellableNet struct {
	transport.Net
	ctx context.Context
}

// Interfaces lists them afresh. Pion's own list is from when the Net was made, and the UDP port
// outlives changes of address.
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
