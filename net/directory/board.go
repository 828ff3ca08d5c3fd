package directory

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"altair/game/world"
	"altair/net/directory/internal/notice"
	"altair/net/directory/internal/reservoir"
	"altair/net/directory/internal/topics"
	"altair/net/directory/internal/transport"
)

// askLife is how long an echo of an ask proves that a host is alive.
const askLife = 5 * time.Second

// places is how many lobbies a board holds, and how many unforeseen notices it checks in a round.
var places = map[Source]int{LAN: 32, Friend: 4, Public: 128}

// board is what a browser has heard on one channel. Each has its own room and rations, so a flood
// on one costs the others nothing.
type board struct {
	channel topics.Channel
	source  Source
	friend  world.Key
	waiting *reservoir.Drum[string] // notices whose signatures are still to be checked
	rumours *reservoir.Drum[ID]     // hosts that were heard, but not in answer to an ask
	curious atomic.Bool             // there may be a host that has not been asked

	mu        sync.Mutex
	asks      map[notice.Ask]time.Time
	asked     time.Time
	askRation *rate.Limiter
	entries   entries
}

func newBoard(c topics.Channel, source Source, friend world.Key) *board {
	return &board{
		channel: c, source: source, friend: friend,
		waiting: reservoir.New[string](places[source]), rumours: reservoir.New[ID](places[source]),
		entries: newEntries(places[source]),
		asks:    map[notice.Ask]time.Time{}, askRation: rate.NewLimiter(sendsPerSecond, sendBurst),
	}
}

// hear takes a message from any goroutine, and reports whether it has the form of a notice.
func (b *board) hear(sealed []byte) bool {
	message := b.channel.Open(b.channel.Notices, sealed)
	n, ok := notice.Parse(message)
	if !ok {
		return false
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	switch known := b.entries.byID[n.Key]; {
	case known == nil && b.askedAt(n).IsZero():
		if len(n.Body) > 0 {
			b.rumours.Enter(n.Key)
		}
	case known != nil && n.Age <= known.age:
	case known != nil && known.expects(n):
		b.check(message, time.Now())
	default:
		b.waiting.Enter(string(message))
	}
	return true
}

// askedAt is when the latest ask that a notice echoes was sent, or zero.
func (b *board) askedAt(n notice.Notice) (latest time.Time) {
	for _, echo := range n.Echoes {
		if at := b.asks[echo]; at.After(latest) {
			latest = at
		}
	}
	return latest
}

// check believes a notice that is new, proven, well formed and truly signed.
func (b *board) check(message []byte, came time.Time) {
	n, _ := notice.Parse(message) // hear has passed it
	known, asked := b.entries.byID[n.Key], b.askedAt(n)
	if known == nil && asked.IsZero() || known != nil && n.Age <= known.age {
		return
	}
	lobby, open := decodeLobby(n.Body)
	if !open && len(n.Body) > 0 || !notice.Genuine(message, b.channel.Notices) {
		return
	}
	if known == nil {
		known = b.entries.admit(n.Key)
	}
	if known != nil {
		known.lobby, known.open = lobby, open
		known.renew(n, asked, came)
	}
}

// round checks the notices that won a turn, forgets what has lapsed, asks if need be, and returns
// what is listed.
func (b *board) round(over transport.Way) (listings []Listing) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, winner := range b.waiting.Draw() {
		b.check([]byte(winner.Entry), winner.At)
	}
	if slices.ContainsFunc(b.rumours.Draw(), func(r reservoir.Winner[ID]) bool { return b.entries.byID[r.Entry] == nil }) {
		b.curious.Store(true)
	}
	maps.DeleteFunc(b.asks, func(_ notice.Ask, at time.Time) bool { return time.Since(at) > askLife })
	maps.DeleteFunc(b.entries.byID, func(_ ID, e *entry) bool { return time.Since(e.written) >= lifetime })

	due := b.source != Public && time.Since(b.asked) >= askInterval // those hosts speak only while asked
	if (due || b.curious.Load()) && b.askRation.Allow() {
		b.curious.Store(false)
		ask := notice.NewAsk()
		b.asked = time.Now()
		b.asks[ask] = b.asked
		over.Send(b.channel.Asks, b.channel.Seal(b.channel.Asks, ask[:]))
	}

	for id, e := range b.entries.byID {
		if e.open {
			listings = append(listings, Listing{
				Lobby: e.now(), ID: id, Found: b.source, Friend: b.friend, RoundTrip: e.roundTrip, written: e.written,
			})
		}
	}
	return listings
}
