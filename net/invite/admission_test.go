package invite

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
	w := world.New(data.BuiltIn(), world.Settings{Visibility: world.Public})
	return link.Gate{Hosting: true, Visibility: world.Public, Door: w.Door}
}

// partyOf is the gate of a guest.
func partyOf(members ...*resident) (gate link.Gate) {
	for i, member := range members {
		gate.Party[i] = member.key
	}
	return gate
}

// readable is all that a resident can get out of a broker's traffic, with the code and its own keys.
func (w *town) readable(by *resident) (text []byte) {
	for _, carried := range w.a.Carried() {
		m, _ := testSecret.open(carried.Payload)
		text = append(text, m.signed...)
		for _, keys := range []keyPair{by.launch, by.player} {
			plain, _ := keys.decrypt(m.From, m.body)
			text = append(text, plain...)
		}
	}
	return text
}

func TestWhoeverIsKeptOutLearnsOnlyTheRefusal(t *testing.T) {
	_, eve := playerKeys('e')
	for want, shut := range map[link.Refusal]func(*link.Gate){
		link.Banned: func(g *link.Gate) { g.Door.Ban(eve) },
		link.Locked: func(g *link.Gate) { g.Door.Locked = true },
		link.Full:   func(g *link.Gate) { g.Full = true },
	} {
		inTown(t, func(w *town) {
			host, guest, outsider := w.host('h', brokerA), w.open('g', "", brokerA), w.open('e', "", brokerA)
			guest.Seek()
			drain(guest.found)
			guest.SetGate(partyOf(host))
			gate := openGate
			gate.Party[0] = guest.key
			shut(&gate)
			host.SetGate(gate)

			guest.Signal(host.key, []byte("192.168.1.11"))
			outsider.Seek()
			if got := drain(outsider.refusals); !slices.Equal(got, []link.Refusal{want}) || len(outsider.found) != 0 {
				w.Errorf("refusals %v, want %v; found %d", got, want, len(outsider.found))
			}
			if len(drain(host.signals)) != 1 {
				w.Error("the party was shut out too")
			}
			for _, secret := range [][]byte{host.key[:], guest.key[:], []byte("192.168"), []byte(testLogin)} {
				if bytes.Contains(w.readable(outsider), secret) {
					w.Errorf("refused with %v, it can read %q", want, secret)
				}
			}
			if !bytes.Contains(w.readable(guest), []byte(testLogin)) {
				w.Error("the guest cannot read the login either, so this test proves nothing")
			}
		})
	}
}

func TestABanStopsTheSignalsOfAFormerGuest(t *testing.T) {
	inTown(t, func(w *town) {
		host, guest := w.host('h', brokerA), w.open('g', "", brokerA)
		guest.Seek()
		drain(guest.found)
		gate := openGate
		gate.Door.Ban(guest.key)
		host.SetGate(gate)
		guest.Signal(host.key, nil)
		if got := drain(guest.refusals); !slices.Equal(got, []link.Refusal{link.Banned}) || len(host.signals) != 0 {
			w.Errorf("refusals %v, and %d signals", got, len(host.signals))
		}
	})
}

func TestAGuestAnswersOnlyItsParty(t *testing.T) {
	inTown(t, func(w *town) {
		guest, outsider := w.open('g', "", brokerA), w.open('e', "", brokerA)
		before := len(w.a.Carried())
		outsider.Signal(guest.key, nil)
		if pass(time.Second); len(w.a.Carried()) != before+1 || len(guest.signals) != 0 {
			w.Errorf("%d messages followed an outsider's offer", len(w.a.Carried())-before-1)
		}
	})
}

func TestPosingAsAHostDrawsNoKeyOutOfAClosedLobby(t *testing.T) {
	inTown(t, func(w *town) {
		host, guest := w.host('h', brokerA), w.open('g', "", brokerA)
		locked := openGate
		locked.Door.Locked = true
		host.SetGate(locked)
		impostor := w.host('e', brokerA)
		pass(3 * advertInterval)
		if text := w.readable(impostor); bytes.Contains(text, host.key[:]) || bytes.Contains(text, guest.key[:]) {
			w.Error("an advert was answered with a key")
		}
	})
}

// seekFor has a newcomer look twice a second, as a session does, and does something else as often.
func (r *resident) seekFor(span time.Duration, meanwhile func()) {
	const every = 500 * time.Millisecond
	for range span / every {
		meanwhile()
		r.Seek()
		pass(every)
	}
}

func TestACopyOfAProfileIsRefusedAndARestartIsNot(t *testing.T) {
	for _, firstRuns := range []bool{true, false} {
		inTown(t, func(w *town) {
			host, first := w.host('h', brokerA), w.open('g', "", brokerA)
			first.Seek()
			pass(time.Minute)
			host.lastPacket.Store(new(time.Now()))
			second := w.open('g', "", brokerA)
			second.seekFor(2*time.Second, func() {
				if firstRuns {
					host.lastPacket.Store(new(time.Now()))
				}
			})
			refused, found := slices.Contains(drain(second.refusals), link.Duplicate), len(second.found) > 0
			if refused != firstRuns || found == firstRuns {
				w.Errorf("the first still runs: %t; the second is refused: %t, and admitted: %t", firstRuns, refused, found)
			}
		})
	}
}

func TestASignalReachesAGuestThatHasRestarted(t *testing.T) {
	inTown(t, func(w *town) {
		caller := w.open('c', "", brokerA)
		for range 2 {
			guest := w.open('g', "", brokerA)
			guest.SetGate(partyOf(caller))
			for range 2 { // the first could be a recording
				caller.Signal(guest.key, nil)
				pass(time.Millisecond)
			}
			if len(guest.signals) != 1 {
				w.Errorf("%d signals", len(guest.signals))
			}
			guest.Close()
			pass(signalsQuiet)
		}
	})
}

func TestACopyOfTheHostIsRefused(t *testing.T) {
	inTown(t, func(w *town) {
		w.host('h', brokerA)
		second := w.open('h', "", brokerA)
		if second.Seek(); !slices.Equal(drain(second.refusals), []link.Refusal{link.Duplicate}) {
			w.Error("it was not told")
		}
	})
}

func TestContactsAreBoundedAndKeepTheParty(t *testing.T) {
	c, gate := contacts{byMachine: map[link.Key]contact{}}, link.Gate{}
	gate.Party[0] = link.Key{0, 0, 1}
	for i := range 2 * maxContacts {
		c.replace(link.Key{byte(i), byte(i >> 8), 1}, sender{life: 1})
		c.trim(&gate)
	}
	if len(c.byMachine) != maxContacts || c.launchOf(gate.Party[0]) == everyone {
		t.Errorf("%d contacts, or the wrong ones", len(c.byMachine))
	}
}
