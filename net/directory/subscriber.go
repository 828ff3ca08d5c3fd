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

// evictionsPerSecond is how often a newcomer takes a place on a full board.
const evictionsPerSecond = 2

// entry is a host that has been proven alive. One that has closed stays until it lapses, so that its
// earlier notices cannot bring it back.
type entry struct {
	lobby     Lobby
	open      bool
	roundTrip time.Duration
	sequence  int // its place in the order of admission

	age time.Duration
	// keyCreatedAt is the earliest that the host's key can have been made, by this machine's clock, and written
	// is the same for its last notice. So a notice that was held back buys no time.
	keyCreatedAt, sentAt time.Time

	nextTokenHash notice.Token
	tokenLimiter  *rate.Limiter
}

// hasExpectedToken reports whether a notice is worth checking at once.
func (e *entry) hasExpectedToken(n notice.Notice) bool {
	return n.Token.Hash() == e.nextTokenHash && e.tokenLimiter.Allow()
}

// applyNotice takes a genuine notice. Asked is when the ask that it echoes was sent, or zero.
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

// extrapolatedLobby is the lobby with its clock run on, but no further than the next notice should have taken it.
func (e *entry) extrapolatedLobby() Lobby {
	lobby := e.lobby
	since := min(time.Since(e.sentAt), heartbeatInterval)
	lobby.Clock += fixed.Ticks(lobby.Pace) * fixed.Ticks(since*time.Duration(fixed.Second)/time.Second)
	return lobby
}

// entryTable is a board's bounded table.
type entryTable struct {
	byID            map[ID]*entry
	capacity        int
	insertCount     int
	evictionLimiter *rate.Limiter
}

func newEntryTable(capacity int) entryTable {
	return entryTable{byID: map[ID]*entry{}, capacity: capacity, evictionLimiter: rate.NewLimiter(evictionsPerSecond, evictionsPerSecond)}
}

// insert returns nil if there is no room. In a full table the older half stays, so that a flood
// cannot clear it, and the younger half takes turns, so that a flood cannot keep it.
func (t *entryTable) insert(id ID) *entry {
	if len(t.byID) >= t.capacity {
		if !t.evictionLimiter.Allow() {
			return nil
		}
		youngestFirst := slices.SortedFunc(maps.Keys(t.byID), func(a, b ID) int {
			return cmp.Compare(t.byID[b].sequence, t.byID[a].sequence)
		})
		delete(t.byID, youngestFirst[rand.IntN(t.capacity/2)])
	}
	t.insertCount++
	t.byID[id] = &entry{sequence: t.insertCount, tokenLimiter: rate.NewLimiter(sendsPerSecond, sendBurst)}
	return t.byID[id]
}
