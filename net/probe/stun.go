package probe

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"altair/data/msg"
	"altair/net/internal/pionlog"
	"altair/net/serverlist"
)

// route is a server's address, and the local address from which it is reached.
type route struct {
	from netip.Addr
	to   netip.AddrPort
}

func hostPort(server *stun.URI) string {
	return net.JoinHostPort(server.Host, strconv.Itoa(server.Port))
}

// routeTo looks up a route without sending anything. It prefers IPv4, where NAT is the problem.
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

// newSTUNSocket takes ownership of the connection.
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

// listenSTUN opens a socket that can reach both IPv4 and IPv6 servers.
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

// query asks a STUN server for this socket's public address.
func (s *stunSocket) query(ctx context.Context, server *stun.URI) (stunResult, error) {
	path, err := routeTo(ctx, server)
	if err != nil {
		return stunResult{}, err
	}
	request := stun.MustBuild(stun.TransactionID, stun.BindingRequest)
	answer, err := s.PerformTransactionWithContext(request, net.UDPAddrFromAddrPort(path.to), false, ctx)
	if err != nil {
		return stunResult{}, err
	}
	var mapped stun.XORMappedAddress
	err = mapped.GetFrom(answer.Msg)
	return stunResult{path, toAddrPort(&net.UDPAddr{IP: mapped.IP, Port: mapped.Port})}, err
}

func testSTUN(ctx context.Context, url string) Finding {
	if err := querySTUN(ctx, url); err != nil {
		found := findingForError(ctx, err, "probe.without_stun")
		if found.Cause == NoAnswer {
			found.Advice = msg.New("probe.stun_no_answer_advice")
		}
		return found
	}
	return success(Works, "probe.stun_works")
}

func querySTUN(ctx context.Context, url string) error {
	server, err := stun.ParseURI(url)
	if err != nil {
		return err
	}
	s, err := listenSTUN()
	if err != nil {
		return err
	}
	defer s.close()
	_, err = s.query(ctx, server)
	return err
}

// secondReplyWait is how long to wait for a second reply after the first.
const secondReplyWait = time.Second

// stunResult is the socket's address as one server saw it.
type stunResult struct {
	route
	mapped netip.AddrPort
}

// udpSTUNServers lists the servers that answer STUN over UDP, TURN servers included. If there is only one, its next port is
// added, where coturn also listens.
func udpSTUNServers(services serverlist.Services) (servers []*stun.URI) {
	urls := slices.Clone(services.STUN)
	for _, url := range services.TURN {
		server, _, _ := serverlist.SplitTURN(url)
		urls = append(urls, server)
	}
	for _, url := range urls {
		server, err := stun.ParseURI(url)
		if err == nil && server.Proto == stun.ProtoTypeUDP && !server.IsSecure() &&
			!slices.ContainsFunc(servers, func(other *stun.URI) bool { return hostPort(other) == hostPort(server) }) {
			servers = append(servers, server)
		}
	}
	if len(servers) == 1 {
		servers = append(servers, &stun.URI{Host: servers[0].Host, Port: servers[0].Port + 1})
	}
	return servers
}

// testRouter queries all the servers from one socket. A strict router maps each to a different port, so the address that
// STUN reports is useless to a peer.
func testRouter(ctx context.Context, servers []*stun.URI) Finding {
	s, err := listenSTUN()
	if err != nil {
		return classifyNAT(nil, 0)
	}
	defer s.close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	answers := make(chan stunResult, len(servers))
	var asking sync.WaitGroup
	for _, server := range servers {
		asking.Go(func() {
			if result, err := s.query(ctx, server); err == nil {
				answers <- result
				time.AfterFunc(secondReplyWait, cancel)
			}
		})
	}
	asking.Wait()
	var results []stunResult
	for range len(answers) {
		results = append(results, <-answers)
	}
	return classifyNAT(results, toAddrPort(s.conn.LocalAddr()).Port())
}

func classifyNAT(results []stunResult, ownPort uint16) Finding {
	if len(results) == 0 {
		return warning(Unknown, "probe.router_untested", "probe.router_untested_advice")
	}
	// A server inside the local network says nothing about the router.
	results = slices.DeleteFunc(results, func(s stunResult) bool { return s.mapped == netip.AddrPortFrom(s.from, ownPort) })
	if len(results) == 0 {
		return success(NoNAT, "probe.router_no_nat")
	}
	first, confirmed := results[0], false
	for _, other := range results[1:] {
		if other.to == first.to || other.mapped.Addr().Is4() != first.mapped.Addr().Is4() {
			continue
		}
		confirmed = true
		if other.mapped != first.mapped {
			return warning(StrictNAT, "probe.router_strict", "probe.router_strict_advice")
		}
	}
	switch {
	case confirmed:
		return success(OrdinaryNAT, "probe.router_ordinary")
	case first.mapped.Port() == ownPort:
		return success(OrdinaryNAT, "probe.router_maybe_ordinary")
	}
	return warning(Unknown, "probe.router_maybe_strict", "probe.router_strict_advice")
}
