package directory

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/signalling"
)

// A lobby has missed a notice once its last one is older than overdueAge.
const overdueAge = heartbeatInterval + 2*time.Second

// mergeListings makes one sorted list from all the subscribers' listings.
func mergeListings(found []Listing) []Listing {
	var games []Listing
	index := map[ID]int{}
	answering := map[signalling.InviteCode]bool{}
	for _, l := range found {
		if i, seen := index[l.ID]; seen {
			games[i] = games[i].mergedWith(l)
		} else {
			index[l.ID], games = len(games), append(games, l)
		}
		answering[l.Code] = answering[l.Code] || time.Since(l.sentAt) < overdueAge
	}
	// After host migration, the successor's listing replaces the lost host's.
	games = slices.DeleteFunc(games, func(l Listing) bool { return answering[l.Code] && time.Since(l.sentAt) >= overdueAge })
	slices.SortFunc(games, compareListings)
	return games
}

// mergedWith combines two listings of one lobby.
func (l Listing) mergedWith(other Listing) Listing {
	// Prefer the one with the invite code, even if it is older.
	if l.ByRequest && !other.ByRequest || l.ByRequest == other.ByRequest && other.sentAt.After(l.sentAt) {
		l.Lobby, l.sentAt = other.Lobby, other.sentAt
	}
	l.Found |= other.Found
	l.Friend = cmp.Or(l.Friend, other.Friend)
	l.RoundTrip = min(l.RoundTrip, other.RoundTrip)
	return l
}

// compareListings puts friends first, then the LAN, and within each the joinable and unstarted lobbies. It ignores values
// that change from second to second, so that rows do not jump about.
func compareListings(a, b Listing) int {
	trueFirst := func(a, b bool) int { return cmp.Compare(world.BoolToByte(b), world.BoolToByte(a)) }
	return cmp.Or(
		trueFirst(a.Found.Has(Friend), b.Found.Has(Friend)), trueFirst(a.Found.Has(LAN), b.Found.Has(LAN)),
		trueFirst(a.IsJoinable(), b.IsJoinable()), trueFirst(!a.InRun, !b.InRun),
		cmp.Compare(a.RoundTrip/roundTripBucket, b.RoundTrip/roundTripBucket),
		strings.Compare(a.Host, b.Host), slices.Compare(a.ID[:], b.ID[:]),
	)
}

// roundTripBucket is the smallest difference in round trip that reorders rows.
const roundTripBucket = 100 * time.Millisecond

// Each drawback of a lobby is weighted as extra round trip time.
const (
	defaultRoundTrip  = 300 * time.Millisecond
	progressGapWeight = 3 * time.Millisecond // per point of difference between the lobby's Progress and the player's
	startedWeight     = 400 * time.Millisecond
	runMinuteWeight   = 20 * time.Millisecond // per minute of a run in progress
	emptyWeight       = 150 * time.Millisecond
	strangerWeight    = 50 * time.Millisecond
	requestWeight     = 200 * time.Millisecond
)

// QuickJoin picks the best lobby to join now: low latency, not started, and with players of similar progress. It skips
// edited rules and practice, which a player should choose deliberately.
func QuickJoin(listings []Listing, own Progress) (Listing, bool) {
	open := slices.DeleteFunc(slices.Clone(listings), func(l Listing) bool {
		return !l.IsJoinable() || !l.TakesNewcomers || l.Edited || l.Practice
	})
	if len(open) == 0 {
		return Listing{}, false
	}
	return slices.MinFunc(open, func(a, b Listing) int { return cmp.Compare(a.quickJoinCost(own), b.quickJoinCost(own)) }), true
}

func (l Listing) quickJoinCost(own Progress) time.Duration {
	cost := l.RoundTrip
	if cost == 0 && !l.Found.Has(LAN) {
		cost = defaultRoundTrip
	}
	if l.Players == 0 {
		cost += emptyWeight
	} else {
		cost += progressGapWeight * time.Duration(max(l.Progress, own)-min(l.Progress, own))
	}
	if l.InRun {
		cost += startedWeight + runMinuteWeight*time.Duration(l.Clock/fixed.Minute)
	}
	if l.Found == Public {
		cost += strangerWeight
	}
	if l.ByRequest {
		cost += requestWeight
	}
	return cost
}
