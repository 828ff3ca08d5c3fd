package data

import "altair/data/fixed"

// Sizes of a hero that the world's layout depends on.
const (
	WeaponSlots  = 6
	AbilitySlots = 2
	PassiveSlots = 6
	MaxCards     = 4
	MaxUpgrades  = 16
)

// Hero is hero.toml: what all classes share.
type Hero struct {
	Radius           fixed.Num   `check:"positive"`
	ContactImmunity  fixed.Ticks `toml:"contact_immunity"`
	MinDamage        fixed.Num   `toml:"least_damage"`
	HalfSpeedPast    fixed.Num   `toml:"half_speed_past"`
	StartRadius      fixed.Num   `toml:"start_radius"`
	MaxLifesteal     fixed.Num   `toml:"most_lifesteal"`
	PoisonInterval   fixed.Ticks `toml:"poison_pulse" check:"positive"`
	RecoveredHPShare fixed.Num   `toml:"recovered"`
	BaseStats        Stats       `toml:"base"`
	MinStats         Stats       `toml:"least"`
	MaxStats         Stats       `toml:"most"`
	Levels           Levels
}

type Levels struct {
	XP             Curve
	Max            int32       `check:"positive,few"`
	WeaponMax      uint8       `toml:"weapon_max" check:"positive"`
	WeaponDamage   fixed.Num   `toml:"weapon_damage"`
	WeaponSteps    []uint8     `toml:"weapon_steps"`
	OwnedWeight    int32       `toml:"owned_weight" check:"positive"`
	NewWeight      int32       `toml:"new_weight" check:"positive"`
	CoinCard       int32       `toml:"coin_card"`
	AutoPick       fixed.Ticks `toml:"auto_pick" check:"positive"`
	CatchUpXP      fixed.Num   `toml:"trickle"`
	PracticeLevels Curve       `toml:"practice_levels"`
}

// Class is a row of classes.toml.
type Class struct {
	Entry
	Weapon    Ref[AutoWeaponID]
	Abilities []Ref[AutoWeaponID]
	Bonus     Stats `check:"signed"`
	Unlock    Unlock
}

// Passive is a row of passives.toml.
type Passive struct {
	Entry
	Levels []Stats `check:"signed"` // what each level adds
}

// maxClasses lets a set of classes fit 32 bits.
const maxClasses = 32

// Upgrade is a row of upgrades.toml: a lasting bonus that a player brings to every run.
type Upgrade struct {
	Entry
	PerLevel Stats `toml:"each" check:"signed"`
	Costs    []int32
}

// Unlock is how a class is earned: by any one of the conditions that it names. A class that names
// none is open from the start.
type Unlock struct {
	AliveAt fixed.Ticks  `toml:"alive_at"` // be alive at this time
	Kills   int32        // by the whole party, in one run
	Boss    Ref[EnemyID] // be alive when this boss dies
	Price   int32        // in the shop
}

func (u *Unlock) IsFree() bool { return *u == Unlock{} }

// Tier is a row of tiers.toml: how hard a run is, and how well it pays.
type Tier struct {
	Entry
	HP, Damage, Coins fixed.Num `check:"positive"`
}
