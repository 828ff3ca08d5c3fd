package game_test

import (
	"testing"

	"altair/data"
	"altair/game/world"
)

// ping returns the first seat's newest ping.
func (g *fixture) ping(x, y int32) *world.Ping {
	g.send(world.Command{Kind: world.PlacePing, Pos: at(x, y)})
	return &g.Seats[0].Signals.Pings[0]
}

func TestAPingKindAndDurationDependOnItsSubject(t *testing.T) {
	for _, want := range []struct {
		y       int32
		kind    world.PingKind
		lasting bool
	}{{200, world.PingHere, false}, {400, world.PingFocus, false}, {600, world.PingGrab, false}, {800, world.PingHelp, true}, {1000,
		world.PingBoss, true}} {
		g, king := newStillFight(t, "hollow-king", 2)
		g.dummy(0, 400)
		g.dropPickup(data.Coin, 0, 0, 600)
		g.Heroes[1].Pos, king.Pos = at(0, 800), at(0, 1000)
		g.downHero(1)
		ping := g.ping(10, want.y)
		g.wait(5*second - 1)
		expect(t, "kind", ping.Kind, want.kind)
		g.send()
		expect(t, "it outlasts 5 s", ping.Kind == want.kind, want.lasting)
		g.killAndDropLoot(king)
		g.wait(10 * second)
		expect(t, "once the boss and the ally are dead", ping.Kind, world.NoPing)
	}
}

func TestAPingFollowsItsEnemy(t *testing.T) {
	g := newRun(t, 1)
	e := g.dummy(300, 0)
	ping := g.ping(300, 0)
	e.Pos = at(0, 300)
	g.send()
	expect(t, "its place", ping.Pos, at(0, 300))
}

func TestADoubleTapTurnsAPingIntoDanger(t *testing.T) {
	g := newRun(t, 1)
	g.ping(300, 0)
	g.wait(second / 2)
	expect(t, "a slow second ping", g.ping(300, 0).Kind, world.PingHere)
	g.wait(second / 5)
	expect(t, "a quick one", g.ping(300, 0).Kind, world.PingDanger)
	expect(t, "markers", g.Seats[0].Signals.Pings[2].Kind, world.NoPing)
}

func TestPingsAndChatShareALimitOfThreeInFiveSeconds(t *testing.T) {
	g := newRun(t, 2)
	g.send(world.Command{Kind: world.QuickChat})
	for range 4 {
		g.wait(second - 1)
		g.ping(300, 0)
	}
	expect(t, "pings after one message", g.eventCount(world.Pinged), 2)
	expect(t, "who can signal", [2]bool{g.CanPingOrChat(0), g.CanPingOrChat(1)}, [2]bool{false, true})
	g.wait(second - 1)
	g.ping(300, 0)
	expect(t, "pings 5 s after the message", g.eventCount(world.Pinged), 3)
}

func TestQuickChatShowsASetMessageForThreeSeconds(t *testing.T) {
	g := newRun(t, 1)
	g.send(world.Command{Kind: world.QuickChat, Value: 7}, world.Command{Kind: world.QuickChat, Value: uint8(g.Rules.QuickChat.Count())})
	signals := g.Seats[0].Signals
	expect(t, "the message", g.Rules.QuickChat.Messages[signals.Chat], "GG!")
	expect(t, "shown for", signals.ChatUntil-g.Tick, 3*second)
}

func TestAPingNeitherRevealsAHiddenEnemyNorTargetsAProp(t *testing.T) {
	for _, key := range []string{"shadow", "urn"} {
		g := newRun(t, 1)
		g.spawn(key, 500, 0)
		expect(t, key, g.ping(500, 0).Kind, world.PingHere)
	}
}

func TestAPingIgnoresAChestThatHasNotAppeared(t *testing.T) {
	g := newRun(t, 1)
	g.AddPickup(world.Pickup{Entity: world.Entity{Pos: at(500, 0)}, Kind: data.Chest, VisibleTo: world.AllSeats, Delay: second})
	expect(t, "kind", g.ping(500, 0).Kind, world.PingHere)
}
