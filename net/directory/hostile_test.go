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

// lastAsk is the newest that a broker has carried in public.
func (w *town) lastAsk() notice.Ask {
	for _, m := range slices.Backward(w.brokers[0].Carried()) {
		if m.Topic == public.Asks {
			return notice.Ask(m.Payload)
		}
	}
	return notice.Ask{}
}

// flood publishes no faster than the broker's queue empties.
func (w *town) flood(topic string, messages [][]byte) {
	for batch := range slices.Chunk(messages, 500) {
		for _, message := range batch {
			w.brokers[0].Publish(fakenet.Message{Topic: topic, Payload: message})
		}
		pass(50 * time.Millisecond)
	}
}

// falseListings are truly signed, each by a key of its own, and answer the ask.
func falseListings(count int, ask notice.Ask) (messages [][]byte) {
	for i := range count {
		n := notice.Notice{Echoes: []notice.Ask{ask}, Body: sampleLobby("False").encode()}
		messages = append(messages, n.Sign(identity(fmt.Sprint(i)), public.Notices))
	}
	return messages
}

func TestTenThousandFalseListingsPushNobodyOff(t *testing.T) {
	inTown(t, func(w *town) {
		w.person("Friend", "Bo").host(world.FriendsOnly)
		w.person("Neighbour").at("Bo").host(world.FriendsOnly)
		w.person("Early").host(world.Public)
		browser := w.person("Bo", "Friend").browse()
		pass(time.Second)
		w.flood(public.Notices, falseListings(10_000, w.lastAsk()))
		if len(browser.Games()) < places[Public] {
			t.Fatal("the flood has not filled the list")
		}
		w.person("Late").host(world.Public)
		for range 20 {
			w.want(browser, "Friend", Friend)
			w.want(browser, "Neighbour", LAN)
			w.want(browser, "Early", Public)
			if g := browser.Games(); len(g) > places[Public]+2 || g[0].Host != "Friend" || g[1].Host != "Neighbour" {
				t.Fatalf("%d games, led by %+v", len(g), g[:2])
			}
			pass(time.Second)
		}
		w.want(browser, "Late", Public)
		w.want(browser, "False", 0)
	})
}

func TestReplaysKeepNothingAlive(t *testing.T) {
	inTown(t, func(w *town) {
		ann, _, browsers := watchers(w)
		pass(time.Minute)
		ann.unplugged.Store(true)
		recording := w.brokers[0].Carried()
		newcomer := w.person("Bo", "Ann").browse()
		for second := 1; second < 30; second++ {
			for _, m := range recording {
				w.brokers[0].Publish(m)
			}
			pass(time.Second)
			w.want(newcomer, "Ann", 0)
			if second >= 14 {
				w.want(browsers[Friend|Public], "Ann", 0)
			}
		}
	})
}

// heard is a way that keeps the last message.
type heard struct{ message []byte }

func (h *heard) Send(_ string, message []byte) { h.message = message }
func (h *heard) Close()                        {}

// provenBoard has a host on it, whose next notice the function returns.
func provenBoard() (b *board, next func(Lobby) []byte) {
	b, asked, told := newBoard(public, Public, world.Key{}), &heard{}, &heard{}
	by, a := newAuthor(), newAudience(public)
	b.curious.Store(true)
	b.round(asked)
	a.hear(asked.message, func() {})
	a.tell(sampleLobby("Ann"), by, told)
	b.hear(told.message)
	b.round(asked)
	return b, func(l Lobby) []byte {
		a.post(notice.Notice{Body: l.encode()}, by, told)
		return told.message
	}
}

func TestNoticesThatWereHeldBackBuyNoTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, next := provenBoard()
		var withheld [][]byte
		for range 3 {
			pass(time.Second)
			withheld = append(withheld, next(sampleLobby("Ann")))
		}
		for i, message := range withheld {
			pass(4400 * time.Millisecond)
			b.hear(message)
			if listed := len(b.round(&heard{})) == 1; listed != (i < 2) {
				t.Errorf("after notice %d: listed is %v", i, listed)
			}
		}
	})
}

func TestForgeriesNeitherChangeNorDrownALobby(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, next := provenBoard()
		forger := identity("Forger")
		for i := range 5 {
			pass(beatInterval)
			want := sampleLobby(fmt.Sprint("Ann", i))
			genuine := next(want)
			n, _ := notice.Parse(genuine)
			for j := range 1000 {
				if j == 500 {
					b.hear(genuine)
				}
				closing := notice.Notice{Age: n.Age + time.Hour, NextPass: notice.NewPass()}
				if j > 500 {
					closing.Pass = n.Pass // it is known by now
				}
				b.hear(append(n.Key[:], closing.Sign(forger, public.Notices)[len(n.Key):]...))
			}
			if g := b.round(&heard{}); len(g) != 1 || g[0].Lobby != want {
				t.Fatalf("listed %+v", g)
			}
		}
	})
}

func TestJunkOnEveryTopicChangesNothing(t *testing.T) {
	inTown(t, func(w *town) {
		_, _, browsers := watchers(w)
		topics := map[string]bool{}
		for _, m := range w.brokers[0].Carried() {
			topics[m.Topic] = true
		}
		for topic := range topics {
			junk := [][]byte{make([]byte, 2<<10), make([]byte, 100<<10), make([]byte, 2<<20)}
			for size := range 300 {
				junk = slices.Insert(junk, 0, []byte(strings.Repeat(rand.Text(), 12))[:size])
			}
			w.flood(topic, junk)
		}
		for range 30 {
			pass(time.Second)
			for source, browser := range browsers {
				if g := browser.Games(); len(g) != 1 || g[0].Found != source {
					t.Fatalf("listed %+v", g)
				}
			}
		}
	})
}

func TestAFloodOfAsksGetsFewAnswers(t *testing.T) {
	inTown(t, func(w *town) {
		_, _, browsers := watchers(w)
		before := len(w.brokers[1].Carried())
		for range 20 {
			var asks [][]byte
			for range 500 {
				asks = append(asks, []byte(rand.Text()[:len(notice.Ask{})]))
			}
			w.flood(public.Asks, asks)
			pass(time.Second)
			w.want(browsers[Public], "Ann", Public)
		}
		answers := slices.DeleteFunc(w.brokers[1].Carried()[before:], func(m fakenet.Message) bool { return m.Topic != public.Notices })
		if len(answers) > 21*sendsPerSecond+sendBurst {
			t.Errorf("%d answers in 21 s", len(answers))
		}
	})
}

// BenchmarkFlood is one round's work for a browser that is sent ten thousand false listings.
func BenchmarkFlood(b *testing.B) {
	ask := notice.NewAsk()
	messages := falseListings(10_000, ask)
	for b.Loop() {
		board := newBoard(public, Public, world.Key{})
		board.asks[ask] = time.Now()
		for _, message := range messages {
			board.hear(message)
		}
		board.round(&heard{})
	}
}
