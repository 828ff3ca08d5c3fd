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

// turnsPerSecond is how often a newcomer takes a place on a full board.
const turnsPerSecond = 2

// entry is a host that has been proven alive. One that has closed stays until it lapses, so that its
// earlier notices cannot bring it back.
type entry struct {
	lobby     Lobby
	open      bool
	roundTrip time.Duration
	admitted  int // its place in the order of admission

	age time.Duration
	// born is the earliest that the host's key can have been made, by this machine's clock, and written
	// is the same for its last notice. So a notice that was held back buys no time.
	born, written time.Time

	nextPass notice.Pass
	passes   *rate.Limiter
}

// expects reports whether a notice is worth checking at once.
func (e *entry) expects(n notice.Notice) bool { return n.Pass.Hash() == e.nextPass && e.passes.Allow() }

// renew takes a genuine notice. Asked is when the ask that it echoes was sent, or zero.
func (e *entry) renew(n notice.Notice, asked, came time.Time) {
	if !asked.IsZero() {
		trip := max(came.Sub(asked), time.Microsecond)
		e.roundTrip = min(cmp.Or(e.roundTrip, trip), trip)
		if born := asked.Add(-n.Age); born.After(e.born) {
			e.born = born
		}
	}
	e.age, e.nextPass, e.written = n.Age, n.NextPass, e.born.Add(n.Age)
	if e.written.After(came) { // the host's clock is fast, or it lies
		e.written = came
	}
}

// now is the lobby with its clock run on, but no further than the next notice should have taken it.
func (e *entry) now() Lobby {
	lobby := e.lobby
	since := min(time.Since(e.written), beatInterval)
	lobby.Clock += fixed.Ticks(lobby.Pace) * fixed.Ticks(since*time.Duration(fixed.Second)/time.Second)
	return lobby
}

// entries is a board's bounded table.
type entries struct {
	byID     map[ID]*entry
	places   int
	admitted int
	turns    *rate.Limiter
}

func newEntries(places int) entries {
	return entries{byID: map[ID]*entry{}, places: places, turns: rate.NewLimiter(turnsPerSecond, turnsPerSecond)}
}

// admit returns nil if there is no room. In a full table the older half stays, so that a flood
// cannot clear it, and the younger half takes turns, so that a flood cannot keep it.
func (t *entries) admit(id ID) *entry {
	if len(t.byID) >= t.places {
		if !t.turns.Allow() {
			return nil
		}
		youngestFirst := slices.SortedFunc(maps.Keys(t.byID), func(a, b ID) int {
			return cmp.Compare(t.byID[b].admitted, t.byID[a].admitted)
		})
		delete(t.byID, youngestFirst[rand.IntN(t.places/2)])
	}
	t.admitted++
	t.byID[id] = &entry{admitted: t.admitted, passes: rate.NewLimiter(sendsPerSecond, sendBurst)}
	return t.byID[id]
}
