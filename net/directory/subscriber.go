package directory

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/directory/internal/notice"
	"altair/net/directory/internal/reservoir"
	"altair/net/directory/internal/topics"
	"altair/net/directory/internal/transport"
)

// queryLifetime is how long the echo of a query proves that a host is alive.
const queryLifetime = 5 * time.Second

// maxListings limits the lobbies that a subscriber holds. It also limits how many notices without the expected token are
// verified per poll.
var maxListings = map[Source]int{LAN: 32, Friend: 4, Public: 128}

// subscriber tracks the hosts on one channel. Each has its own capacity and rate limits, so a flood on one does not affect
// the others.
type subscriber struct {
	channel          topics.Channel
	source           Source
	friend           world.Key
	isPassive        bool                       // it seldom queries while it knows of no host
	unverified       *reservoir.Sampler[string] // notices whose signatures are still to be checked
	unconfirmedHosts *reservoir.Sampler[ID]     // hosts that were heard, but did not echo a query
	needsQuery       atomic.Bool                // there may be a host that has not been queried

	mu              sync.Mutex
	queryTimes      map[notice.Query]time.Time
	lastQuery       time.Time
	queryLimiter    *rate.Limiter
	entries         map[ID]*entry
	insertCount     int
	evictionLimiter *rate.Limiter
}

func newSubscriber(c topics.Channel, source Source, friend world.Key) *subscriber {
	return &subscriber{
		channel: c, source: source, friend: friend,
		unverified: reservoir.New[string](maxListings[source]), unconfirmedHosts: reservoir.New[ID](maxListings[source]),
		entries: map[ID]*entry{}, evictionLimiter: rate.NewLimiter(evictionsPerSecond, evictionsPerSecond),
		queryTimes: map[notice.Query]time.Time{}, queryLimiter: rate.NewLimiter(sendsPerSecond, sendBurst),
	}
}

// handleNotice is safe from any goroutine. It reports whether the message parses as a notice.
func (s *subscriber) handleNotice(sealed []byte) bool {
	message := s.channel.Open(s.channel.Notices, sealed)
	n, ok := notice.Parse(message)
	if !ok {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch known := s.entries[n.Key]; {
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

// echoedQueryTime is when the latest query that a notice echoes was sent, or zero.
func (s *subscriber) echoedQueryTime(n notice.Notice) (latest time.Time) {
	for _, echo := range n.Echoes {
		if at := s.queryTimes[echo]; at.After(latest) {
			latest = at
		}
	}
	return latest
}

// verifyAndStore accepts a notice that is new, from a host proven alive, well formed and correctly signed.
func (s *subscriber) verifyAndStore(message []byte, receivedAt time.Time) {
	n, _ := notice.Parse(message) // handleNotice has checked it
	known, queriedAt := s.entries[n.Key], s.echoedQueryTime(n)
	if known == nil && queriedAt.IsZero() || known != nil && n.Age <= known.age {
		return
	}
	lobby, open := decodeLobby(n.Body)
	if !open && len(n.Body) > 0 || !notice.VerifySignature(message, s.channel.Notices) {
		return
	}
	if known == nil {
		known = s.addEntry(n.Key)
	}
	if known != nil {
		known.lobby, known.open = lobby, open
		known.applyNotice(n, queriedAt, receivedAt)
	}
}

// poll verifies the sampled notices, drops expired entries, sends a query if one is due, and returns the listings.
func (s *subscriber) poll(carrier transport.Carrier) (listings []Listing) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, sample := range s.unverified.Drain() {
		s.verifyAndStore([]byte(sample.Value), sample.At)
	}
	if slices.ContainsFunc(s.unconfirmedHosts.Drain(), func(r reservoir.Sample[ID]) bool { return s.entries[r.Value] == nil }) {
		s.needsQuery.Store(true)
	}
	maps.DeleteFunc(s.queryTimes, func(_ notice.Query, at time.Time) bool { return time.Since(at) > queryLifetime })
	maps.DeleteFunc(s.entries, func(_ ID, e *entry) bool { return time.Since(e.sentAt) >= noticeLifetime })

	interval := queryInterval
	if s.isPassive && len(s.entries) == 0 {
		interval = idleQueryInterval
	}
	due := s.source != Public && time.Since(s.lastQuery) >= interval // LAN and friend hosts publish only while queried
	if (due || s.needsQuery.Load()) && s.queryLimiter.Allow() {
		s.needsQuery.Store(false)
		query := notice.NewQuery()
		s.lastQuery = time.Now()
		s.queryTimes[query] = s.lastQuery
		carrier.Send(s.channel.Queries, s.channel.Seal(s.channel.Queries, query[:]))
	}

	for id, e := range s.entries {
		if e.open {
			listings = append(listings, Listing{
				Lobby: e.extrapolatedLobby(), ID: id, Found: s.source, Friend: s.friend, RoundTrip: e.roundTrip, sentAt: e.sentAt,
			})
		}
	}
	return listings
}

// evictionsPerSecond limits how often a new host replaces another in a full table.
const evictionsPerSecond = 2

// addEntry returns nil if there is no room. A full table keeps its older half, so a flood can't evict everything. It
// evicts at random from the newer half, so a flood can't keep real hosts out.
func (s *subscriber) addEntry(id ID) *entry {
	if len(s.entries) >= maxListings[s.source] {
		if !s.evictionLimiter.Allow() {
			return nil
		}
		youngestFirst := slices.SortedFunc(maps.Keys(s.entries), func(a, b ID) int {
			return cmp.Compare(s.entries[b].sequence, s.entries[a].sequence)
		})
		delete(s.entries, youngestFirst[rand.IntN(maxListings[s.source]/2)])
	}
	s.insertCount++
	s.entries[id] = &entry{sequence: s.insertCount, tokenLimiter: rate.NewLimiter(sendsPerSecond, sendBurst)}
	return s.entries[id]
}

// entry is a host that has been proven alive. A closed one stays until it expires, so that replaying its earlier notices
// cannot bring it back.
type entry struct {
	lobby     Lobby
	open      bool
	roundTrip time.Duration
	sequence  int // order of insertion

	age time.Duration
	// keyCreatedAt is the earliest time, by this machine's clock, at which the host's key could have been created. sentAt
	// is the same bound for its last notice. This stops a delayed notice from extending a listing.
	keyCreatedAt, sentAt time.Time

	nextTokenHash notice.Token
	tokenLimiter  *rate.Limiter
}

// hasExpectedToken reports whether a notice is worth verifying at once.
func (e *entry) hasExpectedToken(n notice.Notice) bool {
	return n.Token.Hash() == e.nextTokenHash && e.tokenLimiter.Allow()
}

// applyNotice takes a verified notice. queriedAt is when the query that it echoes was sent, or zero.
func (e *entry) applyNotice(n notice.Notice, queriedAt, receivedAt time.Time) {
	if !queriedAt.IsZero() {
		trip := max(receivedAt.Sub(queriedAt), time.Microsecond)
		e.roundTrip = min(cmp.Or(e.roundTrip, trip), trip)
		if createdAt := queriedAt.Add(-n.Age); createdAt.After(e.keyCreatedAt) {
			e.keyCreatedAt = createdAt
		}
	}
	e.age, e.nextTokenHash, e.sentAt = n.Age, n.NextTokenHash, e.keyCreatedAt.Add(n.Age)
	if e.sentAt.After(receivedAt) { // the host's clock is fast, or it lies
		e.sentAt = receivedAt
	}
}

// extrapolatedLobby returns the lobby with its clock advanced, by at most one heartbeat.
func (e *entry) extrapolatedLobby() Lobby {
	lobby := e.lobby
	since := min(time.Since(e.sentAt), heartbeatInterval)
	lobby.Clock += fixed.Ticks(lobby.Pace) * fixed.Ticks(since*time.Duration(fixed.Second)/time.Second)
	return lobby
}
