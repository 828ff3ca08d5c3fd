package data

import "altair/data/fixed"

// Sizes of a boss fight that the world's layout depends on.
const (
	MaxBosses      = 8
	MaxBossAttacks = 8 // in one phase
)

// Enemy is a row of enemies.toml or bosses.toml.
type Enemy struct {
	Entry
	From   fixed.Ticks
	HP     fixed.Num `check:"positive"`
	Armor  fixed.Num
	Damage fixed.Num
	Speed  fixed.Num
	Radius fixed.Num `check:"positive"`
	XP     fixed.Num

	Cost   fixed.Num   // in spawn budget
	Weight int32       // how often the director picks it; 0 is never
	Pack   Span[int32] `check:"few"`

	Gait        Gait
	KeepAway    fixed.Num `toml:"keep_away"`
	Sway        fixed.Num
	SpeedSpread fixed.Num `toml:"speed_spread"`
	Period      fixed.Ticks
	FadedFor    fixed.Ticks `toml:"faded_for"`
	Ethereal    bool        // passes through the crowd, though not through its like
	Attack      Ref[AttackID]

	Coins       int32     // a boss pays each player this
	DamageShare fixed.Num `toml:"damage_share"`
	Phases      []Phase
}

func (e *Enemy) IsBoss() bool { return len(e.Phases) > 0 }

// Phase is one stage of a boss fight.
type Phase struct {
	Under      fixed.Num // the share of HP at which it begins
	Speed      fixed.Num `check:"positive"`
	HordeSpeed fixed.Num `toml:"horde_speed" check:"positive"`
	Attacks    []Ref[AttackID]
}

// Gait picks how an enemy closes in.
type Gait uint8

const (
	Walk Gait = iota
	Weave
	Skirmish
)

func (g *Gait) UnmarshalText(text []byte) error { return choose(g, text, "walk", "weave", "skirmish") }

// Attack is a row of attacks.toml: something that an enemy winds up and lets go.
type Attack struct {
	Entry
	Behaviour AttackBehaviour
	Aim       Aim
	Range     fixed.Num   // it begins with the target this near; 0 is any distance
	Windup    fixed.Ticks `check:"positive"`
	Recover   fixed.Ticks
	Cooldown  fixed.Ticks
	Damage    fixed.Num
	Reach     fixed.Num
	Radius    fixed.Num
	Arc       fixed.Num
	Speed     fixed.Num
	Count     int32 `check:"few"`
	Pulse     fixed.Ticks
	Duration  fixed.Ticks
	Summons   Ref[EnemyID]
}

// AttackBehaviour picks the code that runs an attack.
type AttackBehaviour uint8

const (
	Dash AttackBehaviour = iota
	Shoot
	Cleave
	Spikes
	Summon
)

func (b *AttackBehaviour) UnmarshalText(text []byte) error {
	return choose(b, text, "dash", "shoot", "cleave", "spikes", "summon")
}

// Aim picks whom an attack goes for.
type Aim uint8

const (
	AtTarget Aim = iota
	AtFarthest
	AtEach
)

func (a *Aim) UnmarshalText(text []byte) error { return choose(a, text, "target", "farthest", "each") }
