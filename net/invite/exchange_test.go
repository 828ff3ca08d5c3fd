package invite

import (
	"bytes"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"altair/game/world"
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
		two.SetGate(partyOf(one))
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
		replayTo(w.host('h', brokerA), w.open('g', "", brokerA))
	})
}

func TestJunkAndForgeriesAreDropped(t *testing.T) {
	inTown(t, func(w *town) {
		host, guest := w.host('h', brokerA), w.open('g', "", brokerA)
		forger, forgerKey := playerKeys('f')
		claim := header{
			Protocol: link.Protocol, Kind: kindSignal, From: guest.Exchange.key, Life: guest.ledger.self,
			Serial: 1 << 60, To: host.Exchange.key, Echo: host.ledger.self,
		}
		body, _ := encryptTo(host.Exchange.key, claim.From, encode(privateHeader{Sender: guest.identity}))
		stolen := claim
		stolen.From = launchKey(forgerKey)
		stolenBody, _ := encryptTo(host.Exchange.key, stolen.From, encode(privateHeader{Sender: guest.identity}))
		for _, payload := range [][]byte{
			nil, make([]byte, 200), make([]byte, 100*MaxSealed), make([]byte, 4<<20),
			testSecret.seal(forger, claim, body),
			testSecret.seal(forger, stolen, body),
			testSecret.seal(forger, stolen, stolenBody),
			testSecret.seal(guest.launch.signing, claim, make([]byte, MaxSealed)),
			stretch(NewCode()).seal(guest.launch.signing, claim, body),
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

func TestAddressTellsItsCodeOnlyInPublic(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host('h')
		host.SetGate(link.Gate{Hosting: true, Visibility: world.Private})
		if _, err := w.tryOpen('g', Options{Address: "h:1"}); !errors.Is(err, ErrNeedsCode) {
			w.Errorf("private: %v", err)
		}
		for gate, want := range map[link.Gate]Code{
			openGate:     host.RequestCode(),
			publicGate(): testCode,
			{Hosting: true, Visibility: world.Public}: host.RequestCode(), // the leader may be stepping through the setting
		} {
			host.SetGate(gate)
			if guest, err := w.tryOpen('g', Options{Address: "h:1"}); err != nil || guest.Code() != want {
				w.Errorf("visibility %d: %v", gate.Visibility, err)
			}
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
