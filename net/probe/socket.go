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

func hostPort(server *stun.URI) string {
	return net.JoinHostPort(server.Host, strconv.Itoa(server.Port))
}

// routeTo sends nothing to the server. It prefers IPv4, where routers get in the way.
func routeTo(ctx context.Context, server *stun.URI) (route, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "udp4", hostPort(server))
	if err != nil {
		if conn, err = new(net.Dialer).DialContext(ctx, "udp", hostPort(server)); err != nil {
			return route{}, err
		}
	}
	defer conn.Close()
	return route{toAddrPort(conn.LocalAddr()).Addr(), toAddrPort(conn.RemoteAddr())}, nil
}

func toAddrPort(address net.Addr) netip.AddrPort {
	parsed, _ := netip.ParseAddrPort(address.String()) // a socket's address always parses
	return parsed
}

// stunSocket speaks STUN and TURN from one local port.
type stunSocket struct {
	*turn.Client
	conn net.PacketConn
}

// newSTUNSocket takes over the connection.
func newSTUNSocket(conn net.PacketConn, config turn.ClientConfig) (*stunSocket, error) {
	config.Conn, config.LoggerFactory = conn, pionlog.Factory{}
	client, err := turn.NewClient(&config)
	if err == nil {
		err = client.Listen()
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return &stunSocket{client, conn}, nil
}

// listenSTUN can reach servers of either address family.
func listenSTUN() (*stunSocket, error) {
	conn, err := net.ListenPacket("udp", ":0")
	if err != nil {
		return nil, err
	}
	return newSTUNSocket(conn, turn.ClientConfig{})
}

func (s *stunSocket) close() {
	s.Close()
	s.conn.Close()
}

// queryMappedAddress asks a server where this socket's packets come from.
func (s *stunSocket) queryMappedAddress(ctx context.Context, server netip.AddrPort) (netip.AddrPort, error) {
	request := stun.MustBuild(stun.TransactionID, stun.BindingRequest)
	answer, err := s.PerformTransactionWithContext(request, net.UDPAddrFromAddrPort(server), false, ctx)
	if err != nil {
		return netip.AddrPort{}, err
	}
	var mapped stun.XORMappedAddress
	if err := mapped.GetFrom(answer.Msg); err != nil {
		return netip.AddrPort{}, err
	}
	return toAddrPort(&net.UDPAddr{IP: mapped.IP, Port: mapped.Port}), nil
}
