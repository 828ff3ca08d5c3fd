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

// queryLifetime is how long an echo of an ask proves that a host is alive.
const queryLifetime = 5 * time.Second

// maxListings is how many lobbies a board holds, and how many unforeseen notices it checks in a round.
var maxListings = map[Source]int{LAN: 32, Friend: 4, Public: 128}

// subscriber is what a browser has heard on one channel. Each has its own room and rations, so a flood
// on one costs the others nothing.
type subscriber struct {
	channel          topics.Channel
	source           Source
	friend           world.Key
	unverified       *reservoir.Sampler[string] // notices whose signatures are still to be checked
	unconfirmedHosts *reservoir.Sampler[ID]     // hosts that were heard, but not in answer to an ask
	needsQuery       atomic.Bool                // there may be a host that has not been asked

	mu           sync.Mutex
	queryTimes   map[notice.Query]time.Time
	lastQuery    time.Time
	queryLimiter *rate.Limiter
	entries      entryTable
}

func newSubscriber(c topics.Channel, source Source, friend world.Key) *subscriber {
	return &subscriber{
		channel: c, source: source, friend: friend,
		unverified: reservoir.New[string](maxListings[source]), unconfirmedHosts: reservoir.New[ID](maxListings[source]),
		entries:    newEntryTable(maxListings[source]),
		queryTimes: map[notice.Query]time.Time{}, queryLimiter: rate.NewLimiter(sendsPerSecond, sendBurst),
	}
}

// handleNotice takes a message from any goroutine, and reports whether it has the form of a notice.
func (s *subscriber) handleNotice(sealed []byte) bool {
	message := s.channel.Open(s.channel.Notices, sealed)
	n, ok := notice.Parse(message)
	if !ok {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch known := s.entries.byID[n.Key]; {
	case known == nil && s.echoedQueryTime(n).IsZero():
		if len(n.Body) > 0 {
			s.unconfirmedHosts.Add(n.Key)
		}
	case known != nil && n.Age <= known.age:
	case known != nil && known.hasExpectedToken(n):
		s.verifyAndStore(message, time.Now())
	default:
		s.unverified.Add(string(message))
	}
	return true
}

// echoedQueryTime is when the latest ask that a notice echoes was sent, or zero.
func (s *subscriber) echoedQueryTime(n notice.Notice) (latest time.Time) {
	for _, echo := range n.Echoes {
		if at := s.queryTimes[echo]; at.After(latest) {
			latest = at
		}
	}
	return latest
}

// verifyAndStore believes a notice that is new, proven, well formed and truly signed.
func (s *subscriber) verifyAndStore(message []byte, receivedAt time.Time) {
	n, _ := notice.Parse(message) // hear has passed it
	known, queriedAt := s.entries.byID[n.Key], s.echoedQueryTime(n)
	if known == nil && queriedAt.IsZero() || known != nil && n.Age <= known.age {
		return
	}
	lobby, open := decodeLobby(n.Body)
	if !open && len(n.Body) > 0 || !notice.VerifySignature(message, s.channel.Notices) {
		return
	}
	if known == nil {
		known = s.entries.insert(n.Key)
	}
	if known != nil {
		known.lobby, known.open = lobby, open
		known.applyNotice(n, queriedAt, receivedAt)
	}
}

// poll checks the notices that won a turn, forgets what has lapsed, asks if need be, and returns
// what is listed.
func (s *subscriber) poll(carrier transport.Carrier) (listings []Listing) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, sample := range s.unverified.Drain() {
		s.verifyAndStore([]byte(sample.Value), sample.At)
	}
	if slices.ContainsFunc(s.unconfirmedHosts.Drain(), func(r reservoir.Sample[ID]) bool { return s.entries.byID[r.Value] == nil }) {
		s.needsQuery.Store(true)
	}
	maps.DeleteFunc(s.queryTimes, func(_ notice.Query, at time.Time) bool { return time.Since(at) > queryLifetime })
	maps.DeleteFunc(s.entries.byID, func(_ ID, e *entry) bool { return time.Since(e.sentAt) >= noticeLifetime })

	due := s.source != Public && time.Since(s.lastQuery) >= queryInterval // those hosts speak only while asked
	if (due || s.needsQuery.Load()) && s.queryLimiter.Allow() {
		s.needsQuery.Store(false)
		query := notice.NewQuery()
		s.lastQuery = time.Now()
		s.queryTimes[query] = s.lastQuery
		carrier.Send(s.channel.Queries, s.channel.Seal(s.channel.Queries, query[:]))
	}

	for id, e := range s.entries.byID {
		if e.open {
			listings = append(listings, Listing{
				Lobby: e.extrapolatedLobby(), ID: id, Found: s.source, Friend: s.friend, RoundTrip: e.roundTrip, sentAt: e.sentAt,
			})
		}
	}
	return listings
}
