package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Run is one match.
type Run struct {
	Settings           // as they were at its start, with this run's own seed
	Stamp       uint64 // tells it from the session's other runs, even those begun across a split
	Outcome     Outcome
	Clock       fixed.Ticks // game time: it stops in a pause, and runs double in Double Time
	Kills       int32
	ClearEarned bool  // the time limit was reached, which nothing can undo
	Milestones  uint8 // of kills, paid so far
	PeakEnemies int32
	Match
	ReconnectWait ReconnectWait
	Party         Party
	Director      Director
	BossFights    [data.MaxBosses]BossFight
	Timeline      Timeline
}

// Outcome is how a run stands.
type Outcome uint8

const (
	NotStarted Outcome = iota
	InProgress
	Wiped
	Cleared
	Victory  // the last boss is dead too, or the last wave
	Finished // a match between players
)

// Party is the number of living players that the horde is scaled for. It eases from one number to
// the next.
type Party struct {
	Size     fixed.Num
	From, To fixed.Num
	Elapsed  fixed.Ticks
}

// Director is what the horde's director remembers.
type Director struct {
	Budget    fixed.Num
	Packs     uint32 // how many it has sent, which keys the dice for the next
	TopThreat SeatID
	Threat    [data.MaxSeats]fixed.Num // damage dealt since the last ranking
}

// InRun reports whether a run is under way.
func (w *World) InRun() bool { return w.Run.Outcome == InProgress }

// Mode is the game type of the run.
func (w *World) Mode() *data.Mode { return &w.Rules.Modes[w.Run.Mode] }

// KillsTowardGoals is the party's kills as milestones and classes count them: a swarm's come cheap.
func (w *World) KillsTowardGoals() int32 { return w.Run.Kills / w.Mode().Swarm.KillGoalFactor }

// Tier is how hard the run is.
func (w *World) Tier() *data.Tier { return &w.Rules.Tiers[w.Run.Tier] }

// TicksPerFrame is how many game ticks pass in a frame.
func (w *World) TicksPerFrame() fixed.Ticks {
	if w.Run.DoubleTime {
		return 2
	}
	return 1
}

// RealSeconds is a span of game ticks as a countdown shows it: in real seconds, rounded up.
func (w *World) RealSeconds(left fixed.Ticks) int32 {
	return (left / w.TicksPerFrame()).Seconds().Ceil()
}

// IsPaused reports whether the run stands still: it is waiting for a player who has lost their link,
// every machine with a human has asked for a pause, or the only human is choosing a card.
func (w *World) IsPaused() bool {
	if w.WaitingFor != 0 {
		return true
	}
	humans := w.HumanSeats()
	if humans.Count() == 1 {
		if h := &w.Heroes[humans.Nth(0)]; h.Alive() && h.Offer.IsOpen() {
			return true
		}
	}
	var agreed SeatSet
	for id := range humans.All() {
		if seat := &w.Seats[id]; seat.WantsPause {
			agreed |= w.SeatsOf(seat.Machine)
		}
	}
	return humans != 0 && humans&^agreed == 0
}

// Phase is the screen that a seat is on.
type Phase uint8

const (
	InLobby Phase = iota
	InRun
	AtResults
)

// PhaseOf differs by seat, since each player leaves the results in their own time.
func (w *World) PhaseOf(id SeatID) Phase {
	switch {
	case w.InRun():
		return InRun
	case w.Seats[id].AtResults:
		return AtResults
	}
	return InLobby
}

// IsDropInOpen reports whether the run's drop-in window is still open.
func (w *World) IsDropInOpen() bool {
	switch played := w.Run.Clock - w.Run.StartAt; w.Run.DropIn {
	case DropInEarly:
		return played < w.Rules.Presence.EarlyWindow
	case DropInMiddle:
		return played < w.Rules.Presence.MiddleWindow
	default:
		return w.Run.DropIn == DropInAnyTime
	}
}
