package invite

import (
	"context"
	"crypto/ed25519"
	"math/rand/v2"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"altair/net/internal/tcpsignal"
	"altair/net/link"
)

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

	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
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
	}
	e.key = e.instanceKeys.publicKey()
	e.identity = newIdentity(e.playerKeys, e.key)
	e.gate.Store(new(link.Gate))
	e.ctx, e.cancel = context.WithCancel(context.WithoutCancel(ctx))
	e.startTransports(hostConn)
	return e, nil
}

// Close returns once every way is shut.
func (e *Exchange) Close() {
	e.roomMu.Lock()
	e.cancel()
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
func (e *Exchange) Seek() {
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
