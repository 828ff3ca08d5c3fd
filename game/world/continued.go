package world

// AbsentSeats is the players who have a hero in the run, may come back to it, and are not in the session.
func (w *World) AbsentSeats() SeatSet {
	return w.SeatsWithHero() & w.SeatsWhere(func(s *Seat) bool {
		_, isExpelled := w.Admission.KickedOrBanned(s.Machine)
		return !s.IsOccupied() && s.Machine != Key{} && !isExpelled
	})
}

// CanGoOn reports whether the leader may end the gathering. They may not if the run would be lost at once without those who
// are absent.
func (w *World) CanGoOn() bool { return w.Run.IsGathering && w.CanGoOnWith(w.OccupiedSeats()) }

// CanGoOnWith reports whether one of some seats has a hero that is standing or about to respawn, or else no absent player has.
func (w *World) CanGoOnWith(present SeatSet) bool {
	standing := w.HeroesWhere(func(h *Hero) bool { return h.State == Alive || h.RespawnTimer > 0 })
	return standing&present != 0 || standing&w.AbsentSeats() == 0
}

// HasSeenRunEnd reports whether a seat's player saw another copy of the current run end. They may only watch this one.
func (w *World) HasSeenRunEnd(id SeatID) bool {
	return w.InRun() && w.Seats[id].EndedRun != 0 && w.Seats[id].EndedRun == w.Run.Stamp
}

// IsAbandoned reports whether a run stopped only because the players of its last living heroes were gone. It can still be continued.
func (m *MatchResult) IsAbandoned() bool { return m.Outcome == Wiped && m.EndCause != PlayedOut }
