package probe

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"
)

const withoutRelay = "With no relay, strict routers cannot reach each other."

var errDTLS = errors.New("TURN over DTLS")

func testTURN(ctx context.Context, url, user, password string) Finding {
	server, relay, err := allocate(ctx, url, user, password)
	if refusal, isRefusal := errors.AsType[*stun.TurnError](err); isRefusal {
		return turnRefusal(refusal.ErrorCodeAttr.Code)
	}
	switch {
	case errors.Is(err, errDTLS):
		return warning(Unknown, "A turns: server cannot be tested over UDP.", "Leave out ?transport=udp.")
	case err != nil:
		return unreached(ctx, err, withoutRelay)
	case isPublic(server) && !isPublic(relay):
		return failure(PrivateRelay, "It relays from a private address, which no friend can reach.", "Its owner must set external-ip in turnserver.conf.")
	}
	return good(Works, "It took your password and set a relay aside, so strict routers can connect.")
}

func isPublic(address netip.Addr) bool { return address.IsGlobalUnicast() && !address.IsPrivate() }

func turnRefusal(code stun.ErrorCode) Finding {
	switch code {
	// Some servers call a bad signature a bad request.
	case stun.CodeUnauthorized, stun.CodeWrongCredentials, stun.CodeBadRequest:
		return failure(WrongPassword, "It refused the user name or password.", "Enter them again, exactly as its owner gave them.")
	case stun.CodeAllocQuotaReached, stun.CodeInsufficientCapacity:
		return failure(Full, "It has no relay to spare. "+withoutRelay, "Try again in ten minutes, or ask its owner to raise its quota.")
	}
	return failure(Refused, fmt.Sprintf("It refused to relay, with error %d. %s", code, withoutRelay), "Ask its owner to look in its log.")
}

// allocate asks for a relay, and gives it back.
func allocate(ctx context.Context, url, user, password string) (server, relay netip.Addr, err error) {
	uri, err := stun.ParseURI(url)
	if err != nil {
		return server, relay, err
	}
	conn, remote, err := dialTURN(ctx, uri)
	if err != nil {
		return server, relay, err
	}
	s, err := openSocket(conn, turn.ClientConfig{TURNServerAddr: remote.String(), Username: user, Password: password})
	if err != nil {
		return server, relay, err
	}
	defer s.close()
	allocation, err := s.AllocateWithContext(ctx)
	if err != nil {
		return server, relay, err
	}
	defer allocation.Close()
	return remote.Addr(), plain(allocation.LocalAddr()).Addr(), nil
}

func dialTURN(ctx context.Context, server *stun.URI) (net.PacketConn, netip.AddrPort, error) {
	dial := new(net.Dialer).DialContext
	switch overUDP := server.Proto == stun.ProtoTypeUDP; {
	case overUDP && server.IsSecure():
		return nil, netip.AddrPort{}, errDTLS
	case overUDP:
		way, err := routeTo(ctx, server)
		if err != nil {
			return nil, way.to, err
		}
		conn, err := net.ListenPacket("udp", netip.AddrPortFrom(way.from, 0).String())
		return conn, way.to, err
	case server.IsSecure():
		dial = new(tls.Dialer).DialContext
	}
	stream, err := dial(ctx, "tcp", addressOf(server))
	if err != nil {
		return nil, netip.AddrPort{}, err
	}
	return turn.NewSTUNConn(stream), plain(stream.RemoteAddr()), nil
}
