package data

import "altair/data/fixed"

// The buttons that arms go on, as places in Loadout.Arms.
const (
	DashSlot = iota
	ShootSlot
	HealSlot
	ArmSlots
)

// Arm is a row of arms.toml: an ability that a player aims, or a weapon that replaces the shot.
type Arm struct {
	Entry
	Behaviour ArmBehaviour
	Cooldown  fixed.Ticks `check:"positive"`
	Damage    fixed.Num   // or HP healed
	Speed     fixed.Num   // a second
	Reach     fixed.Num
	Radius    fixed.Num   // of a bolt
	Count     int32       `check:"few"` // of bolts
	Arc       fixed.Num   // degrees
	Blast     fixed.Num   // radius
	Fuse      fixed.Ticks // of a grenade
	Ammo      int32       // in a pickup
	Returns   fixed.Ticks // after a pickup is taken
}

type ArmBehaviour uint8

const (
	Lunge ArmBehaviour = iota
	Mend
	Loose
	Cut
	Throw
)

func (b *ArmBehaviour) UnmarshalText(text []byte) error {
	return choose(b, text, "dash", "heal", "bolt", "swing", "grenade")
}
