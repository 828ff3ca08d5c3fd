package probe

import (
	"context"
	"net"
	"net/netip"
	"strconv"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"altair/net/internal/pionlog"
)

// route is a server's address, and the one that this machine would write to it from.
type route struct {
	from netip.Addr
	to   netip.AddrPort
}

func addressOf(server *stun.URI) string {
	return net.JoinHostPort(server.Host, strconv.Itoa(server.Port))
}

// routeTo sends nothing to the server. It prefers IPv4, where routers get in the way.
func routeTo(ctx context.Context, server *stun.URI) (route, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "udp4", addressOf(server))
	if err != nil {
		if conn, err = new(net.Dialer).DialContext(ctx, "udp", addressOf(server)); err != nil {
			return route{}, err
		}
	}
	defer conn.Close()
	return route{plain(conn.LocalAddr()).Addr(), plain(conn.RemoteAddr())}, nil
}

func plain(address net.Addr) netip.AddrPort {
	parsed, _ := netip.ParseAddrPort(address.String()) // a socket's address always parses
	return parsed
}

// socket speaks STUN and TURN from one local port.
type socket struct {
	*turn.Client
	conn net.PacketConn
}

// openSocket takes over the connection.
func openSocket(conn net.PacketConn, config turn.ClientConfig) (*socket, error) {
	config.Conn, config.LoggerFactory = conn, pionlog.Factory{}
	client, err := turn.NewClient(&config)
	if err == nil {
		err = client.Listen()
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return &socket{client, conn}, nil
}

// openMirrorSocket can reach servers of either address family.
func openMirrorSocket() (*socket, error) {
	conn, err := net.ListenPacket("udp", ":0")
	if err != nil {
		return nil, err
	}
	return openSocket(conn, turn.ClientConfig{})
}

func (s *socket) close() {
	s.Close()
	s.conn.Close()
}

// seenBy asks a server where this socket's packets come from.
func (s *socket) seenBy(ctx context.Context, server netip.AddrPort) (netip.AddrPort, error) {
	request := stun.MustBuild(stun.TransactionID, stun.BindingRequest)
	answer, err := s.PerformTransactionWithContext(request, net.UDPAddrFromAddrPort(server), false, ctx)
	if err != nil {
		return netip.AddrPort{}, err
	}
	var seen stun.XORMappedAddress
	if err := seen.GetFrom(answer.Msg); err != nil {
		return netip.AddrPort{}, err
	}
	return plain(&net.UDPAddr{IP: seen.IP, Port: seen.Port}), nil
}
