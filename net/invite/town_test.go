package invite

import (
	"testing"
	"testing/synctest"
	"time"

	"altair/net/internal/fakenet"
	"altair/net/link"
)

const brokerA, brokerB, deadBroker = "tcp://a:1883", "tcp://b:1883", "tcp://dead:1883"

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
	found   chan link.Advert
	signals chan string
	missed  chan struct{}
}

// tryOpen starts an Exchange whose signalling port is NAME:1.
func (w *town) tryOpen(name byte, o Options) (*resident, error) {
	r := &resident{found: make(chan link.Advert, 999), signals: make(chan string, 999), missed: make(chan struct{}, 999)}
	o.Identity, _ = identity(name)
	o.Listener, o.Dial = w.Listen(string(name)+":1"), w.Dial
	o.Handlers = Handlers{
		Found:     func(a link.Advert, _ []byte) { r.found <- a },
		Note:      func() []byte { return nil },
		Signalled: func(_ link.Key, body []byte) { r.signals <- string(body) },
		Missed:    func() { r.missed <- struct{}{} },
		Relay:     func(link.Key, []byte) {},
	}
	var err error
	if r.Exchange, err = Open(w.Context(), o); err == nil {
		w.Cleanup(r.Close)
	}
	return r, err
}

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
