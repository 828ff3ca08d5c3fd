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

// Duel is multiplayer/duel.toml: what the game types with aimed arms share.
type Duel struct {
	ShieldRests  fixed.Ticks `toml:"shield_rests"`  // after a hit
	ShieldRefill fixed.Num   `toml:"shield_refill"` // a share of it, each second
	AssistWithin fixed.Ticks `toml:"assist_within"`
	ForfeitAfter fixed.Ticks `toml:"forfeit_after"` // once all of a team's rivals have left
	PickupRange  fixed.Num   `toml:"pickup_range"`
	TargetRadius fixed.Num   `toml:"target_radius"` // of a hero, to another's arms
	DarkSight    fixed.Num   `toml:"dark_sight"`
}

func (r *Rules) FindArm(key string) (ArmID, error) { return find[ArmID]("arm", r.Arms, key) }
