package directory

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"altair/data/fixed"
	"altair/net/directory/internal/notice"
)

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
		if born := queriedAt.Add(-n.Age); born.After(e.keyCreatedAt) {
			e.keyCreatedAt = born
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
