// Package world is all the state of a session, as plain data: the lobby, the run and everything in
// it. It can be copied without allocating, encoded, summed and compared. The rules that change it
// are in package game.
//
// Start with [State], and follow its fields: each type has a file of its name, with the questions
// that the rules, the bots and the view all ask of it. A [Frame] is what goes into a tick, and an
// [Event] what comes out. A snapshot from a peer comes in by [Restore], which runs check.go.
package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Limits on the world's slices. Room for them is made once, so that a pointer into one survives an
// append, and every copy of a world refuses the same append.
const (
	MaxEnemies = 8192
	MaxShots   = 1024
	MaxHazards = 1024
	MaxPickups = 2048
	MaxBolts   = 256
)

// World is a State, and what it takes to step one.
type World struct {
	State
	Rules *data.Rules
	// Events is what the latest step gave cause to show. The rules never read it.
	Events []Event

	grid    grid
	work    int   // done in this game tick
	unshown Event // takes what Emit has no room for
}

// State is everything that machines must agree on. It holds only integers of stated width, in
// structs, arrays and these slices.
type State struct {
	Header
	Enemies   []Enemy // in the order of their IDs
	Shots     []Shot
	Hazards   []Hazard
	Pickups   []Pickup
	Bolts     []Bolt
	Displaced []Displaced // in this run, oldest first
	Night     []Match     // the session's finished runs, oldest first
}

// Header is the part of the state whose size never changes.
type Header struct {
	Tick fixed.Ticks // counts frames from the session's start, on every screen
	// Edited is the first host's word on its rules. A guest of another release cannot judge by its own.
	Edited bool
	Lobby
	Run    Run // the one in progress, or the last
	Heroes [data.MaxSeats]Hero
}

// New makes an empty lobby.
func New(rules *data.Rules, settings Settings) *World {
	w := &World{Rules: rules}
	w.Settings, w.Edited = settings, len(rules.Edits) > 0
	if settings.Visibility == Public {
		w.Door.MarkPublic()
	}
	w.reserve()
	return w
}

func (w *World) reserve() {
	w.Enemies = make([]Enemy, 0, MaxEnemies)
	w.Shots = make([]Shot, 0, MaxShots)
	w.Hazards = make([]Hazard, 0, MaxHazards)
	w.Pickups = make([]Pickup, 0, MaxPickups)
	w.Bolts = make([]Bolt, 0, MaxBolts)
	w.Displaced = make([]Displaced, 0, MaxDisplaced)
	w.Night = make([]Match, 0, MaxMatches)
	w.Events = make([]Event, 0, maxEvents)
	w.grid.bodies = make([]Body, 0, MaxEnemies)
	w.grid.unsorted = make([]Body, 0, MaxEnemies)
	w.grid.cells = make([]uint16, 0, MaxEnemies)
}

// CopyFrom makes w the same as other, without its events. w may be the zero World.
func (w *World) CopyFrom(other *World) {
	if w.Enemies == nil {
		w.reserve()
	}
	w.grid.forget()
	w.Rules = other.Rules
	w.Header = other.Header
	w.Enemies = append(w.Enemies[:0], other.Enemies...)
	w.Shots = append(w.Shots[:0], other.Shots...)
	w.Hazards = append(w.Hazards[:0], other.Hazards...)
	w.Pickups = append(w.Pickups[:0], other.Pickups...)
	w.Bolts = append(w.Bolts[:0], other.Bolts...)
	w.Displaced = append(w.Displaced[:0], other.Displaced...)
	w.Night = append(w.Night[:0], other.Night...)
	w.Events = w.Events[:0]
}

// Clone makes a new copy.
func (w *World) Clone() *World {
	clone := New(w.Rules, w.Settings)
	clone.CopyFrom(w)
	return clone
}

// Clear takes everything off the map.
func (w *World) Clear() {
	w.grid.forget()
	w.Heroes = [data.MaxSeats]Hero{}
	w.Enemies, w.Shots, w.Hazards, w.Pickups = w.Enemies[:0], w.Shots[:0], w.Hazards[:0], w.Pickups[:0]
	w.Bolts, w.Displaced = w.Bolts[:0], w.Displaced[:0]
}
