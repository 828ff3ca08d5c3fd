package world

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
)

// footOffset is from a body's position, at about its waist, to where it is drawn touching the ground.
const footOffset = 12 * fixed.One

// FloorUnder is the tile that a body stands on.
func (w *World) FloorUnder(body fixed.Vec) *data.Tile {
	return w.FloorAt(terrain.CellOf(fixed.Vec{X: body.X, Y: body.Y + footOffset}), w.Run.Clock)
}

// FloorAt is a cell's tile, or the water that the tide has brought over it at a time.
func (w *World) FloorAt(cell terrain.Cell, clock fixed.Ticks) *data.Tile {
	land, tile := &w.Stage().Terrain, w.TileAt(cell)
	if tile.FloodLevel > 0 && tile.IsFloodedAt(land.Tide.LevelAt(clock)) {
		return land.FloodTile()
	}
	return tile
}

// FloorSpeedFactor multiplies a horde enemy's walking speed.
func (w *World) FloorSpeedFactor(e *Enemy) fixed.Num {
	kind := w.KindOf(e)
	if kind.CrossesTerrain() || kind.Movement == data.Hop {
		return fixed.One
	}
	floor := w.FloorUnder(e.Pos)
	if floor.Water && kind.SwimSpeed > 0 {
		return kind.SwimSpeed
	}
	return floor.EnemySpeed
}

// IsLeaping reports whether an enemy is in the air in a leap attack. Its touch does no harm until it lands.
func (w *World) IsLeaping(e *Enemy) bool {
	return e.Action == Striking && w.Rules.Attacks[e.Attack].Behaviour == data.LeapAttack
}

// IsAirborne reports whether an enemy is in a hop or a leap, which clear terrain.
func (w *World) IsAirborne(e *Enemy) bool {
	return e.March.Ticks > 0 && w.KindOf(e).Movement == data.Hop || w.IsLeaping(e)
}

func (w *World) IsInWater(e *Enemy) bool {
	return w.FloorUnder(e.Pos).Water && !w.KindOf(e).CrossesTerrain() && !w.IsAirborne(e)
}

// WarnOfTide emits an event some time before each tide.
func (w *World) WarnOfTide() {
	if tide := &w.Stage().Terrain.Tide; tide.Interval > 0 && tide.UntilRise(w.Run.Clock) == tide.Warning {
		w.Emit(EventKey{Kind: TideWarned}, fixed.Vec{})
	}
}
