package data

import (
	"fmt"
	"slices"

	"altair/data/fixed"
)

// Tide floods a stage's low tiles on a cycle. Its level runs from 0 to 1, and depends only on the clock.
type Tide struct {
	From     fixed.Ticks // when it first starts to rise
	Interval fixed.Ticks `toml:"every"`
	Warning  fixed.Ticks
	RiseTime fixed.Ticks `toml:"rises_for"` // it takes as long to ebb
	HighTime fixed.Ticks `toml:"stays_for"`
	Char     string      `toml:"tile"`

	tile int
}

func (t *Tide) LevelAt(clock fixed.Ticks) fixed.Num {
	if t.Interval == 0 || clock < t.From {
		return 0
	}
	since := (clock - t.From) % t.Interval
	risen := min(since, t.RiseTime, 2*t.RiseTime+t.HighTime-since)
	return fixed.One.MulDiv(int32(max(risen, 0)), int32(max(t.RiseTime, 1)))
}

// UntilRise is the time until the tide next starts to rise, which is 0 on that tick. It is an hour on a stage with no tide.
func (t *Tide) UntilRise(clock fixed.Ticks) fixed.Ticks {
	switch {
	case t.Interval == 0:
		return fixed.Hour
	case clock <= t.From:
		return t.From - clock
	}
	return t.Interval - 1 - (clock-t.From-1)%t.Interval
}

// IsFloodedAt reports whether the tide covers the tile at a level.
func (t *Tile) IsFloodedAt(level fixed.Num) bool { return t.FloodLevel > 0 && level >= t.FloodLevel }

// FloodTile is what a flooded tile turns into. There must be a tide.
func (t *Terrain) FloodTile() *Tile { return &t.Tiles[t.Tide.tile] }

// Conduction is how a hit on an enemy in water arcs to others there.
type Conduction struct {
	Element  Element
	Reach    fixed.Num
	Count    int32 `check:"few"`
	Share    fixed.Num
	Cooldown fixed.Ticks // for each hero
}

// HasEnemySpeeds is false where no tile changes an enemy's speed, so that the horde need not look at the floor.
func (t *Terrain) HasEnemySpeeds() bool { return t.hasEnemySpeeds }

func (l *loader) checkWater(t *Terrain, path string) {
	for i, tile := range t.Tiles {
		l.require(!tile.Solid || tile.FloodLevel == 0, fmt.Sprintf("%s.tiles[%d].floods_at", path, i+1), "is only for a tile that is not solid")
	}
	if t.Tide.Interval == 0 || len(t.Chunks) == 0 {
		return
	}
	t.Tide.tile = slices.IndexFunc(t.Tiles, func(tile Tile) bool { return tile.Char == t.Tide.Char && !tile.Solid })
	l.require(t.Tide.tile >= 0, path+".tide.tile", "must be the char of a tile that is not solid")
	l.require(t.Tide.RiseTime > 0, path+".tide.rises_for", "must be more than 0")
	l.require(2*t.Tide.RiseTime+t.Tide.HighTime <= t.Tide.Interval, path+".tide.every", "is too short for the tide to rise, stay and ebb")
}
