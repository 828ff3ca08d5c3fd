// Package invite lets the machines that share an invite code find each other and talk in private,
// for just long enough to set up a link.
//
// A Code stretches into a topic and a key. An Exchange seals and signs each message, and sends it
// by every way at once: MQTT brokers, the LAN, and a host's own TCP port. No way is trusted. Nor is
// everyone who has the code, so keys, addresses and logins are also encrypted to one machine.
//
// Start with exchange.go, and then talk.go for what is sent and what is done on receiving it.
// admission.go decides who is told anything, and request.go lets a stranger ask for the code.
package invite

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

	"altair/net/internal/async"

	"golang.org/x/time/rate"

	"altair/game/world"
	"altair/net/internal/tcpsignal"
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

// Replies are what others can make this machine send, so they are rationed.
const (
	repliesPerSecond = 30
	replyBurst       = 60
)

// Exchange is one machine's end of the talk among the holders of a code. Its methods are safe from
// any goroutine, and only Close and SetCode block.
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
	roomMu   sync.Mutex // held to replace or end the venue
	hostAddr netip.AddrPort
	tcpConns *tcpsignal.Pool

	advert      atomic.Pointer[link.Advert] // nil unless hosting
	gate        atomic.Pointer[link.Gate]
	codeGranted atomic.Bool // a host has answered a request with its code
	lastSeek    atomicTime
	lastSignal  atomicTime

	workers *async.Group
}

// Open starts an Exchange. It waits for the host at the Address, if any, and for no other way.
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

// Close returns once every way is shut.
func (e *Exchange) Close() {
	e.roomMu.Lock()
	e.workers.Cancel()
	e.roomMu.Unlock()
	e.workers.Wait()
}

// IsHosting reports whether there is an advert to answer seekers with.
func (e *Exchange) IsHosting() bool { return e.advert.Load() != nil }

// SetGate says who is admitted from now on. At first nobody is.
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

// Seek asks the code's hosts for their adverts.
func (e *Exchange) SeekHosts() {
	e.markActive(&e.lastSeek)
	e.send(e.currentSecret(), kindSeek, recipient{}, nil)
}

// Signal sends a body that only one peer can read. It may be lost, and is dropped if a later one
// arrives first, so each must say everything.
func (e *Exchange) Signal(to link.Key, body []byte) {
	e.markActive(&e.lastSignal)
	e.sendPrivate(e.currentSecret(), kindSignal, recipient{e.contacts.senderOf(to), to}, e.newPrivateBody(e.identity, body))
}

// markActive records a use of the ways, and has them readied if they were resting.
func (e *Exchange) markActive(use *atomicTime) {
	idle := !use.isRecent()
	use.Store(new(time.Now()))
	if idle {
		e.wakeDiscovery()
	}
}
