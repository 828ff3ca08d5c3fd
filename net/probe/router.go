package probe

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/pion/stun/v4"

	"altair/net/rtc"
)

const (
	// secondOpinion is how long the first answer waits for another.
	secondOpinion = time.Second
	getARelay     = "If a join fails, add a TURN relay in the settings or with --turn, or let a friend forward a port."
)

// sighting is where one server saw a socket's packets come from.
type sighting struct {
	route
	seen netip.AddrPort
}

// mirrorsOf is every server that tells a UDP socket its address, which TURN servers do too. One
// that is alone is also asked at the next port, where coturn has its second.
func mirrorsOf(services rtc.Services) (mirrors []*stun.URI) {
	urls := slices.Clone(services.STUN)
	for _, url := range services.TURN {
		server, _, _ := rtc.SplitTURN(url)
		urls = append(urls, server)
	}
	for _, url := range urls {
		server, err := stun.ParseURI(url)
		if err == nil && server.Proto == stun.ProtoTypeUDP && !server.IsSecure() &&
			!slices.ContainsFunc(mirrors, func(other *stun.URI) bool { return addressOf(other) == addressOf(server) }) {
			mirrors = append(mirrors, server)
		}
	}
	if len(mirrors) == 1 {
		mirrors = append(mirrors, &stun.URI{Host: mirrors[0].Host, Port: mirrors[0].Port + 1})
	}
	return mirrors
}

// testRouter writes to all the mirrors from one socket. A strict router gives each another port, so
// the address that STUN tells is of no use to a friend.
func testRouter(ctx context.Context, mirrors []*stun.URI) Finding {
	s, err := openMirrorSocket()
	if err != nil {
		return judgeRouter(nil, 0)
	}
	defer s.close()
	ctx, enough := context.WithCancel(ctx)
	defer enough()
	answers := make(chan sighting, len(mirrors))
	var asking sync.WaitGroup
	for _, mirror := range mirrors {
		asking.Go(func() {
			if way, err := routeTo(ctx, mirror); err == nil {
				if seen, err := s.seenBy(ctx, way.to); err == nil {
					answers <- sighting{way, seen}
					time.AfterFunc(secondOpinion, enough)
				}
			}
		})
	}
	asking.Wait()
	var sightings []sighting
	for range len(answers) {
		sightings = append(sightings, <-answers)
	}
	return judgeRouter(sightings, plain(s.conn.LocalAddr()).Port())
}

func judgeRouter(sightings []sighting, ownPort uint16) Finding {
	if len(sightings) == 0 {
		return warning(Unknown, "No server answered over UDP, so the router could not be tested.", "Mend the STUN servers first.")
	}
	// A server on this side of the router says nothing about it.
	sightings = slices.DeleteFunc(sightings, func(s sighting) bool { return s.seen == netip.AddrPortFrom(s.from, ownPort) })
	if len(sightings) == 0 {
		return good(NoNAT, "Nothing changes this machine's address on the way to those servers.")
	}
	first, confirmed := sightings[0], false
	for _, other := range sightings[1:] {
		if other.to == first.to || other.seen.Addr().Is4() != first.seen.Addr().Is4() {
			continue
		}
		confirmed = true
		if other.seen != first.seen {
			return warning(Strict, "Your router is strict (symmetric NAT): many other homes cannot reach you directly.", getARelay)
		}
	}
	switch {
	case confirmed:
		return good(Ordinary, "Your router is the ordinary kind, so most homes can reach you directly.")
	case first.seen.Port() == ownPort:
		return good(Ordinary, "Your router looks ordinary. Only one server answered, and it takes two to be sure.")
	}
	return warning(Unknown, "Your router changes ports, and may be strict. Only one server answered, and it takes two to be sure.", getARelay)
}
