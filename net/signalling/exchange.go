// Package signalling lets machines that share an invite code find each other and exchange private
// messages, for just long enough to set up a link.
//
// A topic and a key are derived from the Code. An Exchange seals and signs each message, and sends it over every transport
// at once: MQTT brokers, the LAN, and a host's own TCP port. No transport is trusted, and neither is everyone who has the
// code, so keys, addresses and logins are also encrypted to one machine. An instance is one run of the game, with a key pair
// of its own.
//
// Start with exchange.go, then dispatch.go for sending and receiving. admission.go decides who is told anything, and
// request.go lets a stranger ask for the code.
package signalling

import (
	"context"
	"crypto/ed25519"
	"errors"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"altair/game/world"
	"altair/net/internal/async"
	"altair/net/internal/tcpsignal"
	"altair/net/link"
)

var (
	// ErrUnreachable means that no host answered at an address.
	ErrUnreachable = errors.New("no game answers")
	// ErrNeedsCode means that the host at an address does not give out its code.
	ErrNeedsCode = errors.New("the lobby is private and needs its invite code")
)

// Options are a machine's identity and its transports.
type Options struct {
	Identity ed25519.PrivateKey
	Name     world.Name // shown to a leader who is asked to let this machine in
	Code     InviteCode // if zero, it is requested from Address, or generated if there is no Address
	Address  string     // HOST:PORT of a host's signalling port, or ""
	Brokers  []string   // MQTT URLs
	LAN      bool       // whether to use DNS-SD

	// CanAnswerRequests is set if someone at this machine can answer a join request.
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
	// OnEvent receives link.HostFound, link.Denied and link.AwaitingApproval.
	OnEvent func(link.Event)
	// SharedTURN returns the TURN servers to share with an admitted machine. OnSharedTURN receives a host's.
	SharedTURN   func() []byte
	OnSharedTURN func(by link.Key, servers []byte)
	// LastPacket is when the link to a peer was last heard from, or zero if there is none.
	LastPacket func(peer link.Key) time.Time
	// OnSignal receives what a peer passed to Signal.
	OnSignal func(from link.Key, body []byte)
	// ResendSignals is called when signals may have been lost, and sending them again now may help.
	ResendSignals func()
	// Relay sends a sealed message over the existing links, to the addressee's Receive.
	Relay func(to link.Key, sealed []byte)
}

// Replies are rate limited, because others can make this machine send them.
const (
	repliesPerSecond = 30
	replyBurst       = 60
)

// Exchange is one machine's end of the signalling among the holders of a code. Its methods are safe from any goroutine, and
// only Close and SetCode block.
type Exchange struct {
	options      Options
	playerKeys   keyPair
	instanceKeys keyPair
	key          instanceKey
	identity     identity
	contacts     contacts
	replayGuard  *replayGuard
	serial       atomic.Uint64
	replyLimiter *rate.Limiter

	room     atomic.Pointer[room]
	roomMu   sync.Mutex // held to replace or close the room
	hostAddr netip.AddrPort
	tcpConns *tcpsignal.Pool

	advert      atomic.Pointer[link.Advert] // nil unless hosting
	gate        atomic.Pointer[link.Gate]
	codeGranted atomic.Bool // a host has answered a request with its code
	lastSeek    atomicTime
	lastSignal  atomicTime

	workers *async.Group
}

// Open starts an Exchange. It waits for the host at the Address, if any, but not for brokers or the LAN.
func Open(ctx context.Context, o Options) (*Exchange, error) {
	hostConn, err := o.resolveCode(ctx)
	if err != nil {
		o.Listener.Close()
		return nil, err
	}
	_, instance, _ := ed25519.GenerateKey(nil) // the system's randomness cannot fail
	e := &Exchange{
		options:      o,
		playerKeys:   newKeyPair(o.Identity),
		instanceKeys: newKeyPair(instance),
		contacts:     contacts{byMachine: map[link.Key]contact{}},
		replayGuard:  newReplayGuard(instanceNonce(rand.Uint64() | 1)),
		replyLimiter: rate.NewLimiter(repliesPerSecond, replyBurst),
		workers:      async.NewGroup(),
	}
	e.key = e.instanceKeys.publicKey()
	e.identity = newIdentity(e.playerKeys, e.key)
	e.gate.Store(new(link.Gate))
	e.startTransports(hostConn)
	return e, nil
}

// Close returns once every transport is closed.
func (e *Exchange) Close() {
	e.roomMu.Lock()
	e.workers.Cancel()
	e.roomMu.Unlock()
	e.workers.Wait()
}

// IsHosting reports whether there is an advert to answer seekers with.
func (e *Exchange) IsHosting() bool { return e.advert.Load() != nil }

// SetGate sets who is admitted. At first nobody is.
func (e *Exchange) SetGate(gate link.Gate) {
	if was := e.gate.Swap(&gate); was.Visibility != gate.Visibility {
		e.wakeDiscovery()
	}
}

// Announce answers seekers with a copy of the advert from now on. Nil withdraws it.
func (e *Exchange) Announce(advert *link.Advert) {
	if advert != nil {
		advert = new(*advert)
	}
	if was := e.advert.Swap(advert); (was == nil) != (advert == nil) {
		e.wakeDiscovery()
	}
}

// SeekHosts asks the code's hosts for their adverts.
func (e *Exchange) SeekHosts() {
	e.markActive(&e.lastSeek)
	e.send(e.currentSecret(), kindSeek, recipient{}, nil)
}

// Signal sends a body that only one peer can read. It may be lost, and is dropped if a later one arrives first, so each must
// be complete in itself.
func (e *Exchange) Signal(to link.Key, body []byte) {
	e.markActive(&e.lastSignal)
	e.sendPrivate(e.currentSecret(), kindSignal, recipient{e.contacts.senderOf(to), to}, e.newPrivateBody(e.identity, body))
}

// markActive records the time of a seek or a signal, and wakes discovery if it was idle.
func (e *Exchange) markActive(use *atomicTime) {
	idle := !use.isRecent()
	use.Store(new(time.Now()))
	if idle {
		e.wakeDiscovery()
	}
}
