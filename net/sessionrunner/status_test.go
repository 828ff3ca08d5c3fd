package sessionrunner

import (
	"testing"
	"testing/synctest"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/internal/netsim"
	"altair/net/link"
	"altair/net/rtc"
	"altair/net/serverlist"
	"altair/net/session"
)

func TestAMissingBrokerIsReportedOnlyAfterTheGrace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if got := newGame(Options{}, true).Status().Reach; got != ReachLAN {
			t.Errorf("with no broker configured: %d", got)
		}
		options := Options{Network: rtc.Config{Services: serverlist.Services{Brokers: []string{"tcp://localhost:1883"}}}}
		polled, unpolled, start := newGame(options, true), newGame(options, true), time.Now()
		for _, want := range []Reachability{ReachUnknown, ReachUnknown, ReachNoBroker, ReachNoBroker} {
			if got := polled.Status().Reach; got != want {
				t.Errorf("after %v: %d, want %d", time.Since(start), got, want)
			}
			advanceTime(brokerGrace / 2)
		}
		if got := unpolled.Status().Reach; got != ReachNoBroker {
			t.Errorf("the first call to Status gave %d", got)
		}
	})
}

// On a LAN, the guests of a dead host elect another within a few ticks.
func TestABriefWarningIsLogged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const tick = time.Second / 60
		network := netsim.New(1, netsim.Conditions{RoundTrip: 10 * time.Millisecond})
		start := func(id byte, open func(session.Config, time.Duration) *session.Peer) (*Game, *netsim.Node) {
			player := world.Player{Key: world.Key{id}, Name: world.Name{'A' + id}}
			g := newGame(Options{Rules: data.BuiltIn(), Players: []world.Player{player}}, false)
			node := network.AddNode(player.Key, func(event *link.Event) { g.peer.HandleEvent(g.now(), event) })
			g.openSession(node, func(config session.Config) *session.Peer { return open(config, g.now()) })
			return g, node
		}
		warningTicks := 0
		play := func(duration time.Duration, games ...*Game) {
			for range duration / tick {
				advanceTime(tick)
				network.RunFor(tick)
				for _, g := range games {
					g.tick(nil)
					if want := g.Status().Warning(); g.lastWarning != want {
						t.Fatalf("logged %v while the status had %v", g.lastWarning, want)
					}
					if g.lastWarning.Reason == Reconnecting {
						warningTicks++
					}
				}
			}
		}
		host, hostNode := start(1, func(config session.Config, now time.Duration) *session.Peer {
			return session.Host(config, world.DefaultSettings(config.Rules, 0), 1, now)
		})
		first, _ := start(2, session.Join)
		second, _ := start(3, session.Join)
		play(3*time.Second, host, first, second)
		hostNode.Kill()
		play(2*time.Second, first, second)
		if warningTicks == 0 {
			t.Error("the election caused no warning")
		}
	})
}
