package invite

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"altair/game/world"
	"altair/net/internal/fakenet"
	"altair/net/link"
)

const brokerA, brokerB, deadBroker = "tcp://a:1883", "tcp://b:1883", "tcp://dead:1883"

const testLogin = "turn:ann:secret@relay:3478"

// town is a synctest bubble with two brokers. Its clock is the bubble's, so waiting costs nothing.
type town struct {
	*testing.T
	fakenet.Streams
	a, b *fakenet.Broker
}

func inTown(t *testing.T, test func(*town)) {
	synctest.Test(t, func(t *testing.T) {
		w := &town{T: t}
		w.a = fakenet.NewBroker(t.Context(), w.Listen("a:1883"))
		w.b = fakenet.NewBroker(t.Context(), w.Listen("b:1883"))
		test(w)
	})
}

type resident struct {
	*Exchange
	found      chan link.Advert
	refusals   chan link.Refusal
	waits      chan struct{}
	loans      chan string
	signals    chan string
	key        link.Key                  // the player's
	lastPacket atomic.Pointer[time.Time] // on any link
	missed     chan struct{}
}

// tryOpen starts an Exchange whose signalling port is NAME:1.
func (w *town) tryOpen(name byte, o Options) (*resident, error) {
	r := &resident{found: make(chan link.Advert, 999), signals: make(chan string, 999), missed: make(chan struct{}, 999)}
	r.refusals, r.waits, r.loans = make(chan link.Refusal, 999), make(chan struct{}, 999), make(chan string, 999)
	r.lastPacket.Store(new(time.Time))
	o.Identity, r.key = playerKeys(name)
	o.Name = world.Name{name}
	o.Listener, o.Dial = w.Listen(string(name)+":1"), w.Dial
	o.Handlers = Handlers{
		Event:      r.hear,
		Lend:       func() []byte { return []byte(testLogin) },
		Lent:       func(_ link.Key, servers []byte) { r.loans <- string(servers) },
		LastPacket: func(link.Key) time.Time { return *r.lastPacket.Load() },
		Signalled:  func(_ link.Key, body []byte) { r.signals <- string(body) },
		Missed:     func() { r.missed <- struct{}{} },
		Relay:      func(link.Key, []byte) {},
	}
	var err error
	if r.Exchange, err = Open(w.Context(), o); err == nil {
		w.Cleanup(r.Close)
	}
	return r, err
}

func (r *resident) hear(event link.Event) {
	switch event.Kind {
	case link.Found:
		r.found <- event.Advert
	case link.Denied:
		r.refusals <- event.Refusal
	case link.Waiting:
		r.waits <- struct{}{}
	}
}

// openGate is that of a new lobby.
var openGate = link.Gate{Hosting: true, Visibility: world.FriendsOnly}

func (w *town) open(name byte, address string, brokers ...string) *resident {
	r, err := w.tryOpen(name, Options{Code: testCode, Address: address, Brokers: brokers})
	if err != nil {
		w.Fatal(err)
	}
	synctest.Wait()
	return r
}

func (w *town) host(name byte, brokers ...string) *resident {
	r := w.open(name, "", brokers...)
	r.SetGate(openGate)
	r.Announce(&link.Advert{Session: 1, Term: 2, Machines: 3, Tick: 4})
	synctest.Wait()
	return r
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func drain[T any](c chan T) (all []T) {
	for synctest.Wait(); len(c) > 0; {
		all = append(all, <-c)
	}
	return all
}
