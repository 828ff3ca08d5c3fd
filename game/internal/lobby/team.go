package lobby

import (
	"altair/data"
	"altair/game/world"
)

// noTeam marks a seat while the teams are dealt.
const noTeam = data.MaxSeats

func modeOf(w *world.World) *data.Mode { return &w.Rules.Modes[w.Settings.Mode] }

// teamFor is the team that a newcomer to a seat joins. It spares the places of those who may rejoin
// the run, unless there are no others.
func teamFor(w *world.World, id world.SeatID) uint8 {
	holders := w.Occupied()
	if w.InRun() {
		holders |= w.Entered()
	}
	if team := pickTeam(w, id, holders, modeOf(w).Balanced); hasRoom(w, team, holders&^id.Only()) {
		return team
	}
	return pickTeam(w, id, w.Occupied(), modeOf(w).Balanced)
}

// pickTeam is the smallest team with room, or else the first.
func pickTeam(w *world.World, id world.SeatID, holders world.SeatSet, smallest bool) (chosen uint8) {
	if modeOf(w).FreeForAll() {
		return uint8(id)
	}
	holders &^= id.Only()
	others := w.Occupied() &^ id.Only()
	for team := range modeOf(w).Teams {
		isBetter := smallest && sizeOf(w, team, others) < sizeOf(w, chosen, others)
		if hasRoom(w, team, holders) && (isBetter || !hasRoom(w, chosen, holders)) {
			chosen = team
		}
	}
	return chosen
}

func sizeOf(w *world.World, team uint8, among world.SeatSet) int32 {
	return (among & w.SeatsWhere(func(s *world.Seat) bool { return s.Team == team })).Count()
}

func hasRoom(w *world.World, team uint8, holders world.SeatSet) bool {
	return modeOf(w).TeamSize == 0 || sizeOf(w, team, holders) < int32(modeOf(w).TeamSize)
}

// keepsTeam reports whether a player who comes back to a kept seat still has a place on its team.
// A stand-in gives way.
func keepsTeam(w *world.World, id world.SeatID) bool {
	holders := w.Occupied()
	if holders.Count() >= int32(w.Settings.MaxPlayers) {
		holders &^= w.StandIns()
	}
	return w.Seats[id].Presence == world.Away && hasRoom(w, w.Seats[id].Team, holders)
}

// dealTeams shares the players out afresh, and then the empty seats, since some are kept.
func dealTeams(w *world.World, evenly bool) {
	for id := range w.Seats {
		w.Seats[id].Team = noTeam
	}
	for _, seats := range [...]world.SeatSet{w.Occupied(), ^w.Occupied()} {
		for id := range seats.All() {
			w.Seats[id].Team = pickTeam(w, id, w.Occupied(), evenly)
		}
	}
}

// findOpponents deals the teams if everyone is on one.
func findOpponents(w *world.World) {
	if everyone := w.Occupied(); modeOf(w).Versus() && w.TeamOf(everyone.Nth(0)) == everyone {
		dealTeams(w, true)
	}
}

// setTeam moves a player between matches. If the team is full, its latest member changes places with them.
func setTeam(w *world.World, player world.Key, team uint8) {
	moved := w.SeatsWhere(func(s *world.Seat) bool { return s.Occupied() && s.Key == player && s.Team != team })
	if teams := modeOf(w).Teams; moved == 0 || w.InRun() || team >= teams || teams == data.MaxSeats {
		return
	}
	seat := &w.Seats[moved.Nth(0)]
	if !hasRoom(w, team, w.Occupied()) {
		members := w.SeatsWhere(func(s *world.Seat) bool { return s.Occupied() && s.Team == team })
		for members.Count() > 1 {
			members &^= w.Earliest(members).Only()
		}
		w.Seats[members.Nth(0)].Team = seat.Team
	}
	seat.Team = team
}
