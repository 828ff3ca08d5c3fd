package invite

import (
	"bytes"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"altair/net/internal/fakenet"
	"altair/net/link"
)

func TestCopiesFromEveryWayArriveOnce(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host('h', deadBroker, brokerA, brokerB)
		guest := w.open('g', "h:1", deadBroker, brokerA, brokerB)
		guest.Seek()
		want := link.Advert{Protocol: link.Protocol, Host: host.key, Session: 1, Term: 2, Machines: 3, Tick: 4}
		if got := drain(guest.found); len(got) != 1 || got[0] != want {
			w.Errorf("found %+v", got)
		}
		guest.Signal(host.key, []byte("192.168.1.11"))
		if got := drain(host.signals); len(got) != 1 {
			w.Errorf("signals %q", got)
		}
		for _, m := range w.a.Carried() {
			if bytes.Contains(m.Payload, []byte("192.168")) || bytes.Contains(m.Payload, host.key[:]) {
				w.Error("the broker can read a message")
			}
		}
	})
}

func TestRestartedBrokerCarriesARecentSeek(t *testing.T) {
	inTown(t, func(w *town) {
		w.host('h', brokerA)
		guest := w.open('g', "", brokerA)
		w.a.Stop()
		if synctest.Wait(); guest.BrokerReached() {
			w.Error("a stopped broker counts as reached")
		}
		guest.Seek()
		fakenet.NewBroker(w.Context(), w.Listen("a:1883"))
		if pass(time.Second); len(guest.found) == 0 || !guest.BrokerReached() {
			w.Error("the host was not found")
		}
	})
}

func TestRivalHostsFindEachOtherUntilOneWithdraws(t *testing.T) {
	inTown(t, func(w *town) {
		one, two := w.host('1', brokerA), w.host('2', brokerA)
		if pass(2 * advertInterval); len(one.found) == 0 || len(two.found) == 0 {
			w.Errorf("found %d and %d", len(one.found), len(two.found))
		}
		two.Announce(nil)
		drain(one.found)
		one.Seek()
		if pass(2 * advertInterval); len(one.found) != 0 {
			w.Error("found a host that withdrew")
		}
	})
}

func TestSignalToAStrangerIsAskedForAgain(t *testing.T) {
	inTown(t, func(w *town) {
		one, two := w.open('1', "", brokerA), w.open('2', "", brokerA)
		drain(one.missed)
		one.Signal(two.key, nil)
		if len(drain(two.signals)) != 0 || len(drain(one.missed)) != 1 {
			w.Fatal("a signal that could be a recording was not challenged")
		}
		if one.Signal(two.key, nil); len(drain(two.signals)) != 1 {
			w.Error("the repeat was not delivered")
		}
	})
}

func TestRecordingsFoolNobody(t *testing.T) {
	inTown(t, func(w *town) {
		host, guest := w.host('h', brokerA), w.open('g', "", brokerA)
		guest.Seek()
		drain(guest.found)
		guest.Signal(host.key, nil)
		drain(host.signals)
		pass(2 * advertInterval)
		drain(guest.found)
		replayTo := func(listeners ...*resident) {
			for _, m := range w.a.Carried() {
				w.a.Publish(m)
			}
			for _, r := range listeners {
				if len(drain(r.found))+len(drain(r.signals)) != 0 {
					w.Error("a recording was delivered")
				}
			}
		}
		replayTo(host, guest)
		host.Close()
		guest.Close()
		replayTo(w.open('h', "", brokerA), w.open('g', "", brokerA))
	})
}

func TestJunkAndForgeriesAreDropped(t *testing.T) {
	inTown(t, func(w *town) {
		host, guest := w.host('h', brokerA), w.open('g', "", brokerA)
		forger, _ := identity('f')
		claim := header{
			Protocol: link.Protocol, Kind: kindSignal, From: guest.key, Life: guest.ledger.self,
			Serial: 1 << 60, To: host.key, Echo: host.ledger.self,
		}
		for _, payload := range [][]byte{
			nil, make([]byte, 200), make([]byte, 100*MaxSealed), make([]byte, 4<<20),
			testSecret.seal(forger, claim, nil),
			testSecret.seal(guest.options.Identity, claim, make([]byte, MaxSealed)),
			stretch(NewCode()).seal(guest.options.Identity, claim, nil),
		} {
			w.a.Publish(fakenet.Message{Topic: testSecret.topic, Payload: payload})
		}
		guest.Seek()
		drain(guest.found)
		guest.Signal(host.key, []byte("true"))
		if got := drain(host.signals); len(got) != 1 || got[0] != "true" {
			w.Errorf("signals %q", got)
		}
	})
}

func TestAddressTellsItsCodeUnlessPrivate(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host('h')
		if _, err := w.tryOpen('g', Options{Address: "h:1"}); !errors.Is(err, ErrNeedsCode) {
			w.Errorf("private: %v", err)
		}
		host.SetPrivate(false)
		if guest, err := w.tryOpen('g', Options{Address: "h:1"}); err != nil || guest.Code() != testCode {
			w.Errorf("public: %v", err)
		}
		host.Announce(nil)
		for _, address := range []string{"h:1", "nobody:1", "a:1883"} {
			if _, err := w.tryOpen('g', Options{Address: address}); !errors.Is(err, ErrUnreachable) {
				w.Errorf("%s: %v", address, err)
			}
		}
	})
}

func TestAddressIsCalledAgainWhenNeeded(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host('h')
		guest := w.open('g', "h:1")
		pass(time.Minute)
		host.Close()
		w.host('h')
		drain(guest.found)
		if guest.Seek(); len(drain(guest.found)) == 0 {
			w.Error("the restarted host was not found")
		}
	})
}

func TestSilentCallersShutNobodyOut(t *testing.T) {
	inTown(t, func(w *town) {
		w.host('h')
		early := w.open('e', "h:1")
		early.Seek()
		drain(early.found)
		for range 500 {
			if _, err := w.Dial(w.Context(), "tcp", "h:1"); err != nil {
				w.Fatal(err)
			}
		}
		for _, guest := range []*resident{early, w.open('l', "h:1")} {
			if guest.Seek(); len(drain(guest.found)) == 0 {
				w.Error("a guest was shut out")
			}
		}
	})
}
