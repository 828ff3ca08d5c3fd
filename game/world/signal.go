package world

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// Signals is what one player is telling the others. Its times are the world's Tick, so that Double
// Time and a pause do not change them.
type Signals struct {
	Pings     [6]Ping
	Chat      uint8 // one of the rules' quick-chat messages
	ChatUntil fixed.Ticks
	// Each ping or message takes one of these until the tick given, which is the rate limit.
	BusyUntil [data.MaxPingBurst]fixed.Ticks
}

// Ping is a marker on the map. One that is about something follows it, and ends with it.
type Ping struct {
	Kind      PingKind
	Pos       fixed.Vec
	Subject   ID     // the enemy or pickup
	Ally      SeatID // for PingHelp
	StartTick fixed.Ticks
}

type PingKind uint8

const (
	NoPing PingKind = iota
	PingHere
	PingFocus
	PingBoss
	PingHelp
	PingGrab
	PingDanger
)

// CanSignal reports whether the rate limit would let a seat ping or chat now.
func (w *World) CanSignal(id SeatID) bool {
	return slices.Min(w.Seats[id].Signals.BusyUntil[:w.Rules.Pings.Limit]) <= w.Tick
}
