package lobby

import "altair/game/world"

// Befriend notes one player's offer of friendship to another who is in the session.
func Befriend(w *world.World, by world.SeatID, friend world.Key) {
	theirs := w.Humans() & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == friend })
	w.Seats[by].Befriends |= theirs &^ by.Only()
}

// reassign gives a seat to someone else, who inherits no offer of friendship.
func reassign(w *world.World, id world.SeatID, seat world.Seat) {
	for i := range w.Seats {
		w.Seats[i].Befriends &^= id.Only()
	}
	w.Seats[id] = seat
}
