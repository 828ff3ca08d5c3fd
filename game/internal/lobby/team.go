package lobby

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// noTeam marks a seat while teams are reassigned.
const noTeam = data.MaxSeats

func selectedMode(w *world.World) *data.Mode { return &w.Rules.Modes[w.Settings.Mode] }

// teamForNewPlayer leaves room for players who may rejoin the run, unless there is no other room.
func teamForNewPlayer(w *world.World, id world.SeatID) uint8 {
	holders := w.OccupiedSeats()
	if w.InRun() {
		holders |= w.SeatsWithHero()
	}
	if team := pickTeam(w, id, holders, selectedMode(w).Balanced); teamHasRoom(w, team, holders&^id.AsSet()) {
		return team
	}
	return pickTeam(w, id, w.OccupiedSeats(), selectedMode(w).Balanced)
}

// pickTeam is the smallest team with room, or else the first.
func pickTeam(w *world.World, id world.SeatID, holders world.SeatSet, smallest bool) (chosen uint8) {
	if selectedMode(w).IsFreeForAll() {
		return uint8(id)
	}
	holders &^= id.AsSet()
	others := w.OccupiedSeats() &^ id.AsSet()
	for team := range selectedMode(w).Teams {
		isBetter := smallest && teamSize(w, team, others) < teamSize(w, chosen, others)
		if teamHasRoom(w, team, holders) && (isBetter || !teamHasRoom(w, chosen, holders)) {
			chosen = team
		}
	}
	return chosen
}

func teamSize(w *world.World, team uint8, among world.SeatSet) int32 {
	return (among & w.SeatsWhere(func(s *world.Seat) bool { return s.Team == team })).Count()
}

func teamHasRoom(w *world.World, team uint8, holders world.SeatSet) bool {
	return selectedMode(w).TeamSize == 0 || teamSize(w, team, holders) < int32(selectedMode(w).TeamSize)
}

// canKeepTeam reports whether a returning player's team still has room. A substitute bot's place counts as free.
func canKeepTeam(w *world.World, id world.SeatID) bool {
	holders := w.OccupiedSeats()
	if holders.Count() >= int32(w.Settings.MaxPlayers) {
		holders &^= w.SubstituteBots()
	}
	return w.Seats[id].Presence == world.Away && teamHasRoom(w, w.Seats[id].Team, holders)
}

// reassignTeams assigns those who play first, then those who are picking a class, and then the empty seats, since some of those
// are kept.
func reassignTeams(w *world.World, evenly bool) {
	for id := range w.Seats {
		w.Seats[id].Team = noTeam
	}
	for _, seats := range [...]world.SeatSet{w.OccupiedSeats() &^ w.ChoosingSeats(), w.ChoosingSeats(), ^w.OccupiedSeats()} {
		for id := range seats.All() {
			w.Seats[id].Team = pickTeam(w, id, w.OccupiedSeats(), evenly)
		}
	}
}

// isOneSided reports whether a match has all its players on one team, apart from those who are picking a class.
func isOneSided(w *world.World) bool {
	playing := w.OccupiedSeats() &^ w.ChoosingSeats()
	return selectedMode(w).HasOpponents() && playing&^w.TeamSeats(playing.Nth(0)) == 0
}

// ensureOpponents deals the teams again if they are one-sided. If a bot stands in for players who were left behind, only the bot
// moves, so that they keep their teams.
func ensureOpponents(w *world.World) {
	if !isOneSided(w) {
		return
	}
	if bots := w.SubstituteBots(); bots != 0 && w.ChoosingSeats() != 0 {
		for team := range selectedMode(w).Teams {
			if bot := &w.Seats[bots.Nth(0)]; team != bot.Team && teamHasRoom(w, team, w.OccupiedSeats()) {
				bot.Team = team
				return
			}
		}
	}
	reassignTeams(w, true)
}

// ShuffleTeams deals the players into even teams at random. It tries to give somebody new teammates, since a shuffle that changes
// nothing looks like a lost press.
func ShuffleTeams(w *world.World, by world.SeatID) {
	const maxDeals = 16
	mode, players := selectedMode(w), w.OccupiedSeats()
	if !leadsBetweenRuns(w, by) || mode.IsFreeForAll() || !mode.HasOpponents() {
		return
	}
	before, rng := teammatesBySeat(w), fixed.NewRNG(w.Settings.Seed, uint8(world.ForTeams), w.Tick, 0)
	for range maxDeals {
		team := rng.IntN(int32(mode.Teams))
		for rest := players; rest != 0; team++ {
			id := rest.Nth(rng.IntN(rest.Count()))
			w.Seats[id].Team, rest = uint8(team)%mode.Teams, rest&^id.AsSet()
		}
		if teammatesBySeat(w) != before {
			return
		}
	}
}

func teammatesBySeat(w *world.World) (teammates [data.MaxSeats]world.SeatSet) {
	for id := range w.OccupiedSeats().All() {
		teammates[id] = w.TeamSeats(id)
	}
	return teammates
}

// setTeam moves a player between matches. If the team is full, its latest member changes places with them.
func setTeam(w *world.World, player world.Key, team uint8) {
	moved := w.SeatsWhere(func(s *world.Seat) bool { return s.IsOccupied() && s.Key == player && s.Team != team })
	if mode := selectedMode(w); moved == 0 || w.InRun() || team >= mode.Teams || mode.IsFreeForAll() {
		return
	}
	seat := &w.Seats[moved.Nth(0)]
	if !teamHasRoom(w, team, w.OccupiedSeats()) {
		members := w.SeatsWhere(func(s *world.Seat) bool { return s.IsOccupied() && s.Team == team })
		for members.Count() > 1 {
			members &^= w.FirstJoined(members).AsSet()
		}
		w.Seats[members.Nth(0)].Team = seat.Team
	}
	seat.Team = team
}
