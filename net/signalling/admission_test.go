package signalling

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/link"
)

func publicGate() link.Gate {
	tn := world.New(data.BuiltIn(), world.Settings{Visibility: world.Public})
	return link.Gate{Hosting: true, Visibility: world.Public, Admission: tn.Admission}
}

// gateWithParty is the gate of a guest.
func gateWithParty(members ...*testPeer) (gate link.Gate) {
	for i, member := range members {
		gate.Party[i] = member.key
	}
	return gate
}

// readableBy returns everything that a peer can decrypt from a broker's traffic, with the code and its own keys.
func (tn *testNet) readableBy(by *testPeer) (text []byte) {
	for _, carried := range tn.a.Published() {
		m, _ := testSecret.open(carried.Payload)
		text = append(text, m.signed...)
		for _, keys := range []keyPair{by.instanceKeys, by.playerKeys} {
			plain, _ := keys.decrypt(m.From, m.body)
			text = append(text, plain...)
		}
	}
	return text
}

func TestRefusedPeerLearnsOnlyTheReason(t *testing.T) {
	_, eve := playerKeys('e')
	for want, shut := range map[link.Refusal]func(*link.Gate){
		link.Banned: func(g *link.Gate) { g.Admission.Ban(eve) },
		link.Locked: func(g *link.Gate) { g.Admission.Locked = true },
		link.Full:   func(g *link.Gate) { g.Full = true },
	} {
		withTestNet(t, func(tn *testNet) {
			host, guest, outsider := tn.openHost('h', brokerA), tn.openPeer('g', "", brokerA), tn.openPeer('e', "", brokerA)
			guest.SeekHosts()
			drain(guest.found)
			guest.SetGate(gateWithParty(host))
			gate := openGate
			gate.Party[0] = guest.key
			shut(&gate)
			host.SetGate(gate)

			guest.Signal(host.key, []byte("192.168.1.11"))
			outsider.SeekHosts()
			if got := drain(outsider.refusals); !slices.Equal(got, []link.Refusal{want}) || len(outsider.found) != 0 {
				tn.Errorf("refusals %v, want %v; found %d", got, want, len(outsider.found))
			}
			if len(drain(host.signals)) != 1 {
				tn.Error("the party was shut out too")
			}
			for _, secret := range [][]byte{host.key[:], guest.key[:], []byte("192.168"), []byte(testLogin)} {
				if bytes.Contains(tn.readableBy(outsider), secret) {
					tn.Errorf("refused with %v, it can read %q", want, secret)
				}
			}
			if !bytes.Contains(tn.readableBy(guest), []byte(testLogin)) {
				tn.Error("the guest cannot read the login either, so this test proves nothing")
			}
		})
	}
}

func TestABanStopsTheSignalsOfAFormerGuest(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host, guest := tn.openHost('h', brokerA), tn.openPeer('g', "", brokerA)
		guest.SeekHosts()
		drain(guest.found)
		gate := openGate
		gate.Admission.Ban(guest.key)
		host.SetGate(gate)
		guest.Signal(host.key, nil)
		if got := drain(guest.refusals); !slices.Equal(got, []link.Refusal{link.Banned}) || len(host.signals) != 0 {
			tn.Errorf("refusals %v, and %d signals", got, len(host.signals))
		}
	})
}

func TestAGuestAnswersOnlyItsParty(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		guest, outsider := tn.openPeer('g', "", brokerA), tn.openPeer('e', "", brokerA)
		before := len(tn.a.Published())
		outsider.Signal(guest.key, nil)
		if advanceClock(time.Second); len(tn.a.Published()) != before+1 || len(guest.signals) != 0 {
			tn.Errorf("%d messages followed an outsider's offer", len(tn.a.Published())-before-1)
		}
	})
}

func TestLockedLobbyRevealsNoKeyToAFakeHost(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host, guest := tn.openHost('h', brokerA), tn.openPeer('g', "", brokerA)
		locked := openGate
		locked.Admission.Locked = true
		host.SetGate(locked)
		impostor := tn.openHost('e', brokerA)
		advanceClock(3 * advertInterval)
		if text := tn.readableBy(impostor); bytes.Contains(text, host.key[:]) || bytes.Contains(text, guest.key[:]) {
			tn.Error("an advert was answered with a key")
		}
	})
}

// seekFor makes a newcomer seek twice a second, as a session does, and calls meanwhile each time.
func (r *testPeer) seekFor(span time.Duration, meanwhile func()) {
	const every = 500 * time.Millisecond
	for range span / every {
		meanwhile()
		r.SeekHosts()
		advanceClock(every)
	}
}

func TestACopyOfAProfileIsRefusedAndARestartIsNot(t *testing.T) {
	for _, firstRuns := range []bool{true, false} {
		withTestNet(t, func(tn *testNet) {
			host, first := tn.openHost('h', brokerA), tn.openPeer('g', "", brokerA)
			first.SeekHosts()
			advanceClock(time.Minute)
			host.lastPacket.Store(new(time.Now()))
			second := tn.openPeer('g', "", brokerA)
			second.seekFor(2*time.Second, func() {
				if firstRuns {
					host.lastPacket.Store(new(time.Now()))
				}
			})
			refused, found := slices.Contains(drain(second.refusals), link.Duplicate), len(second.found) > 0
			if refused != firstRuns || found == firstRuns {
				tn.Errorf("the first still runs: %t; the second is refused: %t, and admitted: %t", firstRuns, refused, found)
			}
		})
	}
}

func TestASignalReachesAGuestThatHasRestarted(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		caller := tn.openPeer('c', "", brokerA)
		for range 2 {
			guest := tn.openPeer('g', "", brokerA)
			guest.SetGate(gateWithParty(caller))
			for range 2 { // the first could be a replay
				caller.Signal(guest.key, nil)
				advanceClock(time.Millisecond)
			}
			if len(guest.signals) != 1 {
				tn.Errorf("%d signals", len(guest.signals))
			}
			guest.Close()
			advanceClock(signalIdleTimeout)
		}
	})
}

func TestACopyOfTheHostIsRefused(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		tn.openHost('h', brokerA)
		second := tn.openPeer('h', "", brokerA)
		if second.SeekHosts(); !slices.Equal(drain(second.refusals), []link.Refusal{link.Duplicate}) {
			tn.Error("it was not told")
		}
	})
}

func TestContactsAreBoundedAndKeepTheParty(t *testing.T) {
	c, gate := contacts{byMachine: map[link.Key]contact{}}, link.Gate{}
	gate.Party[0] = link.Key{0, 0, 1}
	for i := range 2 * maxContacts {
		c.replace(link.Key{byte(i), byte(i >> 8), 1}, sender{nonce: 1})
		c.evictIfFull(&gate)
	}
	if len(c.byMachine) != maxContacts || c.senderOf(gate.Party[0]) == broadcast {
		t.Errorf("%d contacts, or the wrong ones", len(c.byMachine))
	}
}

func TestALoweredLimitRefusesOnlyThoseWhoHaveNotPassedTheGate(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host, early, late := tn.openHost('h', brokerA), tn.openPeer('g', "", brokerA), tn.openPeer('e', "", brokerA)
		early.SeekHosts()
		drain(early.found)
		gate := openGate
		gate.Full, gate.HadRoom = true, true
		host.SetGate(gate)

		early.Signal(host.key, []byte("offer"))
		late.SeekHosts()
		if got := drain(late.refusals); !slices.Equal(got, []link.Refusal{link.Full}) || len(drain(early.refusals)) != 0 {
			tn.Errorf("the late caller got the refusals %v, or the early one got some", got)
		}
	})
}
