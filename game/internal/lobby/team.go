package lobby

import (
	"altair/data"
	"altair/game/world"
)

func smallestTeam(w *world.World) uint8 {
	var smallest uint8
	fewest := int32(data.MaxSeats)
	for team := range w.Rules.Modes[w.Settings.Mode].Teams {
		if size := w.SeatsWhere(func(s *world.Seat) bool { return s.Occupied() && s.Team == team }).Count(); size < fewest {
			smallest, fewest = team, size
		}
	}
	return smallest
}

// dealTeams shares the players out afresh, for a game type with another number of sides.
func dealTeams(w *world.World) {
	var dealt uint8
	for id := range w.Occupied().All() {
		w.Seats[id].Team = dealt % w.Rules.Modes[w.Settings.Mode].Teams
		dealt++
	}
}
