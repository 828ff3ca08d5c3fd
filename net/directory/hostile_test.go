package directory

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"altair/game/world"
	"altair/net/directory/internal/notice"
	"altair/net/directory/internal/topics"
	"altair/net/internal/fakenet"
)

var public = topics.Public()

// lastQuery is the latest query published on the public channel.
func (tn *testNet) lastQuery() notice.Query {
	for _, m := range slices.Backward(tn.brokers[0].Published()) {
		if m.Topic == public.Queries {
			return notice.Query(m.Payload)
		}
	}
	return notice.Query{}
}

// flood publishes messages only as fast as the broker delivers them.
func (tn *testNet) flood(topic string, messages [][]byte) {
	for batch := range slices.Chunk(messages, 500) {
		for _, message := range batch {
			tn.brokers[0].Publish(fakenet.Message{Topic: topic, Payload: message})
		}
		advanceClock(50 * time.Millisecond)
	}
}

// fakeListings are correctly signed, each by its own key, and echo the query.
func fakeListings(count int, query notice.Query) (messages [][]byte) {
	for i := range count {
		n := notice.Notice{Echoes: []notice.Query{query}, Body: sampleLobby("False").encode()}
		messages = append(messages, n.Sign(identity(fmt.Sprint(i)), public.Notices))
	}
	return messages
}

func TestFloodOfFakeListingsEvictsNoRealLobby(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		tn.newPeer("Friend", "Bo").host(world.FriendsOnly)
		tn.newPeer("Neighbour").onLAN("Bo").host(world.FriendsOnly)
		tn.newPeer("Early").host(world.Public)
		browser := tn.newPeer("Bo", "Friend").browse()
		advanceClock(time.Second)
		tn.flood(public.Notices, fakeListings(10_000, tn.lastQuery()))
		if len(browser.Games()) < maxListings[Public] {
			t.Fatal("the flood has not filled the list")
		}
		tn.newPeer("Late").host(world.Public)
		for range 20 {
			tn.expectListed(browser, "Friend", Friend)
			tn.expectListed(browser, "Neighbour", LAN)
			tn.expectListed(browser, "Early", Public)
			if g := browser.Games(); len(g) > maxListings[Public]+2 || g[0].Host != "Friend" || g[1].Host != "Neighbour" {
				t.Fatalf("%d games, led by %+v", len(g), g[:2])
			}
			advanceClock(time.Second)
		}
		tn.expectListed(browser, "Late", Public)
		tn.expectListed(browser, "False", 0)
	})
}

func TestReplayedNoticesDoNotKeepALobbyListed(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		ann, _, browsers := hostWithBrowsers(tn)
		advanceClock(time.Minute)
		ann.unplugged.Store(true)
		recording := tn.brokers[0].Published()
		newcomer := tn.newPeer("Bo", "Ann").browse()
		for second := 1; second < 30; second++ {
			for _, m := range recording {
				tn.brokers[0].Publish(m)
			}
			advanceClock(time.Second)
			tn.expectListed(newcomer, "Ann", 0)
			if second >= 14 {
				tn.expectListed(browsers[Friend|Public], "Ann", 0)
			}
		}
	})
}

// recordingCarrier keeps the last message sent.
type recordingCarrier struct{ message []byte }

func (h *recordingCarrier) Send(_ string, message []byte) { h.message = message }
func (h *recordingCarrier) Close()                        {}

// subscriberWithHost returns a subscriber that lists one host, and a function that makes the host's next notice.
func subscriberWithHost() (b *subscriber, next func(Lobby) []byte) {
	b, queriedAt, published := newSubscriber(public, Public, world.Key{}), &recordingCarrier{}, &recordingCarrier{}
	sig, a := newSigner(), newPublisher(public)
	b.needsQuery.Store(true)
	b.poll(queriedAt)
	a.handleQuery(queriedAt.message, func() {})
	a.publishIfDue(sampleLobby("Ann"), sig, published)
	b.handleNotice(published.message)
	b.poll(queriedAt)
	return b, func(l Lobby) []byte {
		a.sendNotice(notice.Notice{Body: l.encode()}, sig, published)
		return published.message
	}
}

func TestDelayedNoticesDoNotExtendAListing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, next := subscriberWithHost()
		var withheld [][]byte
		for range 3 {
			advanceClock(time.Second)
			withheld = append(withheld, next(sampleLobby("Ann")))
		}
		for i, message := range withheld {
			advanceClock(4400 * time.Millisecond)
			b.handleNotice(message)
			if listed := len(b.poll(&recordingCarrier{})) == 1; listed != (i < 2) {
				t.Errorf("after notice %d: listed is %v", i, listed)
			}
		}
	})
}

func TestForgedNoticesNeitherChangeNorHideALobby(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, next := subscriberWithHost()
		forger := identity("Forger")
		for i := range 5 {
			advanceClock(heartbeatInterval)
			want := sampleLobby(fmt.Sprint("Ann", i))
			genuine := next(want)
			n, _ := notice.Parse(genuine)
			for j := range 1000 {
				if j == 500 {
					b.handleNotice(genuine)
				}
				closing := notice.Notice{Age: n.Age + time.Hour, NextTokenHash: notice.NewToken()}
				if j > 500 {
					closing.Token = n.Token // the host has revealed it by now
				}
				b.handleNotice(append(n.Key[:], closing.Sign(forger, public.Notices)[len(n.Key):]...))
			}
			if g := b.poll(&recordingCarrier{}); len(g) != 1 || g[0].Lobby != want {
				t.Fatalf("listed %+v", g)
			}
		}
	})
}

func TestJunkOnEveryTopicChangesNothing(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		_, _, browsers := hostWithBrowsers(tn)
		topics := map[string]bool{}
		for _, m := range tn.brokers[0].Published() {
			topics[m.Topic] = true
		}
		for topic := range topics {
			junk := [][]byte{make([]byte, 2<<10), make([]byte, 100<<10), make([]byte, 2<<20)}
			for size := range 300 {
				junk = slices.Insert(junk, 0, []byte(strings.Repeat(rand.Text(), 12))[:size])
			}
			tn.flood(topic, junk)
		}
		for range 30 {
			advanceClock(time.Second)
			for source, browser := range browsers {
				if g := browser.Games(); len(g) != 1 || g[0].Found != source {
					t.Fatalf("listed %+v", g)
				}
			}
		}
	})
}

func TestRepliesToAQueryFloodAreRateLimited(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		_, _, browsers := hostWithBrowsers(tn)
		before := len(tn.brokers[1].Published())
		for range 20 {
			var queries [][]byte
			for range 500 {
				queries = append(queries, []byte(rand.Text()[:len(notice.Query{})]))
			}
			tn.flood(public.Queries, queries)
			advanceClock(time.Second)
			tn.expectListed(browsers[Public], "Ann", Public)
		}
		answers := slices.DeleteFunc(tn.brokers[1].Published()[before:], func(m fakenet.Message) bool { return m.Topic != public.Notices })
		if len(answers) > 21*sendsPerSecond+sendBurst {
			t.Errorf("%d answers in 21 s", len(answers))
		}
	})
}

// BenchmarkFlood is one round's work for a browser that is sent ten thousand false listings.
func BenchmarkFlood(b *testing.B) {
	query := notice.NewQuery()
	messages := fakeListings(10_000, query)
	for b.Loop() {
		sub := newSubscriber(public, Public, world.Key{})
		sub.queryTimes[query] = time.Now()
		for _, message := range messages {
			sub.handleNotice(message)
		}
		sub.poll(&recordingCarrier{})
	}
}
