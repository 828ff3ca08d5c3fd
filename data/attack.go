package data

import "altair/data/fixed"

// Attack is a row of attacks.toml or boss_attacks.toml: something that an enemy winds up and lets
// go. attacks.toml says what each figure means.
type Attack struct {
	Entry
	Behaviour AttackBehaviour
	Aim       Aim
	Range     fixed.Num
	Leads     bool
	Free      bool
	Holds     bool
	Windup    fixed.Ticks `check:"positive"`
	Recover   fixed.Ticks
	Exposes   fixed.Num
	Cooldown  fixed.Ticks

	Count    int32 `check:"few"`
	Pulse    fixed.Ticks
	Reach    fixed.Num
	Radius   fixed.Num
	Arc      fixed.Num
	Speed    fixed.Num
	Turn     fixed.Num
	Duration fixed.Ticks

	Harm
	Empowers fixed.Num
	Summons  []Ref[EnemyID]
	HPShare  fixed.Num `toml:"hp_share"`
	Party    PartyAdjustment
}

// Harm is what an attack does to a hero that it covers.
type Harm struct {
	Damage  fixed.Num
	Repeat  fixed.Ticks
	Stun    fixed.Ticks
	Silence fixed.Ticks
	Slow    fixed.Num
	SlowFor fixed.Ticks `toml:"slow_for"`
	Pull    fixed.Num
	Devours bool
	Feeds   fixed.Num
}

// PartyAdjustment is how an attack changes with the number of living players.
type PartyAdjustment struct {
	Count         int32       `check:"few"`
	Most          int32       `check:"few"`
	LeastCooldown fixed.Ticks `toml:"least_cooldown"`
	SharedPull    bool        `toml:"shared_pull"`
}

// AttackBehaviour picks the code that runs an attack.
type AttackBehaviour uint8

const (
	Dash AttackBehaviour = iota
	Shoot
	Cleave
	Spikes
	Summon
	Blast
	Ray
	Blink
	Halo
)

func (b *AttackBehaviour) UnmarshalText(text []byte) error {
	return choose(b, text, "dash", "shoot", "cleave", "spikes", "summon", "blast", "ray", "blink", "halo")
}

// Aim picks whom an attack goes for.
type Aim uint8

const (
	AtTarget Aim = iota
	AtFarthest
	AtEach
	AtAnyone
	AtNextInTurn
	AtNextPair
	AtSelf
)

func (a *Aim) UnmarshalText(text []byte) error {
	return choose(a, text, "target", "farthest", "each", "random", "turn", "pair", "self")
}
