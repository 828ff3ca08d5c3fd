package probe

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/netip"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"altair/data/msg"
)

const withoutTURN msg.ID = "probe.without_turn"

var errDTLS = errors.New("TURN over DTLS")

func testTURN(ctx context.Context, url, user, password string) Finding {
	server, relay, err := tryAllocateRelay(ctx, url, user, password)
	if refusal, isRefusal := errors.AsType[*stun.TurnError](err); isRefusal {
		return findingForTURNError(refusal.ErrorCodeAttr.Code)
	}
	switch {
	case errors.Is(err, errDTLS):
		return warning(Unknown, "probe.turn_dtls", "probe.turn_dtls_advice")
	case err != nil:
		return findingForError(ctx, err, withoutTURN)
	case isPublicAddress(server) && !isPublicAddress(relay):
		return failure(PrivateRelay, msg.New("probe.turn_private"), "probe.turn_private_advice")
	}
	return success(Works, "probe.turn_works")
}

func isPublicAddress(address netip.Addr) bool {
	return address.IsGlobalUnicast() && !address.IsPrivate()
}

func findingForTURNError(code stun.ErrorCode) Finding {
	switch code {
	// Some servers answer a wrong password with Bad Request.
	case stun.CodeUnauthorized, stun.CodeWrongCredentials, stun.CodeBadRequest:
		return failure(WrongPassword, msg.New("probe.turn_wrong_password"), "probe.turn_wrong_password_advice")
	case stun.CodeAllocQuotaReached, stun.CodeInsufficientCapacity:
		return failure(Full, msg.New("probe.turn_full", withoutTURN), "probe.turn_full_advice")
	}
	return failure(Refused, msg.New("probe.turn_refused", int(code), withoutTURN), "probe.turn_refused_advice")
}

// tryAllocateRelay allocates a relay and releases it.
func tryAllocateRelay(ctx context.Context, url, user, password string) (server, relay netip.Addr, err error) {
	uri, err := stun.ParseURI(url)
	if err != nil {
		return server, relay, err
	}
	conn, remote, err := dialTURN(ctx, uri)
	if err != nil {
		return server, relay, err
	}
	s, err := newSTUNSocket(conn, turn.ClientConfig{TURNServerAddr: remote.String(), Username: user, Password: password})
	if err != nil {
		return server, relay, err
	}
	defer s.close()
	allocation, err := s.AllocateWithContext(ctx)
	if err != nil {
		return server, relay, err
	}
	defer allocation.Close()
	return remote.Addr(), toAddrPort(allocation.LocalAddr()).Addr(), nil
}

func dialTURN(ctx context.Context, server *stun.URI) (net.PacketConn, netip.AddrPort, error) {
	dial := new(net.Dialer).DialContext
	switch overUDP := server.Proto == stun.ProtoTypeUDP; {
	case overUDP && server.IsSecure():
		return nil, netip.AddrPort{}, errDTLS
	case overUDP:
		path, err := routeTo(ctx, server)
		if err != nil {
			return nil, path.to, err
		}
		conn, err := net.ListenPacket("udp", netip.AddrPortFrom(path.from, 0).String())
		return conn, path.to, err
	case server.IsSecure():
		dial = new(tls.Dialer).DialContext
	}
	stream, err := dial(ctx, "tcp", hostPort(server))
	if err != nil {
		return nil, netip.AddrPort{}, err
	}
	return turn.NewSTUNConn(stream), toAddrPort(stream.RemoteAddr()), nil
}
