package session

import (
	"slices"

	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// verdict is what two copies of one run say about which side of a split should stay.
type verdict uint8

const (
	undecided verdict = iota // the sizes of the sides decide
	stay
	giveWay
)

func (h *host) runState() wire.RunState {
	w := h.record.world
	if !w.InRun() {
		return wire.RunState{}
	}
	state := wire.RunState{
		Stamp: w.Run.Stamp, Clock: w.Run.Clock, Awaited: w.Awaited, Standing: w.Standing(),
		Downed: w.HeroesWhere(func(h *world.Hero) bool { return h.State == world.Downed }),
	}
	// It may have given up waiting, and be about to wipe.
	if h.deserted() || w.Active() == 0 && w.Run.Wait.GivenUp != 0 {
		state.Awaited |= state.Standing
	}
	return state
}

// compareRuns needs no judge: each side works out its own half from the other's pulse.
func (h *host) compareRuns(rival *wire.Pulse) verdict {
	ours, theirs := h.runState(), rival.Run
	switch {
	case concedes(h.record.world, &theirs):
		return giveWay
	case theirs.Awaited != 0 && finishedRun(h.record.world, theirs.Stamp) != nil: // it is about to give way
		return stay
	case ours.Stamp == 0:
		return undecided
	case rival.Finished && !rival.Concedes && ours.Awaited != 0: // there is nothing left to wait for
		return giveWay
	case rival.Finished:
		return stay
	case carriesOn(&ours, &theirs, h.machines() >= rival.Machines):
		return stay
	case carriesOn(&theirs, &ours, h.settled() && rival.Machines >= h.machines()):
		return giveWay
	}
	return undecided
}

// carriesOn reports whether a copy has played on while another waited. A smaller side's counts only
// if the same heroes are standing and downed in both, so that nobody gains or loses a life by it.
func carriesOn(playing, waiting *wire.RunState, noSmaller bool) bool {
	ahead := playing.Stamp == waiting.Stamp && playing.Awaited == 0 && waiting.Awaited != 0 && playing.Clock > waiting.Clock
	return ahead && (noSmaller || playing.Standing == waiting.Standing && playing.Downed == waiting.Downed)
}

// concedes reports whether a world holds only a wiped copy of a run that is live elsewhere.
func concedes(w *world.World, live *wire.RunState) bool {
	ended := finishedRun(w, live.Stamp)
	switch {
	case ended == nil || ended.Outcome != world.Wiped:
		return false
	case live.Awaited != 0 && live.Awaited&ended.Standing == 0:
		// Those whom it waits for played on here, and fell. Or a dead player's pulled cable would be a saved game.
		return false
	}
	movedOn := w.Run.Stamp != live.Stamp || w.Run.Wait.EndedByLeader
	return !movedOn || !hasSeveralMachines(w)
}

// finishedRun is nil unless the run with that stamp is over in this world.
func finishedRun(w *world.World, stamp uint64) *world.Match {
	if i := slices.IndexFunc(w.Night, func(m world.Match) bool { return m.Stamp == stamp }); i >= 0 {
		return &w.Night[i]
	}
	return nil
}

func hasSeveralMachines(w *world.World) bool {
	players := w.Occupied() &^ w.StandIns()
	return players != 0 && players != w.SeatsOf(w.Seats[players.Nth(0)].Machine)
}

// hasSeated reports whether a machine has, or had, a seat in this host's world.
func (h *host) hasSeated(machine link.Key) bool {
	w := h.record.world
	return w.Includes(machine) || w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == machine }) != 0
}

// othersFinished reports whether this host plays a run that is over for a rival who will not come back to it.
func (h *host) othersFinished() bool {
	for key := range h.mesh {
		if rival := h.rival(key); rival != nil && rival.Finished && !rival.Concedes {
			return h.record.world.InRun()
		}
	}
	return false
}

// outlives reports whether this machine's heroes still stand in a run that is wiped in a world which
// it has just fetched. The wipe may have come after the hosts compared their runs, or while it slept.
func (g *guest) outlives(session uint64, fetched *world.World) bool {
	if g.isNewcomer() || session != g.session {
		return false
	}
	w := g.record.world
	own := w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == g.self }) &^ w.HeroesWhere(w.IdledOut)
	return w.InRun() && own&w.Standing() != 0 && concedes(fetched, &wire.RunState{Stamp: w.Run.Stamp})
}
