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
	Contest
	Party     Party
	Director  Director
	Fights    [data.MaxBosses]Fight
	Chronicle Chronicle
}

// Outcome is how a run stands.
type Outcome uint8

const (
	NotBegun Outcome = iota
	Underway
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

// Fight is a boss fight, from the boss's arrival on.
type Fight struct {
	Boss       ID // 0 if this fight has not begun
	Kind       data.EnemyID
	Began      fixed.Ticks
	Ended      fixed.Ticks
	Won        bool
	Phase      uint8
	PhaseBegan fixed.Ticks
	Opened     bool  // the phase's opening attack has begun
	Marks      int32 // how many shares of its HP the kill feed has noted
	Cooldowns  [data.MaxBossAttacks]fixed.Ticks
	Shield     fixed.Num
	Unhurt     fixed.Ticks
	Taken      [len(data.DamageTypes)]fixed.Num // since it last adapted
	Adapted    bool
	Resists    data.DamageType
	Wards      [data.MaxWards]Ward
	// Threat is each seat's damage to the boss, in slices of the aggro span.
	Threat [data.MaxSeats][5]fixed.Num
}

// Ward is one of a boss's phylacteries.
type Ward struct {
	ID      ID          // 0 while it is broken
	Returns int32       // how often it has
	Rest    fixed.Ticks // how long it has been broken
}

// Raging reports whether the boss is on the map and alive.
func (f *Fight) Raging() bool { return f.Boss != 0 && !f.Won }

// FightOf is the fight of a boss, and nil for any other enemy.
func (w *World) FightOf(e *Enemy) *Fight {
	for i := range w.Run.Fights {
		if w.Run.Fights[i].Boss == e.ID {
			return &w.Run.Fights[i]
		}
	}
	return nil
}

// Stage is the phase that a fight has reached.
func (w *World) Stage(f *Fight) *data.Phase { return &w.Rules.Enemies[f.Kind].Phases[f.Phase] }

// AnyStage reports whether a boss is in a phase that passes a test.
func (w *World) AnyStage(passes func(*data.Phase) bool) bool {
	for i := range w.Run.Fights {
		if fight := &w.Run.Fights[i]; fight.Raging() && passes(w.Stage(fight)) {
			return true
		}
	}
	return false
}

// InRun reports whether a run is under way.
func (w *World) InRun() bool { return w.Run.Outcome == Underway }

// Mode is the game type of the run.
func (w *World) Mode() *data.Mode { return &w.Rules.Modes[w.Run.Mode] }

// KillsTowardGoals is the party's kills as milestones and classes count them: a swarm's come cheap.
func (w *World) KillsTowardGoals() int32 { return w.Run.Kills / w.Mode().Swarm.KillGoals }

// Tier is how hard the run is.
func (w *World) Tier() *data.Tier { return &w.Rules.Tiers[w.Run.Tier] }

// Pace is how many game ticks pass in a frame.
func (w *World) Pace() fixed.Ticks {
	if w.Run.DoubleTime {
		return 2
	}
	return 1
}

// Stopped reports whether the run stands still: every machine with a human has asked for a pause,
// or the only human is choosing a card.
func (w *World) Stopped() bool {
	humans := w.Humans()
	if humans.Count() == 1 {
		if h := &w.Heroes[humans.Nth(0)]; h.Alive() && h.Offer.Open() {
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

// Purpose keeps the dice of one decision apart from another's.
type Purpose uint8

const (
	ForCards Purpose = iota
	ForAutoPick
	ForPower
	ForDrops
	ForChest
	ForPackKind
	ForWave
	ForEnemy
	ForAttack
	ForRaising
	ForProps
	ForPatrol
	ForStart
)

// Dice are keyed by the run's seed, the purpose, the clock and the entity.
func (w *World) Dice(purpose Purpose, entity ID) fixed.Dice {
	return fixed.Roll(w.Run.Seed, uint8(purpose), w.Run.Clock, uint32(entity))
}

// TimelessDice leave out the clock, for what should come out the same a tick earlier or later.
func (w *World) TimelessDice(purpose Purpose, entity ID) fixed.Dice {
	return fixed.Roll(w.Run.Seed, uint8(purpose), 0, uint32(entity))
}

// TakesNewcomers reports whether the run's drop-in window is still open.
func (w *World) TakesNewcomers() bool {
	switch played := w.Run.Clock - w.Run.StartAt; w.Run.DropIn {
	case DropInEarly:
		return played < w.Rules.Presence.EarlyWindow
	case DropInMiddle:
		return played < w.Rules.Presence.MiddleWindow
	default:
		return w.Run.DropIn == DropInAnyTime
	}
}
