package session

import (
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
)

// Continue hosts a restored run, under the ID of the session that it was saved in. So if the run is live elsewhere, or a friend
// continues it too, the two meet as the sides of a split do. The world's ContinueID must be set.
func Continue(config Config, w *world.World, id uint64, now time.Duration) *Peer {
	p := newPeer(config, config.Players[0].Key, now)
	// The term has a parent of its own, so that nobody takes another continued copy for a successor of theirs.
	p.session, p.term = id, wire.Term{Number: 1, Parent: wire.TermID(w.ContinueID)}
	w.Admission.Pardon(p.self)
	p.resetToWorld(w)
	p.markEndedRun(id, w)
	p.becomeHost(false)
	return p
}

// markEndedRun notes which local players have seen a world's run end, for the host to read when it seats them. It reports whether
// that changed anything.
func (p *Peer) markEndedRun(session uint64, w *world.World) (changed bool) {
	for i := range p.locals {
		if player := &p.locals[i]; player.state != slotUnused && p.config.MustWatch != nil && w.InRun() {
			var ended uint64
			if p.config.MustWatch(player.Key, session, w) {
				ended = w.Run.Stamp
			}
			changed = changed || (ended != 0) != (player.EndedRun == w.Run.Stamp)
			player.EndedRun = ended
		}
	}
	return changed
}

// compareContinuedRuns decides between two sides of which at least one has continued a saved run.
func compareContinuedRuns(ours, theirs *wire.RunState) splitDecision {
	const sameMoment = 5 * fixed.Second // machines that stop together save at most this far apart
	switch {
	case ours.Stamp != theirs.Stamp: // each side chose its run, or has finished it
		return splitStay
	case ours.Clock > theirs.Clock+world.FarAhead:
		return splitStay
	case ours.IsGathering && (!theirs.IsGathering || theirs.Clock > ours.Clock+sameMoment):
		return splitYield
	case theirs.IsGathering && (!ours.IsGathering || ours.Clock > theirs.Clock+sameMoment):
		return splitStay
	}
	return splitUndecided
}
