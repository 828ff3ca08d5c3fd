package signalling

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

func TestMessageSentOnEveryTransportIsDeliveredOnce(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost('h', deadBroker, brokerA, brokerB)
		guest := tn.openPeer('g', "h:1", deadBroker, brokerA, brokerB)
		guest.SeekHosts()
		want := link.Advert{Protocol: link.Protocol, Host: host.key, Session: 1, Term: 2, Machines: 3, Tick: 4}
		if got := drain(guest.found); len(got) != 1 || got[0] != want {
			tn.Errorf("found %+v", got)
		}
		guest.Signal(host.key, []byte("192.168.1.11"))
		if got := drain(host.signals); len(got) != 1 {
			tn.Errorf("signals %q", got)
		}
		for _, m := range tn.a.Published() {
			if bytes.Contains(m.Payload, []byte("192.168")) || bytes.Contains(m.Payload, host.key[:]) {
				tn.Error("the broker can read a message")
			}
		}
	})
}

func TestRecentSeekIsResentAfterBrokerRestart(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		tn.openHost('h', brokerA)
		guest := tn.openPeer('g', "", brokerA)
		tn.a.Stop()
		if synctest.Wait(); guest.BrokerConnected() {
			tn.Error("a stopped broker counts as reached")
		}
		guest.SeekHosts()
		fakenet.NewBroker(tn.Context(), tn.Listen("a:1883"))
		if advanceClock(time.Second); len(guest.found) == 0 || !guest.BrokerConnected() {
			tn.Error("the host was not found")
		}
	})
}

func TestRivalHostsFindEachOtherUntilOneWithdraws(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		one, two := tn.openHost('1', brokerA), tn.openHost('2', brokerA)
		if advanceClock(2 * advertInterval); len(one.found) == 0 || len(two.found) == 0 {
			tn.Errorf("found %d and %d", len(one.found), len(two.found))
		}
		two.Announce(nil)
		drain(one.found)
		one.SeekHosts()
		if advanceClock(2 * advertInterval); len(one.found) != 0 {
			tn.Error("found a host that withdrew")
		}
	})
}

func TestFirstSignalToAnUnknownPeerIsChallenged(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		one, two := tn.openPeer('1', "", brokerA), tn.openPeer('2', "", brokerA)
		two.SetGate(gateWithParty(one))
		drain(one.missed)
		one.Signal(two.key, nil)
		if len(drain(two.signals)) != 0 || len(drain(one.missed)) != 1 {
			tn.Fatal("a signal that could be a replay was not challenged")
		}
		if one.Signal(two.key, nil); len(drain(two.signals)) != 1 {
			tn.Error("the repeat was not delivered")
		}
	})
}

func TestReplayedMessagesAreIgnored(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host, guest := tn.openHost('h', brokerA), tn.openPeer('g', "", brokerA)
		guest.SeekHosts()
		drain(guest.found)
		guest.Signal(host.key, nil)
		drain(host.signals)
		advanceClock(2 * advertInterval)
		drain(guest.found)
		replayTo := func(listeners ...*testPeer) {
			for _, m := range tn.a.Published() {
				tn.a.Publish(m)
			}
			for _, r := range listeners {
				if len(drain(r.found))+len(drain(r.signals)) != 0 {
					tn.Error("a replay was delivered")
				}
			}
		}
		replayTo(host, guest)
		host.Close()
		guest.Close()
		replayTo(tn.openHost('h', brokerA), tn.openPeer('g', "", brokerA))
	})
}

func TestJunkAndForgeriesAreDropped(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host, guest := tn.openHost('h', brokerA), tn.openPeer('g', "", brokerA)
		forger, forgerKey := playerKeys('f')
		claim := header{
			Protocol: link.Protocol, Kind: kindSignal, From: guest.Exchange.key, Nonce: guest.replayGuard.ownNonce,
			Serial: 1 << 60, To: host.Exchange.key, EchoedNonce: host.replayGuard.ownNonce,
		}
		body, _ := encryptTo(host.Exchange.key, claim.From, encodeBigEndian(privateHeader{Sender: guest.identity}))
		stolen := claim
		stolen.From = instanceKey(forgerKey)
		stolenBody, _ := encryptTo(host.Exchange.key, stolen.From, encodeBigEndian(privateHeader{Sender: guest.identity}))
		for _, payload := range [][]byte{
			nil, make([]byte, 200), make([]byte, 100*MaxSealedSize), make([]byte, 4<<20),
			testSecret.seal(forger, claim, body),
			testSecret.seal(forger, stolen, body),
			testSecret.seal(forger, stolen, stolenBody),
			testSecret.seal(guest.instanceKeys.signing, claim, make([]byte, MaxSealedSize)),
			deriveSecret(NewInviteCode()).seal(guest.instanceKeys.signing, claim, body),
		} {
			tn.a.Publish(fakenet.Message{Topic: testSecret.topic, Payload: payload})
		}
		guest.SeekHosts()
		drain(guest.found)
		guest.Signal(host.key, []byte("true"))
		if got := drain(host.signals); len(got) != 1 || got[0] != "true" {
			tn.Errorf("signals %q", got)
		}
	})
}

func TestSignallingPortRevealsTheCodeOnlyWhenPublic(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost('h')
		host.SetGate(link.Gate{Hosting: true, Visibility: world.Private})
		if _, err := tn.tryOpenPeer('g', Options{Address: "h:1"}); !errors.Is(err, ErrNeedsCode) {
			tn.Errorf("private: %v", err)
		}
		for gate, want := range map[link.Gate]InviteCode{
			openGate:     host.RequestCode(),
			publicGate(): testCode,
			{Hosting: true, Visibility: world.Public}: host.RequestCode(), // the leader may only be cycling through the visibility options
		} {
			host.SetGate(gate)
			if guest, err := tn.tryOpenPeer('g', Options{Address: "h:1"}); err != nil || guest.Code() != want {
				tn.Errorf("visibility %d: %v", gate.Visibility, err)
			}
		}
		host.Announce(nil)
		for _, address := range []string{"h:1", "nobody:1", "a:1883"} {
			if _, err := tn.tryOpenPeer('g', Options{Address: address}); !errors.Is(err, ErrUnreachable) {
				tn.Errorf("%s: %v", address, err)
			}
		}
	})
}

func TestHostAddressIsRedialledAfterHostRestart(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost('h')
		guest := tn.openPeer('g', "h:1")
		advanceClock(time.Minute)
		host.Close()
		tn.openHost('h')
		drain(guest.found)
		if guest.SeekHosts(); len(drain(guest.found)) == 0 {
			tn.Error("the restarted host was not found")
		}
	})
}

func TestIdleConnectionsDoNotBlockGuests(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		tn.openHost('h')
		early := tn.openPeer('e', "h:1")
		early.SeekHosts()
		drain(early.found)
		for range 500 {
			if _, err := tn.Dial(tn.Context(), "tcp", "h:1"); err != nil {
				tn.Fatal(err)
			}
		}
		for _, guest := range []*testPeer{early, tn.openPeer('l', "h:1")} {
			if guest.SeekHosts(); len(drain(guest.found)) == 0 {
				tn.Error("a guest was shut out")
			}
		}
	})
}
