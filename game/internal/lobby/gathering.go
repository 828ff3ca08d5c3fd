package lobby

import (
	"altair/game/internal/hero"
	"altair/game/world"
)

// GoOn ends the gathering of a continued run. Until now the heroes of absent players have stood where they were saved. From now on
// they are off the map, and come back as after any other absence.
func GoOn(w *world.World, by world.SeatID, skipsCountdown bool) {
	if !w.IsLeader(by) || !w.CanGoOn() {
		return
	}
	if w.Run.IsGathering = false; !skipsCountdown {
		w.StartResumeCountdown()
	}
	w.Run.Fighters.Seats = w.StandingSeats() // so that a run whose last hero leaves before its first tick is abandoned, not lost
	for id := range (w.PlayingSeats() &^ w.OccupiedSeats()).All() {
		hero.RemoveFromMap(w, &w.Heroes[id])
	}
}
