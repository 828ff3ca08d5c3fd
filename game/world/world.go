// Package world is all the state of a session, as plain data: the lobby, the run and everything in it. It can be copied without
// allocating, encoded, checksummed and compared. The rules that change it are in package game.
//
// Start with [State]. A [Frame] is the input of a tick, and [Event]s are its output. A peer's snapshot is loaded by [Restore],
// which validates it in check.go.
package world

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
)

// Limits on the world's slices. They are allocated once, so that a pointer into one survives an append, and every copy of a world
// refuses the same append.
const (
	MaxEnemies     = 8192
	MaxShots       = capacityPerHero * data.MaxSeats // see PartyCapacity
	MaxHazards     = capacityPerHero * data.MaxSeats
	MaxPickups     = 2048
	MaxProjectiles = 256
)

// World is a State, with the rules and scratch space needed to step it.
type World struct {
	State
	Rules *data.Rules
	// Events are the latest step's, for display. The rules never read them.
	Events []Event
	// TriggerEvents wait for the end of the tick.
	TriggerEvents []TriggerEvent

	grid          grid
	heroFields    [data.MaxSeats]terrain.FlowField
	goalField     terrain.FlowField
	work          int   // done in this game tick
	overflowEvent Event // Emit writes here when Events is full
}

// State is everything that machines must agree on. It holds only integers of stated width, in
// structs, arrays and these slices.
type State struct {
	Header
	Enemies     []Enemy // in the order of their IDs
	Shots       []Shot
	Hazards     []Hazard
	Pickups     []Pickup
	Projectiles []Projectile
	Displaced   []DisplacedHero // in this run, oldest first
	Results     []MatchResult   // the session's finished runs, oldest first
}

// Header is the part of the state whose size never changes.
type Header struct {
	Tick fixed.Ticks // counts frames from the session's start, on every screen
	// RulesEdited is set by the first host when it runs modded rules. A guest on another release cannot tell from its own files.
	RulesEdited bool
	Lobby
	Run    Run // the one in progress, or the last
	Heroes [data.MaxSeats]Hero
}

func New(rules *data.Rules, settings Settings) *World {
	w := &World{Rules: rules}
	w.Settings, w.RulesEdited = settings, len(rules.Edits) > 0
	if settings.Visibility == Public {
		w.Admission.MarkPublic()
	}
	w.preallocate()
	return w
}

func (w *World) preallocate() {
	w.Enemies = make([]Enemy, 0, MaxEnemies)
	w.Shots = make([]Shot, 0, MaxShots)
	w.Hazards = make([]Hazard, 0, MaxHazards)
	w.Pickups = make([]Pickup, 0, MaxPickups)
	w.Projectiles = make([]Projectile, 0, MaxProjectiles)
	w.Displaced = make([]DisplacedHero, 0, MaxDisplaced)
	w.Results = make([]MatchResult, 0, MaxResults)
	w.Events = make([]Event, 0, maxEvents)
	w.TriggerEvents = make([]TriggerEvent, 0, maxTriggerEvents)
	w.grid.bodies = make([]Body, 0, MaxEnemies)
	w.grid.unsorted = make([]Body, 0, MaxEnemies)
	w.grid.cells = make([]uint16, 0, MaxEnemies)
}

// CopyFrom makes w the same as other, without its events. w may be the zero World.
func (w *World) CopyFrom(other *World) {
	if w.Enemies == nil {
		w.preallocate()
	}
	w.grid.invalidate()
	w.Rules = other.Rules
	w.Header = other.Header
	w.Enemies = append(w.Enemies[:0], other.Enemies...)
	w.Shots = append(w.Shots[:0], other.Shots...)
	w.Hazards = append(w.Hazards[:0], other.Hazards...)
	w.Pickups = append(w.Pickups[:0], other.Pickups...)
	w.Projectiles = append(w.Projectiles[:0], other.Projectiles...)
	w.Displaced = append(w.Displaced[:0], other.Displaced...)
	w.Results = append(w.Results[:0], other.Results...)
	w.Events, w.TriggerEvents = w.Events[:0], w.TriggerEvents[:0]
}

func (w *World) Clone() *World {
	clone := &World{}
	clone.CopyFrom(w)
	return clone
}

func (w *World) ClearEntities() {
	w.grid.invalidate()
	w.Heroes = [data.MaxSeats]Hero{}
	w.Enemies, w.Shots, w.Hazards, w.Pickups = w.Enemies[:0], w.Shots[:0], w.Hazards[:0], w.Pickups[:0]
	w.Projectiles, w.Displaced = w.Projectiles[:0], w.Displaced[:0]
}

// MaxWorkPerTick bounds the cost of a game tick, whatever the rule files say. A unit is one test of an enemy, shot or pickup.
// Values that are each in range can multiply to billions of tests, as when every hit of a wide attack triggers another. The
// built-in rules stay far below it.
const MaxWorkPerTick = 4 << 20

// ResetWorkBudget starts a game tick's budget, so that no tick depends on the one before.
func (w *World) ResetWorkBudget() { w.work = 0 }

// TrySpendWork counts work that is about to be done. Once the budget is spent it reports false, and the caller must skip the work.
func (w *World) TrySpendWork(work int) bool {
	if w.work >= MaxWorkPerTick {
		return false
	}
	w.work += work
	return true
}

func (w *World) WorkSpent() int { return w.work }

// RNGPurpose keeps the random numbers of different decisions independent.
type RNGPurpose uint8

const (
	ForCards RNGPurpose = iota
	ForAutoPick
	ForAutoWeapon
	ForDrops
	ForChest
	ForPackKind
	ForWave
	ForEnemy
	ForAttack
	ForRaiseMinion
	ForProps
	ForPatrol
	ForStart
	ForCrit
	ForTrigger
	ForStageEvent
	ForStageEventKind
	ForElite
	ForAffix
	ForBossDraw
	ForBoon
	ForEmbers
	ForTeams
)

// RNG is keyed by the run's seed, the purpose, the clock and the entity.
func (w *World) RNG(purpose RNGPurpose, entity ID) fixed.RNG {
	return fixed.NewRNG(w.Run.Seed, uint8(purpose), w.Run.Clock, uint32(entity))
}

// TickIndependentRNG leaves out the clock, for results that should be the same a tick earlier or later.
func (w *World) TickIndependentRNG(purpose RNGPurpose, entity ID) fixed.RNG {
	return fixed.NewRNG(w.Run.Seed, uint8(purpose), 0, uint32(entity))
}
