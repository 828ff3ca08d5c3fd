package lobby

import "altair/game/world"

// SetReady during a run drops a player in. Couch players wait for their machine's first player, whose screen they share.
func SetReady(w *world.World, id world.SeatID, ready bool) {
	if w.Seats[id].Ready = ready; !w.InRun() {
		return
	}
	machine := w.Seats[id].Machine
	choosing := w.ChoosingSeats() & w.SeatsOf(machine)
	unready := choosing & w.SeatsWhere(func(s *world.Seat) bool { return !s.Ready })
	if unready&w.SeatsWhere(func(s *world.Seat) bool { return s.Key == machine }) != 0 {
		return
	}
	for id := range (choosing &^ unready).All() {
		if w.Seats[id].Choosing = false; w.CanDropIn(id) {
			dropIn(w, id)
		}
	}
}

// CallRematch makes the leader's machine ready, and starts a countdown.
func CallRematch(w *world.World, by world.SeatID) {
	if !leadsBetweenRuns(w, by) || w.RunCount == 0 || w.RematchAt != 0 {
		return
	}
	for id := range w.SeatsOf(w.Seats[by].Machine).All() {
		w.Seats[id].Ready = true
	}
	w.RematchAt = w.Tick + w.Rules.Presence.RematchCountdown
}

func cancelRematch(w *world.World, leader world.SeatID) {
	if w.RematchAt != 0 {
		w.RematchAt, w.Seats[leader].Ready = 0, false
	}
}

// UpdateRematch starts the run when everyone is ready, or without the rest when the time is up. A leader who is no longer ready
// calls it off.
func UpdateRematch(w *world.World) {
	if w.RematchAt == 0 {
		return
	}
	leader, isSeated := w.LeaderSeat()
	switch {
	case !isSeated || !w.Seats[leader].Ready || w.InRun():
		w.RematchAt = 0
	case w.AllReady() || w.Tick >= w.RematchAt:
		cancelRematch(w, leader)
		Start(w, leader, true)
	}
}
