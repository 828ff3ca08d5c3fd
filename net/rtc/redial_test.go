package rtc

import (
	"testing"
	"time"

	"altair/net/link"
)

func (p testPeer) pendingConnTo(peer testPeer) *conn {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.pending[peer.key]
}

func TestRedialReplacesASilentLink(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		guest.Redial(host.key)
		host.Redial(guest.key) // both ends notice the silence
		expectUp(guest, host)
		guest.expectToReach(host)
		guest.expectNothing()
	})
}

func TestRedialIsCancelledWhenTheOldLinkRecovers(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		guest.Redial(host.key)
		host.expectToReach(guest)
		guest.expectNothing()
		host.expectNothing()
		guest.expectToReach(host)
	})
}

func TestFailedRedialKeepsTheOldLink(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.join("guest", host)
		tn.blackout.Store(true)
		guest.Redial(host.key)
		if event, ok := guest.nextEvent(link.Down, dialTimeout+time.Second); ok {
			tn.Fatalf("got %+v", event)
		}
		tn.blackout.Store(false)
		guest.expectToReach(host)
	})
}

func TestADialStartsAgainAtAChangeOfAddress(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host := tn.openHost()
		guest := tn.findHost("guest")
		tn.blackout.Store(true)
		guest.Dial(host.key)
		first := guest.pendingConnTo(host)
		<-time.After(time.Second)
		if guest.pendingConnTo(host) != first {
			tn.Fatal("the dial started again for no reason")
		}
		tn.addressChanges.Add(1)
		<-time.After(addressPollInterval + dialPollInterval)
		if guest.pendingConnTo(host) == first {
			tn.Fatal("the dial kept its old candidates")
		}
		guest.expect(link.Down) // the session is still told that the dial failed
	})
}
