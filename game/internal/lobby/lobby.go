// Package lobby is the rules of seats: joining, leaving, coming back, teams, the leader's powers, and
// starting a run. Each command in package game leads to one function here; start with [Join].
package lobby

import (
	"altair/game/internal/mode"
	"altair/game/world"
)

// Configure takes the leader's settings, if the rules can run them with everyone now seated.
func Configure(w *world.World, by world.SeatID, settings *world.Settings) {
	if w.Leads(by) && settings.Check(w.Rules) == nil && int32(settings.MaxPlayers) >= w.Occupied().Count() {
		before := modeOf(w)
		w.Settings = *settings
		if now := modeOf(w); now.Teams != before.Teams || now.TeamSize != before.TeamSize {
			dealTeams(w, now.Balanced)
		}
	}
}

// Start begins a run at the leader's word, once the others are ready.
func Start(w *world.World, by world.SeatID) {
	if w.Leads(by) && w.AllReady() {
		begin(w)
	}
}

// StartWhenEnoughAreReady begins a run in a lobby that is set to start by itself.
func StartWhenEnoughAreReady(w *world.World) {
	if w.InRun() || w.Settings.StartWith == 0 {
		return
	}
	ready := w.SeatsWhere(func(s *world.Seat) bool { return s.Occupied() && s.Ready })
	if ready.Count() >= int32(w.Settings.StartWith) {
		begin(w)
	}
}

func begin(w *world.World) {
	for i := range w.Seats {
		seat := &w.Seats[i]
		if seat.Presence == world.Away {
			reassign(w, world.SeatID(i), world.Seat{})
		}
		seat.AtResults, seat.Signals = false, world.Signals{}
	}
	party := modeOf(w).MinPlayers
	if w.Settings.Bots {
		party = w.Settings.MaxPlayers
	}
	seatStandIns(w, party)
	findOpponents(w)
	mode.Begin(w)
}
