package world

import "altair/data/fixed"

// FarAhead is the lead past which one copy of a run is not given up for another unless its player chooses to.
const FarAhead = fixed.Minute

// AbsentSeats is the players who have a hero in the run, may come back to it, and are not in the session.
func (w *World) AbsentSeats() SeatSet {
	return w.SeatsWithHero() & w.SeatsWhere(func(s *Seat) bool {
		_, isExpelled := w.Admission.KickedOrBanned(s.Machine)
		return !s.IsOccupied() && s.Machine != Key{} && !isExpelled
	})
}

// ReservedSeats is the seats that go to nobody else, because the run is gathering and their players are not back yet.
func (w *World) ReservedSeats() SeatSet {
	if !w.Run.IsGathering {
		return 0
	}
	return w.AbsentSeats()
}

// StandingSeats is the heroes that are alive or about to respawn, on the map or not.
func (w *World) StandingSeats() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State == Alive || h.RespawnTimer > 0 })
}

// CanGoOn reports whether the leader may end the gathering. They may not if the run would be lost at once without those who
// are absent.
func (w *World) CanGoOn() bool { return w.Run.IsGathering && w.CanGoOnWith(w.OccupiedSeats()) }

// CanGoOnWith reports whether one of some seats has a hero that is standing or about to respawn, or else no absent player has.
func (w *World) CanGoOnWith(present SeatSet) bool {
	standing := w.StandingSeats()
	return standing&present != 0 || standing&w.AbsentSeats() == 0
}

// HasSeenRunEnd reports whether a seat's player saw another copy of the current run end. They may only watch this one.
func (w *World) HasSeenRunEnd(id SeatID) bool {
	return w.InRun() && w.Seats[id].EndedRun != 0 && w.Seats[id].EndedRun == w.Run.Stamp
}

// IsAbandoned reports whether a run stopped only because the players of its last living heroes were gone. It can still be continued.
func (m *MatchResult) IsAbandoned() bool { return m.Outcome == Wiped && m.EndCause != PlayedOut }
