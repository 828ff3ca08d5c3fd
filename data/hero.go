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
	Traits                     // of every hero
	CrowdRange       fixed.Num `toml:"crowd_range"`
	AimRange         fixed.Num `toml:"aim_range"`
	Dash             HeroDash
	Reactions        ReactionRules
	Bond             Bond
}

// HeroDash is the dash of a game type that has cards and no aimed weapons.
type HeroDash struct {
	Reach    fixed.Num
	Speed    fixed.Num   `check:"positive"`
	Cooldown fixed.Ticks `check:"positive"`
	Immunity fixed.Ticks
}

type ReactionRules struct {
	EnemyCooldown fixed.Ticks `toml:"enemy_cooldown"`
	SharedBonus   fixed.Num   `toml:"shared_bonus"`
}

// Bond is the line between two teammates who each hold an evolution.
type Bond struct {
	Range      fixed.Num
	BreakRange fixed.Num `toml:"break_range"`
	Strike     Ref[AutoWeaponID]
}

type Levels struct {
	XP                   Curve
	Max                  int32       `check:"positive,few"`
	WeaponMax            uint8       `toml:"weapon_max" check:"positive"`
	WeaponDamage         fixed.Num   `toml:"weapon_damage"`
	WeaponSteps          []uint8     `toml:"weapon_steps"`
	OwnedWeight          int32       `toml:"owned_weight" check:"positive"`
	NewWeight            int32       `toml:"new_weight" check:"positive"`
	ClassWeaponWeight    int32       `toml:"class_weapon_weight" check:"positive"`
	EvolutionWeight      int32       `toml:"evolution_weight" check:"positive"`
	ClassCardWeight      int32       `toml:"class_card_weight"`
	RareChance           fixed.Num   `toml:"rare_chance"`
	EpicChance           fixed.Num   `toml:"epic_chance"`
	TalentLevel          uint8       `toml:"talent_level"`
	LevelsPerEffectLevel int32       `toml:"effect_level_every" check:"positive"`
	PerkAutoPick         fixed.Ticks `toml:"perk_auto_pick" check:"positive"`
	CoinCard             int32       `toml:"coin_card"`
	AutoPick             fixed.Ticks `toml:"auto_pick" check:"positive"`
	CatchUpXP            fixed.Num   `toml:"trickle"`
	PracticeLevels       Curve       `toml:"practice_levels"`
}

// Class is a row of classes.toml.
type Class struct {
	Entry
	Weapon    Ref[AutoWeaponID]
	Abilities []Ref[AutoWeaponID]
	Traits
	Kit    Kit
	Unlock Unlock
}

// Kit is what a class starts with, besides its weapon.
type Kit struct {
	Weapons  []Ref[AutoWeaponID]
	Passives []Ref[PassiveID]
	Perks    []Ref[PerkID]
}

// Passive is a row of passives.toml.
type Passive struct {
	Entry
	Levels []Stats `check:"signed"` // what each level adds
}

// maxClasses lets a set of classes fit 64 bits.
const maxClasses = 64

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
