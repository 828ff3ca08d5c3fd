package data

import "altair/data/fixed"

// Limits on multiplayer/wisp.toml.
const (
	MaxWispGems     = 32
	MaxChillTargets = 32
)

// Wisp is multiplayer/wisp.toml.
type Wisp struct {
	Enabled bool
	Speed   fixed.Num   `check:"positive"`
	Agility fixed.Num   `check:"positive"`
	Leash   fixed.Num   `check:"positive"`
	Rest    fixed.Ticks `check:"positive"`
	Gems    WispGems
	Mark    WispMark
	Chill   WispChill
}

type WispGems struct {
	Reach        fixed.Num
	LeaveWithin  fixed.Num `toml:"leave_within"`
	Capacity     uint8
	GiveRange    fixed.Num   `toml:"give_range"`
	GiveInterval fixed.Ticks `toml:"give_every" check:"positive"`
	Recharge     fixed.Ticks
}

type WispMark struct {
	Reach  fixed.Num
	Status Ref[StatusID]
}

type WispChill struct {
	Reach        fixed.Num
	Targets      uint8
	Cooldown     fixed.Ticks `check:"positive"`
	MissCooldown fixed.Ticks `toml:"miss_cooldown" check:"positive"`
	Statuses     []Ref[StatusID]
}
