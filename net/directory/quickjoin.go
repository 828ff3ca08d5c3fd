package directory

import (
	"cmp"
	"slices"
	"time"

	"altair/data/fixed"
)

// Each drawback of a lobby weighs as much as some round trip would.
const (
	defaultRoundTrip  = 300 * time.Millisecond
	progressGapWeight = 3 * time.Millisecond // for each point between the lobby's and the player's
	startedWeight     = 400 * time.Millisecond
	runMinuteWeight   = 20 * time.Millisecond // of a run that has started
	emptyWeight       = 150 * time.Millisecond
	strangerWeight    = 50 * time.Millisecond
	requestWeight     = 200 * time.Millisecond
)

// QuickJoin picks the lobby to play in now: a near, unstarted one with players of similar progress.
// It passes over edited rules and practice, which a player should choose knowingly.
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
	weight := l.RoundTrip
	if weight == 0 && !l.Found.Has(LAN) {
		weight = defaultRoundTrip
	}
	if l.Players == 0 {
		weight += emptyWeight
	} else {
		weight += progressGapWeight * time.Duration(max(l.Progress, own)-min(l.Progress, own))
	}
	if l.InRun {
		weight += startedWeight + runMinuteWeight*time.Duration(l.Clock/fixed.Minute)
	}
	if l.Found == Public {
		weight += strangerWeight
	}
	if l.ByRequest {
		weight += requestWeight
	}
	return weight
}
