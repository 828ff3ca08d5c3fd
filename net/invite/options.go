package invite

import (
	"context"
	"crypto/ed25519"
	"errors"
	"net"

	"altair/net/link"
)

var (
	// ErrUnreachable says that no host answered at an address.
	ErrUnreachable = errors.New("no game answers")
	// ErrNeedsCode says that the host at an address keeps its code to itself.
	ErrNeedsCode = errors.New("the lobby is private and needs its invite code")
)

// Options say who a machine is and which ways it uses.
type Options struct {
	Identity ed25519.PrivateKey
	Code     Code     // if zero, the one told at Address, or without an Address a new one
	Address  string   // HOST:PORT of a host's signalling port, or ""
	Brokers  []string // MQTT URLs
	LAN      bool     // whether to use DNS-SD

	Listener net.Listener // this machine's TCP signalling port; the Exchange closes it
	Dial     func(ctx context.Context, network, address string) (net.Conn, error)

	Handlers Handlers
}

// Handlers are called from any goroutine, and must not block.
type Handlers struct {
	// Found brings the advert of another host of the code, and its note.
	Found func(advert link.Advert, note []byte)
	// Note gives what this machine's adverts say to whoever sets up links.
	Note func() []byte
	// Signalled brings what a peer passed to Signal.
	Signalled func(from link.Key, body []byte)
	// Missed says that signals may not have arrived, and that sending them again now may help.
	Missed func()
	// Relay offers a sealed message to one more way, which ends in the addressee's Receive.
	Relay func(to link.Key, sealed []byte)
}
