// Package lobby is the rules of seats: joining, leaving, rejoining, teams, the leader's commands, and starting a run. Start with
// [Join].
package lobby

import (
	"cmp"

	"altair/data"
	"altair/game/internal/mode"
	"altair/game/world"
)

// ApplySettings accepts the leader's settings, if they are valid and leave room for everyone seated.
func ApplySettings(w *world.World, by world.SeatID, settings *world.Settings) {
	if leadsBetweenRuns(w, by) && settings.Check(w.Rules) == nil && int32(settings.MaxPlayers) >= w.OccupiedSeats().Count() {
		before := selectedMode(w)
		w.Settings = *settings
		cancelRematch(w, by) // the others agreed to the same again
		if now := selectedMode(w); now.Teams != before.Teams || now.TeamSize != before.TeamSize {
			reassignTeams(w, now.Balanced)
		}
	}
}

// leadsBetweenRuns is false for a leader who is picking a class during a run.
func leadsBetweenRuns(w *world.World, id world.SeatID) bool { return w.IsLeader(id) && !w.InRun() }

// RaiseMaxPlayers never lowers the limit, and keeps it within the game type's.
func RaiseMaxPlayers(w *world.World, limit uint8) {
	w.Settings.MaxPlayers = max(w.Settings.MaxPlayers, min(limit, selectedMode(w).MaxPlayers))
}

// Start begins a run at the leader's command. With withoutUnready, players who are not ready stay in the lobby instead of blocking it.
func Start(w *world.World, by world.SeatID, withoutUnready bool) {
	if leadsBetweenRuns(w, by) && (w.AllReady() || withoutUnready && w.CanStartWithoutUnready()) {
		startRun(w, w.SeatsLeftBehind())
	}
}

func StartWhenEnoughAreReady(w *world.World) {
	if w.InRun() || w.Settings.AutoStartPlayers == 0 {
		return
	}
	ready := w.SeatsWhere(func(s *world.Seat) bool { return s.IsOccupied() && s.Ready })
	if ready.Count() >= int32(w.Settings.AutoStartPlayers) {
		startRun(w, 0)
	}
}

func startRun(w *world.World, leftBehind world.SeatSet) {
	w.RematchAt = 0
	for i := range w.Seats {
		seat := &w.Seats[i]
		if seat.Presence == world.Away {
			reassignSeat(w, world.SeatID(i), world.Seat{})
		}
		seat.AtResults, seat.Signals = false, world.Signals{}
		if seat.Choosing = leftBehind.Has(world.SeatID(i)); seat.Choosing {
			seat.ChoosingSince = w.Settings.StartAt
		}
	}
	party := selectedMode(w).MinPlayers + uint8(leftBehind.Count())
	if w.Settings.Bots {
		party = max(party, w.Settings.MaxPlayers)
	}
	addSubstituteBots(w, party)
	ensureOpponents(w)
	mode.StartRun(w)
}

// addSubstituteBots fills the party up to a size, preferring classes that nobody has picked.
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
		bot := world.Player{Key: world.Key{byte(id) + 1}, Name: world.BotName(id), Class: data.ClassID(class), Bot: true}
		w.JoinCount++
		reassignSeat(w, id, world.Seat{Player: bot, Presence: world.Present, JoinOrder: w.JoinCount, Team: teamForNewPlayer(w, id)})
	}
}

// removeExtraBot removes a substitute bot, from the same team if possible, when an arriving player overfills the party. Those who
// have no hero do not count, since the bot may be standing in for them.
func removeExtraBot(w *world.World, arrived world.SeatID) (bot world.SeatID, isRemoved bool) {
	bots, party := w.SubstituteBots(), w.OccupiedSeats()&w.SeatsWithHero()|arrived.AsSet()
	if bots == 0 || party.Count() <= int32(w.Settings.MaxPlayers) {
		return 0, false
	}
	bot = cmp.Or(bots&w.TeamSeats(arrived), bots).Nth(0)
	Leave(w, bot, world.Quit)
	return bot, true
}
