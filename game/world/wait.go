package world

import (
	"cmp"

	"altair/data/fixed"
)

// ReconnectWait is a run's record of waiting for players who have lost their link. Lobby.Awaited says for
// whom it is waiting now. Its times are real ticks.
type ReconnectWait struct {
	Elapsed fixed.Ticks // of the current wait
	Total   fixed.Ticks // of all waits in this run
	GivenUp SeatSet     // not waited for again until they have come back
	// EndedByLeader is set if the leader ended the last wait, and nobody has stood up or come back since.
	EndedByLeader bool
}

// RemainingReconnectWait is how much longer the run may wait.
func (w *World) RemainingReconnectWait() fixed.Ticks {
	rules, wait := &w.Rules.Presence, &w.Run.ReconnectWait
	return min(rules.LinkWait-wait.Elapsed, rules.LinkWaitTotal-wait.Total)
}

// ConnectedSeats is the seats whose players the host hears, and those of bots.
func (l *Lobby) ConnectedSeats() SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.Presence == Present })
}

// DisconnectedSeats is the seats whose players are silent or have timed out, and did not choose to leave.
func (l *Lobby) DisconnectedSeats() SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.Presence == Silent || s.Presence == Away && s.Departure == TimedOut })
}

// IsSuspended reports whether a hero is out of the fight because its player is not connected: it
// takes no damage, deals none and gathers nothing. Between players it stays in, or pulling a cable
// would be a shield.
func (w *World) IsSuspended(id SeatID) bool {
	return w.Seats[id].Presence != Present && w.Mode().ProtectsDisconnected
}

// ActiveSeats is the living heroes that are not suspended.
func (w *World) ActiveSeats() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.Alive() && !w.IsSuspended(h.Seat) })
}

// TargetableSeats is the heroes whom enemies go for. A suspended one is no decoy, unless there is nobody else.
func (w *World) TargetableSeats() SeatSet { return cmp.Or(w.ActiveSeats(), w.LivingSeats()) }
