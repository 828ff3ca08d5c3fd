package directory

import (
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/fakenet"
	"altair/net/signalling"
)

func TestVisibilityControlsWhoSeesALobby(t *testing.T) {
	for visibility, want := range map[world.Visibility]struct{ neighbour, friend, stranger Source }{
		world.Public:      {LAN | Public, Friend | Public, Public},
		world.FriendsOnly: {LAN, Friend, 0},
		world.Private:     {},
	} {
		withTestNet(t, func(tn *testNet) {
			ann := tn.newPeer("Ann", "Bo", "Shy")
			ann.host(visibility)
			advanceClock(time.Minute)
			neighbour, friend := tn.newPeer("Cy").onLAN("Ann").browse(), tn.newPeer("Bo", "Ann").browse()
			oneWayFriend, shy := tn.newPeer("Di", "Ann").browse(), tn.newPeer("Shy").browse()
			advanceClock(time.Second)
			for range 60 {
				tn.expectListed(neighbour, "Ann", want.neighbour)
				tn.expectListed(friend, "Ann", want.friend)
				tn.expectListed(oneWayFriend, "Ann", want.stranger)
				tn.expectListed(shy, "Ann", want.stranger)
				advanceClock(time.Second)
			}
			if games := friend.Games(); want.friend != 0 && (len(games) != 1 || games[0].Lobby != ann.lobby || games[0].Friend != keyOf("Ann")) {
				t.Errorf("the friend sees %+v", games)
			}
		})
	}
}

// hostWithBrowsers sets up one browser for each source, all of which have seen Ann's lobby open.
func hostWithBrowsers(tn *testNet) (*testPeer, *Lister, map[Source]*Browser) {
	browsers := map[Source]*Browser{
		LAN | Public: tn.newPeer("Cy").onLAN("Ann").browse(), Friend | Public: tn.newPeer("Bo", "Ann").browse(),
		Public: tn.newPeer("Di").browse(),
	}
	advanceClock(time.Minute)
	ann := tn.newPeer("Ann", "Bo")
	lister := ann.host(world.Public)
	advanceClock(2 * time.Second)
	for source, browser := range browsers {
		tn.expectListed(browser, "Ann", source)
	}
	return ann, lister, browsers
}

func TestClosedPrivateOrCrashedLobbyIsUnlisted(t *testing.T) {
	for name, c := range map[string]struct {
		end    func(*testPeer, *Lister)
		within time.Duration
	}{
		"closed":  {func(_ *testPeer, l *Lister) { l.Close() }, browserPollInterval},
		"private": {func(p *testPeer, _ *Lister) { p.withLock(func() { p.visibility = world.Private }) }, time.Second / 2},
		"dead":    {func(p *testPeer, _ *Lister) { p.unplugged.Store(true) }, 14 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			withTestNet(t, func(tn *testNet) {
				ann, lister, browsers := hostWithBrowsers(tn)
				c.end(ann, lister)
				advanceClock(c.within)
				for _, browser := range browsers {
					tn.expectListed(browser, "Ann", 0)
				}
			})
		})
	}
}

func TestListingsUpdateWhenTheLobbyChanges(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		ann, _, browsers := hostWithBrowsers(tn)
		code := signalling.NewInviteCode()
		ann.withLock(func() { ann.lobby.Code, ann.lobby.InRun, ann.lobby.Pace = code, true, 2 })
		advanceClock(3 * time.Second)
		for _, browser := range browsers {
			if g := browser.Games(); len(g) != 1 || g[0].Code != code || g[0].Clock < 5*fixed.Second || g[0].Clock > 7*fixed.Second {
				t.Errorf("listed %+v", g)
			}
		}
	})
}

func TestBrieflySelectingPublicPublishesNothing(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		ann := tn.newPeer("Ann")
		ann.host(world.FriendsOnly)
		for _, visibility := range []world.Visibility{world.Private, world.Public, world.FriendsOnly, world.Public} {
			advanceClock(time.Second)
			ann.withLock(func() { ann.visibility = visibility })
		}
		if carried := tn.brokers[0].Published(); len(carried) > 0 {
			t.Errorf("published %q", carried)
		}
		browser := tn.newPeer("Bo").browse()
		advanceClock(widenDelay + time.Second)
		tn.expectListed(browser, "Ann", Public)
	})
}

func TestFriendListChangesApplyImmediately(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		ann, bo := tn.newPeer("Ann", "Cy"), tn.newPeer("Bo")
		ann.host(world.FriendsOnly)
		browser, old := bo.browse(), tn.newPeer("Cy", "Ann").browse()
		advanceClock(time.Minute)
		bo.setFriends("Ann")
		advanceClock(time.Second)
		ann.setFriends("Cy", "Bo")
		for range 10 {
			advanceClock(100 * time.Millisecond)
			tn.expectListed(old, "Ann", Friend)
		}
		tn.expectListed(browser, "Ann", Friend)
		ann.setFriends("Cy")
		advanceClock(time.Second / 2)
		tn.expectListed(browser, "Ann", 0)
		for range 30 {
			advanceClock(time.Second)
			tn.expectListed(old, "Ann", Friend)
		}
	})
}

func TestASuccessorReplacesALostHost(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		ann, _, browsers := hostWithBrowsers(tn)
		ann.unplugged.Store(true)
		successor := tn.newPeer("Successor")
		successor.lobby.Code = ann.lobby.Code
		successor.host(world.Public)
		advanceClock(overdueAge + browserPollInterval)
		tn.expectListed(browsers[Public], "Ann", 0)
		tn.expectListed(browsers[Public], "Successor", Public)
	})
}

func TestTheRoundTripIsMeasured(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		for name, lag := range map[string]time.Duration{"Near": 20 * time.Millisecond, "Far": 150 * time.Millisecond} {
			host := tn.newPeer(name)
			host.lag = lag
			host.host(world.Public)
		}
		advanceClock(10 * time.Second)
		browser := tn.newPeer("Bo").browse()
		advanceClock(2 * time.Second)
		if g := browser.Games(); len(g) != 2 || g[0].RoundTrip != 20*time.Millisecond || g[1].RoundTrip != 150*time.Millisecond {
			t.Errorf("listed %+v", g)
		}
	})
}

func TestBrowsingRecoversWhenOneBrokerReturns(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		tn.brokers[0].Stop()
		tn.brokers[1].Stop()
		tn.newPeer("Ann", "Bo").host(world.Public)
		browser := tn.newPeer("Bo", "Ann").browse()
		for _, want := range []Status{{Searching: true}, {}} {
			if advanceClock(4 * time.Second); browser.Status() != want {
				t.Errorf("status %+v, want %+v", browser.Status(), want)
			}
		}
		fakenet.NewBroker(tn.t.Context(), tn.streams.Listen("two:1"))
		if advanceClock(7 * time.Second); browser.Status() != (Status{BrokersReached: 1}) {
			t.Errorf("status %+v", browser.Status())
		}
		tn.expectListed(browser, "Ann", Friend|Public)
	})
}
