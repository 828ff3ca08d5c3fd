package world

import (
	"altair/data/fixed"
	"altair/data/terrain"
)

// ReleasedTraps remembers the latest traps to be released. One that it forgets is armed again early.
type ReleasedTraps [16]ReleasedTrap

type ReleasedTrap struct {
	Cell terrain.Cell
	By   SeatID
	At   fixed.Ticks // by the run's clock; 0 in an unused entry
}

// TrapInUse is the entry of a cell's trap while it falls or lies on the ground, and nil while it is armed.
func (w *World) TrapInUse(cell terrain.Cell) *ReleasedTrap {
	row := &w.TileAt(cell).Trap
	return Find(w.Run.Traps[:], func(t *ReleasedTrap) bool {
		return t.At > 0 && t.Cell == cell && w.Run.Clock-t.At <= row.Delay+row.Rearm
	})
}

// LeverReach is how many tiles a lever may be from its trap, each way.
const LeverReach = 4

// TrapOfLever is the nearest cell with a trap. It reports false if none is in reach.
func (w *World) TrapOfLever(lever terrain.Cell) (trap terrain.Cell, found bool) {
	var least int32
	for y := int32(-LeverReach); y <= LeverReach; y++ {
		for x := int32(-LeverReach); x <= LeverReach; x++ {
			if distance := x*x + y*y; (!found || distance < least) && w.TileAt(lever.Add(x, y)).Trap.Radius > 0 {
				trap, least, found = lever.Add(x, y), distance, true
			}
		}
	}
	return trap, found
}
