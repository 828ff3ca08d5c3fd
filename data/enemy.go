package data

import "altair/data/fixed"

// Sizes that the world's layout depends on.
const (
	MaxAttacks      = 2 // of an enemy
	MaxBosses       = 8
	MaxBossAttacks  = 8 // in one phase
	MaxPhylacteries = 3
)

// Enemy is a row of enemies.toml, swarm.toml, props.toml or bosses.toml, whose headers say what each figure means.
type Enemy struct {
	Entry
	Role           Role
	FirstSpawnTime fixed.Ticks `toml:"from"`
	HP             fixed.Num   `check:"positive"`
	Armor          fixed.Num
	Regen          fixed.Num
	Damage         fixed.Num
	Speed          fixed.Num
	Radius         fixed.Num `check:"positive"`
	XP             fixed.Num

	Cost      fixed.Num
	Weight    int32
	PackSize  Span[int32] `toml:"pack" check:"few"`
	Placement Placement   `toml:"place"`

	Movement       Movement  `toml:"gait"`
	KeepAway       fixed.Num `toml:"keep_away"`
	Sway           fixed.Num
	SpeedSpread    fixed.Num `toml:"speed_spread" check:"share"`
	Period         fixed.Ticks
	FadeDuration   fixed.Ticks `toml:"faded_for"`
	Ethereal       bool        // passes through the crowd, though not through its like
	RevealDistance fixed.Num   `toml:"lurks"`
	Lifetime       fixed.Ticks `toml:"lasts"`

	Attacks   []Ref[AttackID]
	OnDeath   Ref[AttackID] `toml:"on_death"`
	DropsFood bool          `toml:"drops_food"`

	Phylacteries         []Ref[EnemyID] `toml:"wards"`
	ProtectedDamageShare fixed.Num      `toml:"warded_share"`
	ReviveDelay          fixed.Ticks    `toml:"rises_after"`

	Coins            int32
	DamageShare      fixed.Num   `toml:"damage_share"`
	AdaptInterval    fixed.Ticks `toml:"adapts_every"`
	AdaptedShare     fixed.Num   `toml:"adapted_share"`
	ShieldRegenDelay fixed.Ticks `toml:"shield_rest"`
	Phases           []Phase
}

func (e *Enemy) IsBoss() bool { return len(e.Phases) > 0 }

// IsHorde reports whether it is an ordinary enemy: one that counts as a kill and toward the cap.
func (e *Enemy) IsHorde() bool { return e.Role == Horde && !e.IsBoss() }

// Role is what part an enemy plays.
type Role uint8

const (
	Horde      Role = iota
	Prop            // stands still, harms nobody, and may hold something
	Phylactery      // guards its master, and ends with it
	Projectile      // a shot that can be shot down, and is spent on whoever it touches
)

func (r *Role) UnmarshalText(text []byte) error {
	return parseEnum(r, text, "horde", "prop", "phylactery", "projectile")
}

// Phase is one stage of a boss fight.
type Phase struct {
	HPThreshold         fixed.Num `toml:"under"`
	Speed               fixed.Num `check:"positive"`
	Haste               fixed.Num
	HordeHaste          fixed.Num `toml:"horde_haste"`
	Attacks             []Ref[AttackID]
	Opening             Ref[AttackID]
	Shield              fixed.Num
	ShieldRegen         fixed.Num `toml:"shield_regen"`
	PhylacteryRespawnHP fixed.Num `toml:"wards_return"`
	Spiral              Spiral
	StopsSpawns         bool `toml:"stops_spawns"`
	Dark                bool
}

// Spiral has a boss circle the middle of the party, and close in.
type Spiral struct {
	From, To fixed.Num
	Duration fixed.Ticks `toml:"over"`
}

// Movement picks how an enemy closes in.
type Movement uint8

const (
	Walk Movement = iota
	Weave
	Skirmish
)

func (g *Movement) UnmarshalText(text []byte) error {
	return parseEnum(g, text, "walk", "weave", "skirmish")
}

// Placement picks the player that the director sends an enemy at.
type Placement uint8

const (
	ByThreat Placement = iota
	AtWeakest
	AtStillest
	AtSummoner
	Equidistant
)

func (p *Placement) UnmarshalText(text []byte) error {
	return parseEnum(p, text, "threat", "weakest", "stillest", "summoner", "equidistant")
}
