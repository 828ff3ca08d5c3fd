package rtc

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"altair/net/link"
)

func TestGuestsLinkThroughTheirHost(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		one, two := w.join("one", host), w.join("two", host)
		one.Dial(two.key)
		expectUp(one, two)
		host.Close()
		one.expect(link.Down)
		two.expect(link.Down)
		one.expectToReach(two)
	})
}

func TestDialsThatCrossMakeOneLink(t *testing.T) {
	for gap := time.Duration(0); gap < 400*time.Millisecond; gap += 90 * time.Millisecond {
		for _, names := range [][2]string{{"one", "two"}, {"two", "one"}} {
			t.Run(fmt.Sprint(names, gap), func(t *testing.T) {
				inTown(t, func(w *town) {
					host := w.host()
					first, second := w.join(names[0], host), w.join(names[1], host)
					first.Dial(second.key)
					<-time.After(gap)
					second.Dial(first.key)
					expectUp(first, second)
					first.expectNothing()
					second.expectNothing()
					first.expectToReach(second)
				})
			})
		}
	}
}

func TestRestartedPeerReplacesItsLink(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		crashed := w.join("guest", host)
		w.dark.Store(true)
		crashed.Close()
		synctest.Wait()
		w.dark.Store(false)
		guest := w.join("guest", host)
		host.expectNothing()
		host.expectToReach(guest)
	})
}

func TestHopelessDialGivesDownAndCanBeTriedAgain(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.find("guest")
		w.dark.Store(true)
		for _, peer := range []link.Key{{1}, host.key} {
			guest.Dial(peer)
			if event, _ := guest.next(link.Down, dialTimeout+time.Millisecond); event.Kind != link.Down || event.Peer != peer {
				w.Fatalf("got %+v", event)
			}
		}
		w.dark.Store(false)
		guest.Dial(host.key)
		expectUp(guest, host)
	})
}

func TestARefusalCountsOnlyAsTheAnswerToADial(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.find("guest")
		guest.queueAnswer(link.Event{Kind: link.Denied, Peer: host.key})
		guest.expectNothing()
		locked := openGate
		locked.Door.Locked = true
		host.SetGate(locked)
		guest.Dial(host.key)
		if event := guest.expect(link.Denied); event.Peer != host.key || event.Refusal != link.Locked {
			w.Errorf("got %+v", event)
		}
		guest.expectNothing()
	})
}

func TestPeerLearnsOfAHangupAtOnce(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.join("guest", host)
		host.Hangup(guest.key)
		if event, _ := guest.next(link.Down, 2*w.impairment.Lag); event.Kind != link.Down {
			w.Error("no Down came within a round trip")
		}
	})
}

func TestNothingFollowsAHangup(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		guest := w.join("guest", host)
		guest.Send(host.key, link.Sure, []byte("unread"))
		host.Dial(link.Key{1})
		<-time.After(dialTimeout + time.Second)
		host.Hangup(guest.key)
		host.Hangup(link.Key{1})
		guest.expect(link.Down)
		host.expectNothing()
	})
}

func TestDialRecoversFromAnOfferThatWasGivenUp(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		one, two := w.join("one", host), w.join("two", host)
		one.Dial(two.key)
		<-time.After(300 * time.Millisecond)
		one.Hangup(two.key)
		two.Dial(one.key)
		two.expect(link.Down)
		two.Dial(one.key)
		expectUp(one, two)
	})
}

// offerFrom makes a working offer, lets the test spoil it, and signals it in the player's name.
func offerFrom(from, to player, spoil func(*description)) {
	p, err := newPipe(from.config, from.machine, routes{})
	must(from.t, err)
	from.t.Cleanup(p.close)
	must(from.t, p.offer())
	synctest.Wait()
	offer := description{Attempt: 1}
	offer.SDP, offer.Candidates = p.local()
	spoil(&offer)
	to.signalled(from.key, offer.encode())
	synctest.Wait()
	to.mu.Lock()
	answering := to.pending[from.key]
	to.mu.Unlock()
	answer := description{Role: answerer}
	answer.SDP, answer.Candidates = answering.pipe.local()
	must(from.t, p.learn(answer))
}

func TestLinkNeedsTheSignedCertificate(t *testing.T) {
	inTown(t, func(w *town) {
		host, guest := w.host(), w.open("guest", "")
		offerFrom(guest, host, func(d *description) {
			d.SDP = regexp.MustCompile(`sha-256 \S+`).ReplaceAllString(d.SDP, "sha-256 00"+strings.Repeat(":00", 31))
		})
		host.expectNothing()
		offerFrom(guest, host, func(*description) {})
		host.expect(link.Up)
	})
}

func TestFloodOfOffersIsBounded(t *testing.T) {
	inTown(t, func(w *town) {
		host := w.host()
		p, err := newPipe(host.config, host.machine, routes{})
		must(w, err)
		defer p.close()
		must(w, p.offer())
		body := description{SDP: p.sdp}.encode()
		for i := range byte(200) {
			host.signalled(link.Key{i}, body)
			<-time.After(20 * time.Millisecond)
		}
		host.mu.Lock()
		if len(host.pending) != maxPending {
			w.Errorf("%d links are pending", len(host.pending))
		}
		host.mu.Unlock()
		w.join("guest", host) // while they all still wait
		host.expectNothing()
	})
}
