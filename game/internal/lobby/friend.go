package lobby

import "altair/game/world"

// OfferFriendship notes one player's offer of friendship to another who is in the session.
func OfferFriendship(w *world.World, by world.SeatID, friend world.Key) {
	theirs := w.HumanSeats() & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == friend })
	w.Seats[by].FriendOffers |= theirs &^ by.AsSet()
}

// reassignSeat gives a seat to someone else, who inherits no offer of friendship.
func reassignSeat(w *world.World, id world.SeatID, seat world.Seat) {
	for i := range w.Seats {
		w.Seats[i].FriendOffers &^= id.AsSet()
	}
	w.Seats[id] = seat
}
