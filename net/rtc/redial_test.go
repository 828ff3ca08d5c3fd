package rtc

import (
	"testing"
	"time"

	"altair/net/link"
)

func (p player) attemptTo(peer player) *conn {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.pending[peer.key]
}

func TestRedialReplacesASilentLink(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.join("guest", host)
		guest.Redial(host.key)
		host.Redial(guest.key) // both ends notice the silence
		expectUp(guest, host)
		guest.expectToReach(host)
		guest.expectNothing()
	})
}

func TestALinkThatSpeaksAgainIsKept(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.join("guest", host)
		guest.Redial(host.key)
		host.expectToReach(guest)
		guest.expectNothing()
		host.expectNothing()
		guest.expectToReach(host)
	})
}

func TestAFailedRedialCostsNothing(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.join("guest", host)
		w.dark.Store(true)
		guest.Redial(host.key)
		if event, ok := guest.next(link.Down, dialTimeout+time.Second); ok {
			w.Fatalf("got %+v", event)
		}
		w.dark.Store(false)
		guest.expectToReach(host)
	})
}

func TestADialStartsAgainAtAChangeOfAddress(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.find("guest")
		w.dark.Store(true)
		guest.Dial(host.key)
		first := guest.attemptTo(host)
		<-time.After(time.Second)
		if guest.attemptTo(host) != first {
			w.Fatal("the dial started again for no reason")
		}
		w.moves.Add(1)
		<-time.After(addressPoll + dialPoll)
		if guest.attemptTo(host) == first {
			w.Fatal("the dial kept its old candidates")
		}
		guest.expect(link.Down) // the session still hears how it ends
	})
}
