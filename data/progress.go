package data

import "altair/data/fixed"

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
	AliveAt fixed.Ticks  `toml:"alive_at"` // to be on one's feet at this time
	Kills   int32        // by the whole party, in one run
	Boss    Ref[EnemyID] // to be alive at its death
	Price   int32        // in the shop
}

// IsFree reports whether there is nothing to earn.
func (u *Unlock) IsFree() bool { return *u == Unlock{} }

// Tier is a row of tiers.toml: how hard a run is, and how well it pays.
type Tier struct {
	Entry
	HP, Damage, Coins fixed.Num `check:"positive"`
}
