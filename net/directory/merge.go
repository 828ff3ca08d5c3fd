package directory

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"altair/net/invite"
)

// overdue is how old a lobby's last notice is once the next has been missed.
const overdue = beatInterval + 2*time.Second

// merge makes one sorted list of what the boards hold.
func merge(found []Listing) []Listing {
	var games []Listing
	index := map[ID]int{}
	answering := map[invite.Code]bool{}
	for _, l := range found {
		if i, seen := index[l.ID]; seen {
			games[i] = games[i].with(l)
		} else {
			index[l.ID], games = len(games), append(games, l)
		}
		answering[l.Code] = answering[l.Code] || time.Since(l.written) < overdue
	}
	// After a change of host, the lost one's listing gives way to its successor's.
	games = slices.DeleteFunc(games, func(l Listing) bool { return answering[l.Code] && time.Since(l.written) >= overdue })
	slices.SortFunc(games, compare)
	return games
}

// with joins two sightings of one lobby.
func (l Listing) with(other Listing) Listing {
	// The one with the invite code counts, even if it is the older.
	if l.ByRequest && !other.ByRequest || l.ByRequest == other.ByRequest && other.written.After(l.written) {
		l.Lobby, l.written = other.Lobby, other.written
	}
	l.Found |= other.Found
	l.Friend = cmp.Or(l.Friend, other.Friend)
	l.RoundTrip = min(l.RoundTrip, other.RoundTrip)
	return l
}

// compare puts friends first, then the LAN, and in each those that can be joined and have not started.
// It leaves out what changes from second to second, so that rows hold still.
func compare(a, b Listing) int {
	first := func(a, b bool) int {
		switch {
		case a == b:
			return 0
		case a:
			return -1
		}
		return 1
	}
	return cmp.Or(
		first(a.Found.Has(Friend), b.Found.Has(Friend)), first(a.Found.Has(LAN), b.Found.Has(LAN)),
		first(a.Joinable(), b.Joinable()), first(!a.InRun, !b.InRun),
		cmp.Compare(a.RoundTrip/tripStep, b.RoundTrip/tripStep),
		strings.Compare(a.Host, b.Host), slices.Compare(a.ID[:], b.ID[:]),
	)
}

// tripStep is the least difference in round trip that reorders rows.
const tripStep = 100 * time.Millisecond
