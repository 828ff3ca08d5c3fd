package directory

import (
	"context"
	"errors"
	"net"
	"sync/atomic"
	"testing"
	"time"

	"altair/game/world"
	"altair/net/directory/internal/transport"
)

// watchFriends also counts the watcher's dials, and fails the test if it uses the LAN.
func (p *testPeer) watchFriends(brokersAreUp bool) (*Browser, *atomic.Int32) {
	stack, dials := p.netStack(), new(atomic.Int32)
	watcher := watchFriends(p.config(), transport.NetStack{
		Dial: func(ctx context.Context, network, address string) (net.Conn, error) {
			if dials.Add(1); !brokersAreUp {
				return nil, errors.New("refused")
			}
			return stack.Dial(ctx, network, address)
		},
		Listen: func() (net.Listener, error) {
			p.t.Error("the watcher listens")
			return stack.Listen()
		},
		NewBeacon: func(port int, found func(string)) transport.Beacon {
			p.t.Error("the watcher uses the LAN")
			return stack.NewBeacon(port, found)
		},
	})
	p.t.Cleanup(watcher.Close)
	return watcher, dials
}

func TestAWatcherWithNoFriendsContactsNobody(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		_, dials := tn.newPeer("Bob").watchFriends(true)
		if advanceClock(time.Minute); dials.Load() != 0 {
			t.Errorf("it dialled %d times", dials.Load())
		}
	})
}

func TestAWatcherSeesOnlyFriendsLobbiesAsTheyOpenAndClose(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		tn.newPeer("Eve", "Bob").onLAN("hall").host(world.Public)
		tn.newPeer("Cy", "Bob").host(world.Private)
		tn.newPeer("Di", "Bob").host(world.FriendsOnly)
		bob := tn.newPeer("Bob", "Ann", "Cy", "Di").onLAN("hall")
		watcher, _ := bob.watchFriends(true)
		advanceClock(time.Second)
		tn.expectListed(watcher, "Di", Friend)

		advanceClock(20 * time.Second)
		ann := tn.newPeer("Ann", "Bob").host(world.FriendsOnly)
		advanceClock(time.Second)
		tn.expectListed(watcher, "Ann", Friend)
		if advanceClock(time.Minute); len(watcher.Games()) != 2 {
			t.Errorf("a minute later it lists %+v", watcher.Games())
		}

		ann.Close()
		advanceClock(time.Second)
		tn.expectListed(watcher, "Ann", 0)
		bob.setFriends("Ann")
		advanceClock(time.Second)
		tn.expectListed(watcher, "Di", 0)
	})
}

func TestAWatcherIsQuietWhileNoFriendHosts(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		_, dials := tn.newPeer("Bob", "Ann", "Cy").watchFriends(true)
		advanceClock(time.Second)
		opening := len(tn.brokers[0].Published())
		advanceClock(idleQueryInterval + time.Second)
		if later := len(tn.brokers[0].Published()) - opening; opening > 4 || later != 2 || int(dials.Load()) != len(brokerURLs) {
			t.Errorf("it sent %d messages and then %d, on %d connections", opening, later, dials.Load())
		}
	})
}

func TestAWatcherSeldomRetriesABrokerThatIsDown(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		_, dials := tn.newPeer("Bob", "Ann").watchFriends(false)
		advanceClock(2 * time.Minute)
		before := dials.Load()
		if advanceClock(time.Minute); int(dials.Load()-before) != len(brokerURLs) {
			t.Errorf("it dialled %d times in the third minute", dials.Load()-before)
		}
	})
}
