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

const noRelayConsequence = "With no relay, strict routers cannot reach each other."

var errDTLS = errors.New("TURN over DTLS")

func testTURN(ctx context.Context, url, user, password string) Finding {
	server, relay, err := tryAllocateRelay(ctx, url, user, password)
	if refusal, isRefusal := errors.AsType[*stun.TurnError](err); isRefusal {
		return findingForTURNError(refusal.ErrorCodeAttr.Code)
	}
	switch {
	case errors.Is(err, errDTLS):
		return warning(Unknown, "A turns: server cannot be tested over UDP.", "Leave out ?transport=udp.")
	case err != nil:
		return findingForError(ctx, err, noRelayConsequence)
	case isPublicAddress(server) && !isPublicAddress(relay):
		return failure(PrivateRelay, "It relays from a private address, which no friend can reach.", "Its owner must set external-ip in turnserver.conf.")
	}
	return success(Works, "It took your password and set a relay aside, so strict routers can connect.")
}

func isPublicAddress(address netip.Addr) bool {
	return address.IsGlobalUnicast() && !address.IsPrivate()
}

func findingForTURNError(code stun.ErrorCode) Finding {
	switch code {
	// Some servers call a bad signature a bad request.
	case stun.CodeUnauthorized, stun.CodeWrongCredentials, stun.CodeBadRequest:
		return failure(WrongPassword, "It refused the user name or password.", "Enter them again, exactly as its owner gave them.")
	case stun.CodeAllocQuotaReached, stun.CodeInsufficientCapacity:
		return failure(Full, "It has no relay to spare. "+noRelayConsequence, "Try again in ten minutes, or ask its owner to raise its quota.")
	}
	return failure(Refused, fmt.Sprintf("It refused to relay, with error %d. %s", code, noRelayConsequence), "Ask its owner to look in its log.")
}

// tryAllocateRelay asks for a relay, and gives it back.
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
