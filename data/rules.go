// Package data holds the rule files, their types, and the loading and checking of them. Content is rows that pick a behaviour and
// give it parameters; the behaviours are in package game.
//
// Start with [Rules]. Its types mirror the TOML files beside them, whose comments explain each key. Loading starts in load.go and
// has three steps: decode.go parses a file, table.go and decode.go overlay it on the rules so far, and check.go refuses what could
// not be played.
package data

import "altair/data/fixed"

// Rules is every tunable value of the game, checked and with its references resolved. It never changes after loading, so worlds
// share it.
type Rules struct {
	Hero     Hero
	Director Director
	Pickups  Pickups
	Elites   Elites

	Classes      []Class
	AutoWeapons  []AutoWeapon
	Passives     []Passive
	Perks        []Perk
	Statuses     []Status
	Reactions    []Reaction
	Upgrades     []Upgrade
	Enemies      []Enemy
	Attacks      []Attack
	Affixes      []Affix
	AimedWeapons []AimedWeapon
	Modes        []Mode
	Maps         []Map
	Tiers        []Tier
	StageEvents  []StageEvent
	Boons        []Boon

	Scaling      Scaling
	BossScaling  BossScaling
	Distribution Distribution
	Revival      Revival
	Wisp         Wisp
	Economy      Economy
	Presence     Presence
	DoubleTime   DoubleTime
	Camera       Camera
	Duel         Duel
	Pings        Pings
	QuickChat    QuickChat

	// Edits are the files overlaid on the built-in ones. A host sends them to its guests.
	Edits []File
}

// An ID is a row's index in its table.
type (
	ClassID       uint8
	AutoWeaponID  uint16
	PerkID        uint16
	StatusID      uint8
	ReactionID    uint8
	PassiveID     uint16
	EnemyID       uint16
	AttackID      uint16
	AffixID       uint8
	AimedWeaponID uint8
	ModeID        uint8
	MapID         uint8
	TierID        uint8
)

type Entry struct {
	Key         string `toml:"-"` // the row's heading in its file, such as "broad-sword"
	Name        string
	Description string
	// Look names the row's sprite, icon and sound. It is the key, unless a row borrows another's.
	Look string
}

func (e *Entry) entry() *Entry { return e }

// Curve is a + bx + cx².
type Curve [3]fixed.Num

func (c Curve) At(x fixed.Num) fixed.Num { return c[0].AddSat(c[1].Mul(x)).AddSat(c[2].Mul(x).Mul(x)) }

// Span is a minimum and a maximum.
type Span[T ~int32] [2]T

func (s Span[T]) isReversed() bool { return s[0] > s[1] }

func (s Span[T]) Random(rng *fixed.RNG) T { return T(rng.IntBetween(int32(s[0]), int32(s[1]))) }
