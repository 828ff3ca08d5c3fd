package directory

import (
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/fakenet"
	"altair/net/invite"
)

func TestVisibilitySaysWhoSeesALobby(t *testing.T) {
	for visibility, want := range map[world.Visibility]struct{ neighbour, friend, stranger Source }{
		world.Public:      {LAN | Public, Friend | Public, Public},
		world.FriendsOnly: {LAN, Friend, 0},
		world.Private:     {},
	} {
		inTown(t, func(w *town) {
			ann := w.person("Ann", "Bo", "Shy")
			ann.host(visibility)
			pass(time.Minute)
			neighbour, friend := w.person("Cy").at("Ann").browse(), w.person("Bo", "Ann").browse()
			admirer, shy := w.person("Di", "Ann").browse(), w.person("Shy").browse()
			pass(time.Second)
			for range 60 {
				w.want(neighbour, "Ann", want.neighbour)
				w.want(friend, "Ann", want.friend)
				w.want(admirer, "Ann", want.stranger)
				w.want(shy, "Ann", want.stranger)
				pass(time.Second)
			}
			if games := friend.Games(); want.friend != 0 && (len(games) != 1 || games[0].Lobby != ann.lobby || games[0].Friend != keyOf("Ann")) {
				t.Errorf("the friend sees %+v", games)
			}
		})
	}
}

// watchers sets up one browser for each source, all of which have seen Ann's lobby open.
func watchers(w *town) (*person, *Lister, map[Source]*Browser) {
	browsers := map[Source]*Browser{
		LAN | Public: w.person("Cy").at("Ann").browse(), Friend | Public: w.person("Bo", "Ann").browse(), Public: w.person("Di").browse(),
	}
	pass(time.Minute)
	ann := w.person("Ann", "Bo")
	lister := ann.host(world.Public)
	pass(2 * time.Second)
	for source, browser := range browsers {
		w.want(browser, "Ann", source)
	}
	return ann, lister, browsers
}

func TestALobbyLeavesEveryList(t *testing.T) {
	for name, c := range map[string]struct {
		end    func(*person, *Lister)
		within time.Duration
	}{
		"closed":  {func(_ *person, l *Lister) { l.Close() }, roundInterval},
		"private": {func(p *person, _ *Lister) { p.change(func() { p.visibility = world.Private }) }, time.Second / 2},
		"dead":    {func(p *person, _ *Lister) { p.unplugged.Store(true) }, 14 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			inTown(t, func(w *town) {
				ann, lister, browsers := watchers(w)
				c.end(ann, lister)
				pass(c.within)
				for _, browser := range browsers {
					w.want(browser, "Ann", 0)
				}
			})
		})
	}
}

func TestListsFollowTheLobby(t *testing.T) {
	inTown(t, func(w *town) {
		ann, _, browsers := watchers(w)
		code := invite.NewCode()
		ann.change(func() { ann.lobby.Code, ann.lobby.InRun, ann.lobby.Pace = code, true, 2 })
		pass(3 * time.Second)
		for _, browser := range browsers {
			if g := browser.Games(); len(g) != 1 || g[0].Code != code || g[0].Clock < 5*fixed.Second || g[0].Clock > 7*fixed.Second {
				t.Errorf("listed %+v", g)
			}
		}
	})
}

func TestSteppingPastPublicPublishesNothing(t *testing.T) {
	inTown(t, func(w *town) {
		ann := w.person("Ann")
		ann.host(world.FriendsOnly)
		for _, visibility := range []world.Visibility{world.Private, world.Public, world.FriendsOnly, world.Public} {
			pass(time.Second)
			ann.change(func() { ann.visibility = visibility })
		}
		if carried := w.brokers[0].Carried(); len(carried) > 0 {
			t.Errorf("published %q", carried)
		}
		browser := w.person("Bo").browse()
		pass(widenAfter + time.Second)
		w.want(browser, "Ann", Public)
	})
}

func TestFriendshipCountsAtOnce(t *testing.T) {
	inTown(t, func(w *town) {
		ann, bo := w.person("Ann", "Cy"), w.person("Bo")
		ann.host(world.FriendsOnly)
		browser, old := bo.browse(), w.person("Cy", "Ann").browse()
		pass(time.Minute)
		bo.befriend("Ann")
		pass(time.Second)
		ann.befriend("Cy", "Bo")
		for range 10 {
			pass(100 * time.Millisecond)
			w.want(old, "Ann", Friend)
		}
		w.want(browser, "Ann", Friend)
		ann.befriend("Cy")
		pass(time.Second / 2)
		w.want(browser, "Ann", 0)
		for range 30 {
			pass(time.Second)
			w.want(old, "Ann", Friend)
		}
	})
}

func TestASuccessorReplacesALostHost(t *testing.T) {
	inTown(t, func(w *town) {
		ann, _, browsers := watchers(w)
		ann.unplugged.Store(true)
		heir := w.person("Heir")
		heir.lobby.Code = ann.lobby.Code
		heir.host(world.Public)
		pass(overdue + roundInterval)
		w.want(browsers[Public], "Ann", 0)
		w.want(browsers[Public], "Heir", Public)
	})
}

func TestTheRoundTripIsMeasured(t *testing.T) {
	inTown(t, func(w *town) {
		for name, lag := range map[string]time.Duration{"Near": 20 * time.Millisecond, "Far": 150 * time.Millisecond} {
			host := w.person(name)
			host.lag = lag
			host.host(world.Public)
		}
		pass(10 * time.Second)
		browser := w.person("Bo").browse()
		pass(2 * time.Second)
		if g := browser.Games(); len(g) != 2 || g[0].RoundTrip != 20*time.Millisecond || g[1].RoundTrip != 150*time.Millisecond {
			t.Errorf("listed %+v", g)
		}
	})
}

func TestOneBrokerIsEnoughAndIsFoundAgain(t *testing.T) {
	inTown(t, func(w *town) {
		w.brokers[0].Stop()
		w.brokers[1].Stop()
		w.person("Ann", "Bo").host(world.Public)
		browser := w.person("Bo", "Ann").browse()
		for _, want := range []Status{{Searching: true}, {}} {
			if pass(4 * time.Second); browser.Status() != want {
				t.Errorf("status %+v, want %+v", browser.Status(), want)
			}
		}
		fakenet.NewBroker(w.t.Context(), w.streams.Listen("two:1"))
		if pass(7 * time.Second); browser.Status() != (Status{BrokersReached: 1}) {
			t.Errorf("status %+v", browser.Status())
		}
		w.want(browser, "Ann", Friend|Public)
	})
}
