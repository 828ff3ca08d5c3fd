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
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		one, two := tn.join("one", host), tn.join("two", host)
		one.Dial(two.key)
		expectUp(one, two)
		host.Close()
		one.expect(link.Down)
		two.expect(link.Down)
		one.expectToReach(two)
	})
}

func TestSimultaneousDialsMakeOneLink(t *testing.T) {
	for gap := time.Duration(0); gap < 400*time.Millisecond; gap += 90 * time.Millisecond {
		for _, names := range [][2]string{{"one", "two"}, {"two", "one"}} {
			t.Run(fmt.Sprint(names, gap), func(t *testing.T) {
				withTestNet(t, func(tn *testNet) {
					host := tn.openHost()
					first, second := tn.join(names[0], host), tn.join(names[1], host)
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
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		crashed := tn.join("guest", host)
		tn.blackout.Store(true)
		crashed.Close()
		synctest.Wait()
		tn.blackout.Store(false)
		guest := tn.join("guest", host)
		host.expectNothing()
		host.expectToReach(guest)
	})
}

func TestFailedDialReportsDownAndCanBeRetried(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.findHost("guest")
		tn.blackout.Store(true)
		for _, peer := range []link.Key{{1}, host.key} {
			guest.Dial(peer)
			if event, _ := guest.nextEvent(link.Down, dialTimeout+time.Millisecond); event.Kind != link.Down || event.Peer != peer {
				tn.Fatalf("got %+v", event)
			}
		}
		tn.blackout.Store(false)
		guest.Dial(host.key)
		expectUp(guest, host)
	})
}

func TestARefusalCountsOnlyAsTheAnswerToADial(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.findHost("guest")
		guest.queueHostReply(link.Event{Kind: link.Denied, Peer: host.key})
		guest.expectNothing()
		locked := openGate
		locked.Admission.Locked = true
		host.SetGate(locked)
		guest.Dial(host.key)
		if event := guest.expect(link.Denied); event.Peer != host.key || event.Refusal != link.Locked {
			tn.Errorf("got %+v", event)
		}
		guest.expectNothing()
	})
}

func TestPeerLearnsOfAHangupAtOnce(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		host.Hangup(guest.key)
		if event, _ := guest.nextEvent(link.Down, 2*tn.impairment.Lag); event.Kind != link.Down {
			tn.Error("no Down came within a round trip")
		}
	})
}

func TestNoEventsAreReportedAfterHangup(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		guest.Send(host.key, link.Reliable, []byte("unread"))
		host.Dial(link.Key{1})
		<-time.After(dialTimeout + time.Second)
		host.Hangup(guest.key)
		host.Hangup(link.Key{1})
		guest.expect(link.Down)
		host.expectNothing()
	})
}

func TestDialRecoversFromAnOfferThatWasGivenUp(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		one, two := tn.join("one", host), tn.join("two", host)
		one.Dial(two.key)
		<-time.After(300 * time.Millisecond)
		one.Hangup(two.key)
		two.Dial(one.key)
		two.expect(link.Down)
		two.Dial(one.key)
		expectUp(one, two)
	})
}

// sendOffer makes a valid offer, lets the test modify it, and signals it as the player.
func sendOffer(from, to testPeer, modify func(*description)) {
	p, err := newPeerConn(from.config, from.stack, routes{})
	must(from.t, err)
	from.t.Cleanup(p.close)
	must(from.t, p.createOffer())
	synctest.Wait()
	offer := description{Attempt: 1}
	offer.SDP, offer.Candidates = p.localDescription()
	modify(&offer)
	to.handleSignal(from.key, offer.encode())
	synctest.Wait()
	to.mu.Lock()
	answering := to.pending[from.key]
	to.mu.Unlock()
	answer := description{Role: answerer}
	answer.SDP, answer.Candidates = answering.pc.localDescription()
	must(from.t, p.applyRemoteDescription(answer))
}

func TestLinkNeedsTheSignedCertificate(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host, guest := tn.openHost(), tn.openPeer("guest", "")
		sendOffer(guest, host, func(d *description) {
			d.SDP = regexp.MustCompile(`sha-256 \S+`).ReplaceAllString(d.SDP, "sha-256 00"+strings.Repeat(":00", 31))
		})
		host.expectNothing()
		sendOffer(guest, host, func(*description) {})
		host.expect(link.Up)
	})
}

func TestFloodOfOffersIsBounded(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		p, err := newPeerConn(host.config, host.stack, routes{})
		must(tn, err)
		defer p.close()
		must(tn, p.createOffer())
		body := description{SDP: p.sdp}.encode()
		for i := range byte(200) {
			host.handleSignal(link.Key{i}, body)
			<-time.After(20 * time.Millisecond)
		}
		host.mu.Lock()
		if len(host.pending) != maxPending {
			tn.Errorf("%d links are pending", len(host.pending))
		}
		host.mu.Unlock()
		tn.join("guest", host) // while all of those offers are still pending
		host.expectNothing()
	})
}
