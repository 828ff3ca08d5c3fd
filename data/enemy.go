package data

import "altair/data/fixed"

// Sizes that the world's layout depends on.
const (
	MaxAttacks     = 2 // of an enemy
	MaxBosses      = 8
	MaxBossAttacks = 8 // in one phase
	MaxWards       = 3
)

// Enemy is a row of enemies.toml, swarm.toml, props.toml or bosses.toml, whose headers say what each figure means.
type Enemy struct {
	Entry
	Role   Role
	From   fixed.Ticks
	HP     fixed.Num `check:"positive"`
	Armor  fixed.Num
	Regen  fixed.Num
	Damage fixed.Num
	Speed  fixed.Num
	Radius fixed.Num `check:"positive"`
	XP     fixed.Num

	Cost   fixed.Num
	Weight int32
	Pack   Span[int32] `check:"few"`
	Place  Placement

	Gait        Gait
	KeepAway    fixed.Num `toml:"keep_away"`
	Sway        fixed.Num
	SpeedSpread fixed.Num `toml:"speed_spread" check:"share"`
	Period      fixed.Ticks
	FadedFor    fixed.Ticks `toml:"faded_for"`
	Ethereal    bool        // passes through the crowd, though not through its like
	Lurks       fixed.Num
	Lasts       fixed.Ticks

	Attacks   []Ref[AttackID]
	OnDeath   Ref[AttackID] `toml:"on_death"`
	DropsFood bool          `toml:"drops_food"`

	Wards       []Ref[EnemyID]
	WardedShare fixed.Num   `toml:"warded_share"`
	RisesAfter  fixed.Ticks `toml:"rises_after"`

	Coins        int32
	DamageShare  fixed.Num   `toml:"damage_share"`
	AdaptsEvery  fixed.Ticks `toml:"adapts_every"`
	AdaptedShare fixed.Num   `toml:"adapted_share"`
	ShieldRest   fixed.Ticks `toml:"shield_rest"`
	Phases       []Phase
}

func (e *Enemy) IsBoss() bool { return len(e.Phases) > 0 }

// OfHorde reports whether it is an ordinary enemy: one that counts as a kill and toward the cap.
func (e *Enemy) OfHorde() bool { return e.Role == Horde && !e.IsBoss() }

// Role is what part an enemy plays.
type Role uint8

const (
	Horde      Role = iota
	Prop            // stands still, harms nobody, and may hold something
	Phylactery      // guards its master, and ends with it
	Projectile      // a shot that can be shot down, and is spent on whoever it touches
)

func (r *Role) UnmarshalText(text []byte) error {
	return choose(r, text, "horde", "prop", "phylactery", "projectile")
}

// Phase is one stage of a boss fight.
type Phase struct {
	Under       fixed.Num
	Speed       fixed.Num `check:"positive"`
	Haste       fixed.Num
	HordeHaste  fixed.Num `toml:"horde_haste"`
	Attacks     []Ref[AttackID]
	Opening     Ref[AttackID]
	Shield      fixed.Num
	ShieldRegen fixed.Num `toml:"shield_regen"`
	WardsReturn fixed.Num `toml:"wards_return"`
	Spiral      Spiral
	StopsSpawns bool `toml:"stops_spawns"`
	Dark        bool
}

// Spiral has a boss circle the middle of the party, and close in.
type Spiral struct {
	From, To fixed.Num
	Over     fixed.Ticks
}

// Gait picks how an enemy closes in.
type Gait uint8

const (
	Walk Gait = iota
	Weave
	Skirmish
)

func (g *Gait) UnmarshalText(text []byte) error {
	return choose(g, text, "walk", "weave", "skirmish")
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
	return choose(p, text, "threat", "weakest", "stillest", "summoner", "equidistant")
}
