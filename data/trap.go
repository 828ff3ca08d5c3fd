package data

import (
	"slices"

	"altair/data/fixed"
)

// Trap is what hangs over a tile, until a hero steps on its lever. A tile has one if Radius is set.
type Trap struct {
	Damage, Radius fixed.Num
	Delay          fixed.Ticks
	Stun           fixed.Ticks
	IgniteReach    fixed.Num   `toml:"ignites"`
	Rearm          fixed.Ticks `toml:"rearms"` // after it lands
}

func (t *Terrain) HasLevers() bool {
	return slices.ContainsFunc(t.Tiles, func(tile Tile) bool { return tile.IsLever })
}

// Embers is an attack that falls near each hero, on a tile that burns.
type Embers struct {
	Attack   Ref[AttackID]
	Interval fixed.Ticks `toml:"every"`
}
