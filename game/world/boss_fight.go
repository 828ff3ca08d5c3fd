package world

import (
	"altair/data"
	"altair/data/fixed"
)

// BossFight is a boss fight, from the boss's arrival on.
type BossFight struct {
	Boss           ID // 0 if this fight has not begun
	Kind           data.EnemyID
	StartTick      fixed.Ticks
	EndTick        fixed.Ticks
	Won            bool
	Phase          uint8
	PhaseStartTick fixed.Ticks
	OpeningUsed    bool  // the phase's opening attack has begun
	HPMilestones   int32 // how many shares of its HP the kill feed has noted
	Cooldowns      [data.MaxBossAttacks]fixed.Ticks
	Shield         fixed.Num
	TicksSinceHit  fixed.Ticks
	DamageByType   [len(data.DamageTypeNames)]fixed.Num // since it last adapted
	Adapted        bool
	Resists        data.DamageType
	Phylacteries   [data.MaxPhylacteries]Phylactery
	// Threat is each seat's damage to the boss, in slices of the aggro span.
	Threat [data.MaxSeats][5]fixed.Num
}

// Phylactery is one of a boss's phylacteries.
type Phylactery struct {
	ID          ID          // 0 while it is broken
	Respawns    int32       // how often it has
	BrokenTicks fixed.Ticks // how long it has been broken
}

// IsActive reports whether the boss is on the map and alive.
func (f *BossFight) IsActive() bool { return f.Boss != 0 && !f.Won }

// BossFightOf is the fight of a boss, and nil for any other enemy.
func (w *World) BossFightOf(e *Enemy) *BossFight {
	for i := range w.Run.BossFights {
		if w.Run.BossFights[i].Boss == e.ID {
			return &w.Run.BossFights[i]
		}
	}
	return nil
}

// BossPhase is the phase that a fight has reached.
func (w *World) BossPhase(f *BossFight) *data.Phase { return &w.Rules.Enemies[f.Kind].Phases[f.Phase] }

// AnyBossPhase reports whether a boss is in a phase that passes a test.
func (w *World) AnyBossPhase(predicate func(*data.Phase) bool) bool {
	for i := range w.Run.BossFights {
		if fight := &w.Run.BossFights[i]; fight.IsActive() && predicate(w.BossPhase(fight)) {
			return true
		}
	}
	return false
}
