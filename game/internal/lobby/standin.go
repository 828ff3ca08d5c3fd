package lobby

import (
	"cmp"

	"altair/data"
	"altair/game/world"
)

// seatStandIns fills the party up to a size with bots, of classes that nobody has picked while there are any.
func seatStandIns(w *world.World, party uint8) {
	dice := w.TimelessDice(world.ForCards, world.ID(w.Runs)<<24)
	for w.Occupied().Count() < int32(party) {
		id, classes := (^w.Occupied()).Nth(0), int32(len(w.Rules.Classes))
		class := dice.Below(classes)
		for range classes {
			if w.SeatsWhere(func(s *world.Seat) bool { return s.Occupied() && int32(s.Class) == class }) != 0 {
				class = (class + 1) % classes
			}
		}
		bot := world.Player{Key: world.Key{byte(id) + 1}, Name: world.Name{'B', 'o', 't', ' ', '1' + byte(id)}, Class: data.ClassID(class), Bot: true}
		w.Joins++
		reassign(w, id, world.Seat{Player: bot, Presence: world.Present, Joined: w.Joins, Team: teamFor(w, id)})
	}
}

// keepToTheLimit sends a stand-in away if a returning player has made the party one too many: a
// teammate of theirs if it can.
func keepToTheLimit(w *world.World, returned world.SeatID) {
	if standIns := w.StandIns(); standIns != 0 && w.Occupied().Count() > int32(w.Settings.MaxPlayers) {
		Leave(w, cmp.Or(standIns&w.TeamOf(returned), standIns).Nth(0), world.Quit)
	}
}
