package invite

import (
	"context"
	"crypto/ed25519"
	"errors"
	"net"
	"slices"
	"time"

	"altair/game/world"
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
	Name     world.Name // shown to a leader who is asked to let this machine in
	Code     Code       // if zero, the one told at Address, or without an Address a new one
	Address  string     // HOST:PORT of a host's signalling port, or ""
	Brokers  []string   // MQTT URLs
	LAN      bool       // whether to use DNS-SD

	// CanAnswerRequests says that someone at this machine can answer a request to join.
	CanAnswerRequests bool
	// Friends are given the code without asking. It may be nil, and is called from any goroutine.
	Friends func() []link.Key

	Listener net.Listener // this machine's TCP signalling port; the Exchange closes it
	Dial     func(ctx context.Context, network, address string) (net.Conn, error)

	Handlers Handlers
}

func (o *Options) isFriend(machine link.Key) bool {
	return o.Friends != nil && slices.Contains(o.Friends(), machine)
}

// Handlers are called from any goroutine, and must not block.
type Handlers struct {
	// OnEvent brings link.Found, link.Denied or link.Waiting.
	OnEvent func(link.Event)
	// SharedTURN gives the TURN servers for a machine that is admitted, and Lent brings a host's.
	SharedTURN   func() []byte
	OnSharedTURN func(by link.Key, servers []byte)
	// LastPacket is when the link to a peer was last heard from, or zero if there is none.
	LastPacket func(peer link.Key) time.Time
	// OnSignal brings what a peer passed to Signal.
	OnSignal func(from link.Key, body []byte)
	// ResendSignals says that signals may not have arrived, and that sending them again now may help.
	ResendSignals func()
	// Relay offers a sealed message to one more way, which ends in the addressee's Receive.
	Relay func(to link.Key, sealed []byte)
}
