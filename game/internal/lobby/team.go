package lobby

import (
	"altair/data"
	"altair/game/world"
)

// teamFor is the team that a newcomer to a seat joins.
func teamFor(w *world.World, id world.SeatID) (chosen uint8) {
	mode := &w.Rules.Modes[w.Settings.Mode]
	if mode.Teams == data.MaxSeats {
		return uint8(id)
	}
	for team := range mode.Teams {
		if mode.Balanced && sizeOf(w, team, id) < sizeOf(w, chosen, id) || !hasRoom(w, chosen, id) {
			chosen = team
		}
	}
	return chosen
}

// sizeOf counts a team without one seat.
func sizeOf(w *world.World, team uint8, without world.SeatID) int32 {
	return (w.SeatsWhere(func(s *world.Seat) bool { return s.Occupied() && s.Team == team }) &^ without.Only()).Count()
}

func hasRoom(w *world.World, team uint8, id world.SeatID) bool {
	most := w.Rules.Modes[w.Settings.Mode].TeamSize
	return most == 0 || sizeOf(w, team, id) < int32(most)
}

// dealTeams shares the players out afresh.
func dealTeams(w *world.World) {
	for id := range w.Occupied().All() {
		w.Seats[id].Team = data.MaxSeats // on no team, until its turn
	}
	for id := range w.Occupied().All() {
		w.Seats[id].Team = teamFor(w, id)
	}
}

// findOpponents deals the teams if everyone is on one.
func findOpponents(w *world.World) {
	if everyone := w.Occupied(); w.TeamOf(everyone.Nth(0)) == everyone {
		dealTeams(w)
	}
}

// setTeam moves a player between matches.
func setTeam(w *world.World, player world.Key, team uint8) {
	teams := w.Rules.Modes[w.Settings.Mode].Teams
	for id := range w.Occupied().All() {
		if w.Seats[id].Key == player && !w.InRun() && team < teams && teams < data.MaxSeats && hasRoom(w, team, id) {
			w.Seats[id].Team = team
		}
	}
}
