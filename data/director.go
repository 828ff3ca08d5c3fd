package data

import "altair/data/fixed"

// Director is director.toml: how the horde grows.
type Director struct {
	Budget          Curve
	MaxSavedBudget  fixed.Num `toml:"most_saved"`
	HP              Curve
	Damage          Curve
	Speed           Curve
	SpawnDistance   Span[fixed.Num]            `toml:"distance"`
	DespawnDistance fixed.Num                  `toml:"vanish"`
	PackSpread      fixed.Num                  `toml:"pack_spread"`
	DyingDuration   fixed.Ticks                `toml:"stagger" check:"positive"`
	MaxSlow         fixed.Num                  `toml:"most_slow" check:"share"`
	WeakCost        fixed.Num                  `toml:"weak_cost"`
	WithCards       struct{ HP, Damage Curve } `toml:"with_cards"`
	Bosses          BossPacing
	Waves           WavePacing
	Formations      Formations
	Rings           ScheduledWave
	Surges          ScheduledWave
	Finale          Finale
	Dawn            struct{ Victory, Clear Dawn }
	Props           Props
	Events          StageEventSchedule
}

// HPAt is the factor of a horde enemy's HP at a time in a game type, before the party, the tier and the type's own pressure.
func (d *Director) HPAt(clock fixed.Ticks, mode *Mode) fixed.Num {
	return growth(d.HP, d.WithCards.HP, clock, mode)
}

// DamageAt is the same for its damage.
func (d *Director) DamageAt(clock fixed.Ticks, mode *Mode) fixed.Num {
	return growth(d.Damage, d.WithCards.Damage, clock, mode)
}

func growth(always, withCards Curve, clock fixed.Ticks, mode *Mode) fixed.Num {
	if mode.Loadout.Cards {
		return always.At(clock.Minutes()).Mul(withCards.At(clock.Minutes()))
	}
	return always.At(clock.Minutes())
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
	FenceTiles             [2]int32  `toml:"fence" check:"few"`
	FenceHorde             fixed.Num `toml:"fence_horde" check:"share"`
}

// WavePacing applies to the waves of every stage.
type WavePacing struct {
	FeaturedShare fixed.Num `toml:"featured_share" check:"share"`
	LullRate      fixed.Num `toml:"lull_rate"`
}

type Formations struct {
	StampedeSpeed fixed.Num `toml:"stampede_speed"`
	StampedeWidth fixed.Num `toml:"stampede_width"`
	SpiralDepth   fixed.Num `toml:"spiral_depth"`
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
