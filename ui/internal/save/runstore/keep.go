package runstore

import (
	"cmp"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
)

// briefSeconds is how much play it takes to replace a run that has had more.
const briefSeconds = 120

// kind groups the runs that compete for room, so that no run pushes out one of another kind.
type kind uint8

const (
	partyRun kind = iota
	soloRun
	unpaidSoloRun
)

// keptRuns is how many runs of each kind are kept, besides the one that was played last.
var keptRuns = [...]int{partyRun: 3, soloRun: 2, unpaidSoloRun: 1}

func (e *Entry) kind() kind {
	switch {
	case e.IsParty():
		return partyRun
	case e.Pays:
		return soloRun
	}
	return unpaidSoloRun
}

func (e *Entry) isBrief() bool { return e.Seconds < briefSeconds }

// surplus is the runs that make room for the latest. Those that had hardly begun go first, and then the oldest. While the latest is
// brief itself, only brief ones go.
func surplus(latestFirst []Entry, latest *Entry) []Entry {
	rivals := slices.DeleteFunc(slices.Clone(latestFirst), func(e Entry) bool { return e.Run == latest.Run || e.kind() != latest.kind() })
	slices.SortStableFunc(rivals, func(a, b Entry) int {
		return cmp.Compare(world.BoolToByte(a.isBrief()), world.BoolToByte(b.isBrief()))
	})
	return slices.DeleteFunc(rivals[min(keptRuns[latest.kind()], len(rivals)):], func(e Entry) bool { return latest.isBrief() && !e.isBrief() })
}

// IsFarAheadOf reports whether a saved run is much further on than another copy's clock.
func (e *Entry) IsFarAheadOf(clock fixed.Ticks) bool {
	return int64(e.Seconds) > int64((clock+world.FarAhead)/fixed.Second)
}

// keepsOwnCopy reports whether a world is a friend's earlier copy that must not replace the player's own yet. It may once play has
// gone on from it or, if their own is far ahead, once they have stayed in it for a while. The caller holds mu.
func (s *Store) keepsOwnCopy(played *Entry, w *world.World) bool {
	i := s.entryIndex(played.Run)
	switch {
	case i < 0:
		return false
	case w.Run.IsGathering:
		return s.entries[i].Seconds > played.Seconds
	case !s.entries[i].IsFarAheadOf(w.Run.Clock):
		return false
	case s.earlierCopy.Run != played.Run || s.earlierCopy.Seconds > played.Seconds:
		s.earlierCopy = played.Summary
	}
	return played.Seconds-s.earlierCopy.Seconds < briefSeconds
}
