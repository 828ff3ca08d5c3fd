package data

import "altair/data/fixed"

// The buttons that arms go on, as places in Loadout.Arms.
const (
	DashSlot = iota
	ShootSlot
	HealSlot
	AimedWeaponSlots
)

// AimedWeapon is a row of arms.toml: an ability that a player aims, or a weapon that replaces the shot.
type AimedWeapon struct {
	Entry
	Behaviour    AimedWeaponBehaviour
	Cooldown     fixed.Ticks `check:"positive"`
	Damage       fixed.Num   // or HP healed
	Speed        fixed.Num   // a second
	Reach        fixed.Num
	Radius       fixed.Num   // of a bolt
	Count        int32       `check:"few"` // of bolts
	Arc          fixed.Num   // degrees
	BlastRadius  fixed.Num   `toml:"blast"` // radius
	Fuse         fixed.Ticks // of a grenade
	Ammo         int32       // in a pickup
	RespawnDelay fixed.Ticks `toml:"returns"` // after a pickup is taken
}

type AimedWeaponBehaviour uint8

const (
	AimedDash AimedWeaponBehaviour = iota
	AimedHeal
	AimedProjectile
	AimedSwing
	AimedGrenade
)

func (b *AimedWeaponBehaviour) UnmarshalText(text []byte) error {
	return parseEnum(b, text, "dash", "heal", "bolt", "swing", "grenade")
}
