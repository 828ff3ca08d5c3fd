package session

import (
	"slices"

	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// splitDecision says which side of a network split to keep, based on each side's copy of the run.
type splitDecision uint8

const (
	splitUndecided splitDecision = iota // the sizes of the sides decide
	splitStay
	splitYield
)

func (h *host) runState() wire.RunState {
	w := h.log.world
	if !w.InRun() {
		return wire.RunState{ContinueID: w.ContinueID}
	}
	state := wire.RunState{
		ContinueID: w.ContinueID, IsGathering: w.Run.IsGathering,
		Stamp: w.Run.Stamp, Clock: w.Run.Clock, WaitingFor: w.WaitingFor, Standing: w.LivingOrAwaySeats(),
		Downed: w.HeroesWhere(func(h *world.Hero) bool { return h.State == world.Downed }),
	}
	// This run may have stopped waiting and be about to wipe, so still report its standing heroes as waited for.
	if h.isEmptyServer() || w.ActiveSeats() == 0 && w.Run.ReconnectWait.GivenUp != 0 {
		state.WaitingFor |= state.Standing
	}
	return state
}

// compareRuns needs no arbiter: each side works out its own decision from the other's heartbeat.
func (h *host) compareRuns(rival *wire.Heartbeat) splitDecision {
	ours, theirs := h.runState(), rival.Run
	if ours.ContinueID != theirs.ContinueID {
		if decision := compareContinuedRuns(&ours, &theirs); decision != splitUndecided {
			return decision
		}
	}
	switch {
	case hasWipedCopyOf(h.log.world, &theirs):
		return splitYield
	case theirs.WaitingFor != 0 && finishedRunResult(h.log.world, theirs.Stamp) != nil: // the rival is about to yield
		return splitStay
	case ours.Stamp == 0:
		return splitUndecided
	case rival.RunFinished && !rival.ConcedesWipe && ours.WaitingFor != 0: // there is nothing left to wait for
		return splitYield
	case rival.RunFinished:
		return splitStay
	case playedOnWhileOtherWaited(&ours, &theirs, h.activeMachineCount() >= rival.Machines):
		return splitStay
	case playedOnWhileOtherWaited(&theirs, &ours, h.isGuestCountStable() && rival.Machines >= h.activeMachineCount()):
		return splitYield
	}
	return splitUndecided
}

// playedOnWhileOtherWaited reports whether one copy of a run advanced while the other waited for a player. A smaller
// side's copy counts only if the same heroes are standing and downed in both, so that nobody gains or loses a life.
func playedOnWhileOtherWaited(playing, waiting *wire.RunState, noSmaller bool) bool {
	ahead := playing.Stamp == waiting.Stamp && playing.WaitingFor == 0 && waiting.WaitingFor != 0 && playing.Clock > waiting.Clock
	return ahead && (noSmaller || playing.Standing == waiting.Standing && playing.Downed == waiting.Downed)
}

// hasWipedCopyOf reports whether a world holds only a wiped copy of a run that is live elsewhere.
func hasWipedCopyOf(w *world.World, live *wire.RunState) bool {
	ended := finishedRunResult(w, live.Stamp)
	switch {
	case ended == nil || ended.Outcome != world.Wiped || live.ContinueID != w.ContinueID:
		return false
	case live.WaitingFor != 0 && live.WaitingFor&ended.Survivors == 0:
		// The players that the live copy is waiting for kept playing here, and died. Without this case, a player could
		// undo their death by disconnecting.
		return false
	}
	movedOn := w.Run.Stamp != live.Stamp || w.Run.ReconnectWait.EndedByLeader
	return !movedOn || !hasSeveralMachines(w)
}

// finishedRunResult returns the result of the run with that stamp, or nil if it hasn't ended in this world.
func finishedRunResult(w *world.World, stamp uint64) *world.MatchResult {
	if i := slices.IndexFunc(w.Results, func(m world.MatchResult) bool { return m.Stamp == stamp }); i >= 0 {
		return &w.Results[i]
	}
	return nil
}

func hasSeveralMachines(w *world.World) bool {
	players := w.OccupiedSeats() &^ w.SubstituteBots()
	return players != 0 && players != w.SeatsOf(w.Seats[players.Nth(0)].Machine)
}

// hasEverSeated reports whether a machine has, or had, a seat in this host's world.
func (h *host) hasEverSeated(machine link.Key) bool {
	w := h.log.world
	return w.HasMachine(machine) || w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == machine }) != 0
}

// othersFinishedRun reports whether this host is still playing a run that a rival has finished and won't rejoin.
func (h *host) othersFinishedRun() bool {
	for key := range h.mesh {
		if rival := h.rivalHeartbeat(key); rival != nil && rival.RunFinished && !rival.ConcedesWipe {
			return h.log.world.InRun()
		}
	}
	return false
}

// isAliveInRunWipedIn reports whether a just-downloaded world shows a wipe for a run in which this machine's heroes are
// still alive. The wipe may have happened after the hosts compared runs, or while this machine slept.
func (g *guest) isAliveInRunWipedIn(session uint64, fetched *world.World) bool {
	if g.isNewcomer() || session != g.session {
		return false
	}
	w := g.log.world
	own := w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == g.self }) &^ w.HeroesWhere(w.IsIdleTimedOut)
	return w.InRun() && own&w.LivingOrAwaySeats() != 0 && hasWipedCopyOf(fetched, &wire.RunState{ContinueID: w.ContinueID, Stamp: w.Run.Stamp})
}
