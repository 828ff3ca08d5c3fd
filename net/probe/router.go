package probe

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/pion/stun/v4"

	"altair/net/serverlist"
)

// secondReplyWait is how long the first answer waits for another.
const secondReplyWait = time.Second

// stunResult is where one server saw a socket's packets come from.
type stunResult struct {
	route
	mapped netip.AddrPort
}

// udpSTUNServers is every server that tells a UDP socket its address, which TURN servers do too. One
// that is alone is also asked at the next port, where coturn has its second.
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

// testRouter writes to all the mirrors from one socket. A strict router gives each another port, so
// the address that STUN tells is of no use to a friend.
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
			if path, err := routeTo(ctx, server); err == nil {
				if mapped, err := s.queryMappedAddress(ctx, path.to); err == nil {
					answers <- stunResult{path, mapped}
					time.AfterFunc(secondReplyWait, cancel)
				}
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
	// A server on this side of the router says nothing about it.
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
