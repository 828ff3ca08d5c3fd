package rtc

import (
	"errors"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pion/stun/v4"
	"github.com/pion/transport/v5"

	"altair/net/link"
	"altair/net/serverlist"
)

// Shared servers come from a peer, and each costs an allocation for every link.
const (
	maxSharedTURN      = 3 // UDP, TCP and TLS
	maxSharedURLLength = 300
)

var errLocalTURNAddress = errors.New("a host's TURN server may not be on this machine or a link-local address")

// turnShare is the TURN servers that a host has shared, with their credentials. Guests need their own allocations, to reach
// the host when UDP is blocked and to reach each other once it has gone.
type turnShare struct {
	mu        sync.Mutex
	offered   []string
	offeredBy link.Key
	adopted   []string
}

// sharedTURN includes adopted servers, so that they stay shared after the first host has gone.
func (n *Network) sharedTURN() []byte {
	return []byte(strings.Join(shareableTURNURLs(slices.Concat(n.config.Services.TURN, n.turnShare.adoptedServers())), "\n"))
}

func (s *turnShare) recordOffer(from link.Key, servers []byte) {
	if urls := shareableTURNURLs(strings.Split(string(servers), "\n")); len(urls) > 0 {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.offeredBy, s.offered = from, urls
	}
}

// adoptSharedTURN adopts a peer's servers only when that peer is dialled. Anyone who has the code can offer servers, and a
// TURN server sees its users' addresses.
func (n *Network) adoptSharedTURN(peer link.Key) {
	n.turnShare.mu.Lock()
	defer n.turnShare.mu.Unlock()
	if peer == n.turnShare.offeredBy && len(n.config.Services.TURN) == 0 {
		n.turnShare.adopted = n.turnShare.offered
	}
}

func (s *turnShare) adoptedServers() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.adopted
}

func shareableTURNURLs(urls []string) (good []string) {
	for _, url := range urls {
		if len(good) < maxSharedTURN && len(url) <= maxSharedURLLength && (serverlist.Services{TURN: []string{url}}).Validate() == nil {
			good = append(good, url)
		}
	}
	return good
}

// turnFilterNet blocks shared servers at loopback, link-local and multicast addresses. It checks the resolved address, since
// a name can point anywhere.
type turnFilterNet struct {
	transport.Net
	sharedTURN []string // as HOST:PORT
}

func newTURNFilterNet(sockets transport.Net, sharedTURN []string) turnFilterNet {
	n := turnFilterNet{Net: sockets}
	for _, url := range sharedTURN {
		server, _, _ := serverlist.SplitTURN(url)
		if uri, err := stun.ParseURI(server); err == nil {
			n.sharedTURN = append(n.sharedTURN, net.JoinHostPort(uri.Host, strconv.Itoa(uri.Port)))
		}
	}
	return n
}

func (n turnFilterNet) ResolveUDPAddr(network, address string) (*net.UDPAddr, error) {
	resolved, err := n.Net.ResolveUDPAddr(network, address)
	if err == nil && n.isBlocked(address, resolved.IP) {
		return nil, errLocalTURNAddress
	}
	return resolved, err
}

func (n turnFilterNet) ResolveTCPAddr(network, address string) (*net.TCPAddr, error) {
	resolved, err := n.Net.ResolveTCPAddr(network, address)
	if err == nil && n.isBlocked(address, resolved.IP) {
		return nil, errLocalTURNAddress
	}
	return resolved, err
}

func (n turnFilterNet) isBlocked(address string, resolved net.IP) bool {
	return slices.Contains(n.sharedTURN, address) && !resolved.IsGlobalUnicast()
}
