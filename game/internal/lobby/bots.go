package lobby

import (
	"cmp"

	"altair/data"
	"altair/game/world"
)

// addSubstituteBots fills the party up to a size with bots, of classes that nobody has picked while there are any.
func addSubstituteBots(w *world.World, party uint8) {
	rng := w.TickIndependentRNG(world.ForCards, world.ID(w.RunCount)<<24)
	for w.OccupiedSeats().Count() < int32(party) {
		id, classes := (^w.OccupiedSeats()).Nth(0), int32(len(w.Rules.Classes))
		class := rng.IntN(classes)
		for range classes {
			if w.SeatsWhere(func(s *world.Seat) bool { return s.IsOccupied() && int32(s.Class) == class }) != 0 {
				class = (class + 1) % classes
			}
		}
		bot := world.Player{Key: world.Key{byte(id) + 1}, Name: world.Name{'B', 'o', 't', ' ', '1' + byte(id)}, Class: data.ClassID(class), Bot: true}
		w.JoinCount++
		reassignSeat(w, id, world.Seat{Player: bot, Presence: world.Present, JoinOrder: w.JoinCount, Team: teamForNewPlayer(w, id)})
	}
}

// removeExtraBot sends a stand-in away if a returning player has made the party one too many: a
// teammate of theirs if it can.
func removeExtraBot(w *world.World, returned world.SeatID) {
	if bots := w.SubstituteBots(); bots != 0 && w.OccupiedSeats().Count() > int32(w.Settings.MaxPlayers) {
		Leave(w, cmp.Or(bots&w.TeamSeats(returned), bots).Nth(0), world.Quit)
	}
}
