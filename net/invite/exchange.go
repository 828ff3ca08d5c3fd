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
	options  Options
	player   keyPair
	launch   keyPair
	key      launchKey
	identity identity
	contacts contacts
	ledger   *ledger
	serial   atomic.Uint64
	replies  *rate.Limiter

	venue  atomic.Pointer[venue]
	moving sync.Mutex // held to replace or end the venue
	called netip.AddrPort
	lines  *tcpsignal.Lines

	advert    atomic.Pointer[link.Advert] // nil unless hosting
	gate      atomic.Pointer[link.Gate]
	granted   atomic.Bool // a host has answered a request with its code
	sought    moment
	signalled moment

	open    context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// Open starts an Exchange. It waits for the host at the Address, if any, and for no other way.
func Open(ctx context.Context, o Options) (*Exchange, error) {
	first, err := o.settleCode(ctx)
	if err != nil {
		o.Listener.Close()
		return nil, err
	}
	_, launch, _ := ed25519.GenerateKey(nil) // the system's randomness cannot fail
	e := &Exchange{
		options:  o,
		player:   newKeyPair(o.Identity),
		launch:   newKeyPair(launch),
		contacts: contacts{byMachine: map[link.Key]contact{}},
		ledger:   newLedger(life(rand.Uint64() | 1)),
		replies:  rate.NewLimiter(repliesPerSecond, replyBurst),
	}
	e.key = e.launch.public()
	e.identity = newIdentity(e.player, e.key)
	e.gate.Store(new(link.Gate))
	e.open, e.stop = context.WithCancel(context.WithoutCancel(ctx))
	e.openWays(first)
	return e, nil
}

// Close returns once every way is shut.
func (e *Exchange) Close() {
	e.moving.Lock()
	e.stop()
	e.moving.Unlock()
	e.workers.Wait()
}

// Hosting reports whether there is an advert to answer seekers with.
func (e *Exchange) Hosting() bool { return e.advert.Load() != nil }

// SetGate says who is admitted from now on. At first nobody is.
func (e *Exchange) SetGate(gate link.Gate) {
	if was := e.gate.Swap(&gate); was.Visibility != gate.Visibility {
		e.wakePatrol()
	}
}

// Announce answers seekers with a copy of the advert from now on. Nil withdraws it.
func (e *Exchange) Announce(advert *link.Advert) {
	if advert != nil {
		advert = new(*advert)
	}
	if was := e.advert.Swap(advert); (was == nil) != (advert == nil) {
		e.wakePatrol()
	}
}

// Seek asks the code's hosts for their adverts.
func (e *Exchange) Seek() {
	e.note(&e.sought)
	e.send(e.secret(), kindSeek, recipient{}, nil)
}

// Signal sends a body that only one peer can read. It may be lost, and is dropped if a later one
// arrives first, so each must say everything.
func (e *Exchange) Signal(to link.Key, body []byte) {
	e.note(&e.signalled)
	e.sendPrivate(e.secret(), kindSignal, recipient{e.contacts.launchOf(to), to}, e.privateFrom(e.identity, body))
}

// note records a use of the ways, and has them readied if they were resting.
func (e *Exchange) note(use *moment) {
	resting := !use.recent()
	use.Store(new(time.Now()))
	if resting {
		e.wakePatrol()
	}
}
