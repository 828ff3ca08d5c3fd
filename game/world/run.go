package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Run is one game, from the lobby to the results.
type Run struct {
	Settings           // as they were at its start, with this run's own seed
	Stamp       uint64 // unique in the session, even across a network split
	Outcome     Outcome
	EndCause    EndCause
	Clock       fixed.Ticks // game time: it stops in a pause, and runs double in Double Time
	Kills       int32
	ClearEarned bool  // the time limit was reached, which nothing can undo
	Milestones  uint8 // of kills, paid so far
	PeakEnemies int32
	IsGathering bool // it has been continued from a save, and stands still until the leader goes on
	Match
	ReconnectWait ReconnectWait
	Fighters      Fighters
	Pause         Pause
	Party         Party
	Director      Director
	BossFights    [data.MaxBosses]BossFight
	Elites        Elites
	Blizzard      Blizzard
	Fence         Fence
	Dawn          Dawn
	Traps         ReleasedTraps
	Timeline      Timeline
	StageEvents   StageEvents
	Reactions     [data.MaxReactions]int32 // how many there have been, by ID
	Pairs         [pairCount]Pair
}

type Outcome uint8

const (
	NotStarted Outcome = iota
	InProgress
	Wiped
	Cleared
	Victory  // the last boss is dead too, or the last wave
	Finished // by the score or the time limit
	Stopped  // by the leader, before it was decided
)

// Party is the number of living players that the horde is scaled for. It eases from one number to
// the next.
type Party struct {
	Size     fixed.Num
	From, To fixed.Num
	Elapsed  fixed.Ticks
}

type Director struct {
	Budget    fixed.Num
	Packs     uint32 // packs spawned so far, which keys the next one's RNG
	TopThreat SeatID
	Threat    [data.MaxSeats]fixed.Num // damage dealt since the last ranking
}

func (w *World) InRun() bool { return w.Run.Outcome == InProgress }

func (w *World) Mode() *data.Mode { return &w.Rules.Modes[w.Run.Mode] }

// CountKill adds one to the party's kills.
func (w *World) CountKill() {
	w.Run.Kills++
	for id := range w.SteppedAwaySeats().All() {
		w.Heroes[id].RunStats.SteppedAwayKills++
	}
}

// KillsTowardGoals is the party's kills as milestones count them. Where there is a swarm, each counts for less.
func (w *World) KillsTowardGoals() int32 { return w.Run.Kills / w.Mode().Swarm.KillGoalFactor }

// KillsTowardUnlocks is KillsTowardGoals without the kills that were made while a hero's player had stepped away.
func (w *World) KillsTowardUnlocks(h *Hero) int32 {
	return (w.Run.Kills - h.RunStats.SteppedAwayKills) / w.Mode().Swarm.KillGoalFactor
}

func (w *World) Tier() *data.Tier { return &w.Rules.Tiers[w.Run.Tier] }

func (w *World) TicksPerFrame() fixed.Ticks {
	if w.Run.DoubleTime && !w.Run.Dawn.HasBegun() {
		return 2
	}
	return 1
}

// RealSeconds converts game ticks to real seconds for a countdown, rounding up.
func (w *World) RealSeconds(left fixed.Ticks) int32 {
	return (left / w.TicksPerFrame()).Seconds().Ceil()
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
	case w.InRun() && !w.Seats[id].Choosing:
		return InRun
	case w.Seats[id].AtResults:
		return AtResults
	}
	return InLobby
}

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
