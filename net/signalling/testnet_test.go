package signalling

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

// testNet is a synctest bubble with two brokers. Its clock is the bubble's, so waiting costs nothing.
type testNet struct {
	*testing.T
	fakenet.Streams
	a, b *fakenet.Broker
}

func withTestNet(t *testing.T, test func(*testNet)) {
	synctest.Test(t, func(t *testing.T) {
		tn := &testNet{T: t}
		tn.a = fakenet.NewBroker(t.Context(), tn.Listen("a:1883"))
		tn.b = fakenet.NewBroker(t.Context(), tn.Listen("b:1883"))
		test(tn)
	})
}

type testPeer struct {
	*Exchange
	found      chan link.Advert
	refusals   chan link.Refusal
	waits      chan struct{}
	sharedTURN chan string
	signals    chan string
	key        link.Key                  // the player's
	lastPacket atomic.Pointer[time.Time] // on any link
	missed     chan struct{}
}

// tryOpenPeer starts an Exchange whose signalling port is NAME:1.
func (tn *testNet) tryOpenPeer(name byte, o Options) (*testPeer, error) {
	r := &testPeer{found: make(chan link.Advert, 999), signals: make(chan string, 999), missed: make(chan struct{}, 999)}
	r.refusals, r.waits, r.sharedTURN = make(chan link.Refusal, 999), make(chan struct{}, 999), make(chan string, 999)
	r.lastPacket.Store(new(time.Time))
	o.Identity, r.key = playerKeys(name)
	o.Name = world.Name{name}
	o.Listener, o.Dial = tn.Listen(string(name)+":1"), tn.Dial
	o.Handlers = Handlers{
		OnEvent:       r.recordEvent,
		SharedTURN:    func() []byte { return []byte(testLogin) },
		OnSharedTURN:  func(_ link.Key, servers []byte) { r.sharedTURN <- string(servers) },
		LastPacket:    func(link.Key) time.Time { return *r.lastPacket.Load() },
		OnSignal:      func(_ link.Key, body []byte) { r.signals <- string(body) },
		ResendSignals: func() { r.missed <- struct{}{} },
		Relay:         func(link.Key, []byte) {},
	}
	var err error
	if r.Exchange, err = Open(tn.Context(), o); err == nil {
		tn.Cleanup(r.Close)
	}
	return r, err
}

func (r *testPeer) recordEvent(event link.Event) {
	switch event.Kind {
	case link.HostFound:
		r.found <- event.Advert
	case link.Denied:
		r.refusals <- event.Refusal
	case link.AwaitingApproval:
		r.waits <- struct{}{}
	}
}

// openGate is the gate of a new lobby.
var openGate = link.Gate{Hosting: true, Visibility: world.FriendsOnly}

func (tn *testNet) openPeer(name byte, address string, brokers ...string) *testPeer {
	r, err := tn.tryOpenPeer(name, Options{Code: testCode, Address: address, Brokers: brokers})
	if err != nil {
		tn.Fatal(err)
	}
	synctest.Wait()
	return r
}

func (tn *testNet) openHost(name byte, brokers ...string) *testPeer {
	r := tn.openPeer(name, "", brokers...)
	r.SetGate(openGate)
	r.Announce(&link.Advert{Session: 1, Term: 2, Machines: 3, Tick: 4})
	synctest.Wait()
	return r
}

func advanceClock(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func drain[T any](c chan T) (all []T) {
	for synctest.Wait(); len(c) > 0; {
		all = append(all, <-c)
	}
	return all
}
