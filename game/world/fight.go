package world

import (
	"altair/data"
	"altair/data/fixed"
)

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
