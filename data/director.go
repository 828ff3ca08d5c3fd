package data

import "altair/data/fixed"

// Director is director.toml: how the horde grows.
type Director struct {
	Budget          Curve
	MaxSavedBudget  fixed.Num `toml:"most_saved"`
	HP              Curve
	Damage          Curve
	Speed           Curve
	SpawnDistance   Span[fixed.Num] `toml:"distance"`
	DespawnDistance fixed.Num       `toml:"vanish"`
	PackSpread      fixed.Num       `toml:"pack_spread"`
	DyingDuration   fixed.Ticks     `toml:"stagger" check:"positive"`
	MaxSlow         fixed.Num       `toml:"most_slow" check:"share"`
	WeakCost        fixed.Num       `toml:"weak_cost"`
	Bosses          BossPacing
	Rings           ScheduledWave
	Surges          ScheduledWave
	Finale          Finale
	Props           Props
}

type Props struct {
	PerPlayer int32       `toml:"per_player" check:"few"`
	Interval  fixed.Ticks `toml:"every"`
}

// BossPacing shapes the spawn budget around a boss fight.
type BossPacing struct {
	Warning                fixed.Ticks
	Distance               fixed.Num
	BuildUp                fixed.Ticks `toml:"build_up"`
	BuildUpRate            fixed.Num   `toml:"build_up_rate"`
	FightRate              fixed.Num   `toml:"fight_rate"`
	PhylacteryRespawnDelay fixed.Ticks `toml:"ward_rest"`
	Lull                   fixed.Ticks
	LullRate               fixed.Num `toml:"lull_rate"`
}

// ScheduledWave is a crowd that comes on a schedule, outside the budget.
type ScheduledWave struct {
	From     fixed.Ticks
	Until    fixed.Ticks
	Interval fixed.Ticks `toml:"every"`
	Size     Span[int32] `check:"few"`
	Enemy    Ref[EnemyID]
}

// Finale freezes the horde for a moment, near the end of a run.
type Finale struct {
	At     fixed.Ticks
	Freeze fixed.Ticks
}
