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

// isAbandoned reports whether a run was wiped only because its last living hero's player left. Nobody fell, and nobody was
// waited for in vain.
func (w *World) isAbandoned() bool {
	run, isCrystalLost := &w.Run, w.Mode().HasCrystal() && w.Run.CrystalHP <= 0
	return run.Outcome == Wiped && w.LivingOrAwaySeats() != 0 && run.LastDownAt != run.Clock && run.ReconnectWait.GivenUp == 0 && !isCrystalLost
}
