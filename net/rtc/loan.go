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
)

// A loan is a peer's word, and each server in it costs an allocation for every link.
const (
	maxLent    = 3 // UDP, TCP and TLS
	maxLentURL = 300
)

var errNotAServer = errors.New("a host's TURN server may not be on this machine or a link-local address")

// loan is the TURN servers that a host has lent, credentials included. Guests need their own
// allocations: to reach a host from where UDP is blocked, and each other once it has gone.
type loan struct {
	mu       sync.Mutex
	offered  []string
	lender   link.Key
	borrowed []string
}

// lend passes on what it has borrowed too, so that a loan outlasts the first host.
func (n *Network) lend() []byte {
	return []byte(strings.Join(lendable(slices.Concat(n.config.Services.TURN, n.loan.servers())), "\n"))
}

func (l *loan) offer(lender link.Key, servers []byte) {
	if urls := lendable(strings.Split(string(servers), "\n")); len(urls) > 0 {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.lender, l.offered = lender, urls
	}
}

// borrowFrom takes up an offer only when its lender is dialled. Anyone who has the code can make one,
// and a TURN server sees the addresses of those who use it.
func (n *Network) borrowFrom(peer link.Key) {
	n.loan.mu.Lock()
	defer n.loan.mu.Unlock()
	if peer == n.loan.lender && len(n.config.Services.TURN) == 0 {
		n.loan.borrowed = n.loan.offered
	}
}

func (l *loan) servers() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.borrowed
}

func lendable(urls []string) (good []string) {
	for _, url := range urls {
		if len(good) < maxLent && len(url) <= maxLentURL && (Services{TURN: []string{url}}).Check() == nil {
			good = append(good, url)
		}
	}
	return good
}

// waryNet keeps borrowed servers off this machine's own ports and off link-local and multicast
// addresses. It judges what a name resolves to, since a name can stand for anything.
type waryNet struct {
	transport.Net
	borrowed []string // as HOST:PORT
}

func wary(sockets transport.Net, borrowed []string) waryNet {
	n := waryNet{Net: sockets}
	for _, url := range borrowed {
		server, _, _ := SplitTURN(url)
		if uri, err := stun.ParseURI(server); err == nil {
			n.borrowed = append(n.borrowed, net.JoinHostPort(uri.Host, strconv.Itoa(uri.Port)))
		}
	}
	return n
}

func (n waryNet) ResolveUDPAddr(network, address string) (*net.UDPAddr, error) {
	resolved, err := n.Net.ResolveUDPAddr(network, address)
	if err == nil && n.refuses(address, resolved.IP) {
		return nil, errNotAServer
	}
	return resolved, err
}

func (n waryNet) ResolveTCPAddr(network, address string) (*net.TCPAddr, error) {
	resolved, err := n.Net.ResolveTCPAddr(network, address)
	if err == nil && n.refuses(address, resolved.IP) {
		return nil, errNotAServer
	}
	return resolved, err
}

func (n waryNet) refuses(address string, resolved net.IP) bool {
	return slices.Contains(n.borrowed, address) && !resolved.IsGlobalUnicast()
}
