// Package lobby is the rules of seats: joining, leaving, coming back, teams, the leader's powers, and
// starting a run. Each command in package game leads to one function here; start with [Join].
package lobby

import (
	"altair/game/internal/mode"
	"altair/game/world"
)

// ApplySettings takes the leader's settings, if the rules can run them with everyone now seated.
func ApplySettings(w *world.World, by world.SeatID, settings *world.Settings) {
	if w.IsLeader(by) && settings.Check(w.Rules) == nil && int32(settings.MaxPlayers) >= w.OccupiedSeats().Count() {
		before := selectedMode(w)
		w.Settings = *settings
		if now := selectedMode(w); now.Teams != before.Teams || now.TeamSize != before.TeamSize {
			reassignTeams(w, now.Balanced)
		}
	}
}

// StartIfAllReady begins a run at the leader's word, once the others are ready.
func StartIfAllReady(w *world.World, by world.SeatID) {
	if w.IsLeader(by) && w.AllReady() {
		startRun(w)
	}
}

// StartWhenEnoughAreReady begins a run in a lobby that is set to start by itself.
func StartWhenEnoughAreReady(w *world.World) {
	if w.InRun() || w.Settings.AutoStartPlayers == 0 {
		return
	}
	ready := w.SeatsWhere(func(s *world.Seat) bool { return s.IsOccupied() && s.Ready })
	if ready.Count() >= int32(w.Settings.AutoStartPlayers) {
		startRun(w)
	}
}

func startRun(w *world.World) {
	for i := range w.Seats {
		seat := &w.Seats[i]
		if seat.Presence == world.Away {
			reassignSeat(w, world.SeatID(i), world.Seat{})
		}
		seat.AtResults, seat.Signals = false, world.Signals{}
	}
	party := selectedMode(w).MinPlayers
	if w.Settings.Bots {
		party = w.Settings.MaxPlayers
	}
	addSubstituteBots(w, party)
	ensureOpponents(w)
	mode.StartRun(w)
}
