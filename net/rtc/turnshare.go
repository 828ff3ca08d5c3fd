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

// A loan is a peer's word, and each server in it costs an allocation for every link.
const (
	maxSharedTURN      = 3 // UDP, TCP and TLS
	maxSharedURLLength = 300
)

var errLocalTURNAddress = errors.New("a host's TURN server may not be on this machine or a link-local address")

// turnShare is the TURN servers that a host has lent, credentials included. Guests need their own
// allocations: to reach a host from where UDP is blocked, and each other once it has gone.
type turnShare struct {
	mu        sync.Mutex
	offered   []string
	offeredBy link.Key
	adopted   []string
}

// sharedTURN passes on what it has borrowed too, so that a loan outlasts the first host.
func (n *Network) sharedTURN() []byte {
	return []byte(strings.Join(filterShareable(slices.Concat(n.config.Services.TURN, n.turnShare.adoptedServers())), "\n"))
}

func (s *turnShare) recordOffer(from link.Key, servers []byte) {
	if urls := filterShareable(strings.Split(string(servers), "\n")); len(urls) > 0 {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.offeredBy, s.offered = from, urls
	}
}

// adoptSharedTURN takes up an offer only when its lender is dialled. Anyone who has the code can make one,
// and a TURN server sees the addresses of those who use it.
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

func filterShareable(urls []string) (good []string) {
	for _, url := range urls {
		if len(good) < maxSharedTURN && len(url) <= maxSharedURLLength && (serverlist.Services{TURN: []string{url}}).Validate() == nil {
			good = append(good, url)
		}
	}
	return good
}

// turnFilterNet keeps borrowed servers off this machine's own ports and off link-local and multicast
// addresses. It judges what a name resolves to, since a name can stand for anything.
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
