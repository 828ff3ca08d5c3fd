package tilemap

import (
	"math"
	"slices"

	"altair/data/fixed"
)

const unreachable = math.MaxUint16

var (
	orthogonalSteps = [...]Cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	diagonalSteps   = [...]Cell{{1, 1}, {-1, -1}, {1, -1}, {-1, 1}}
)

// computeDistanceField is each cell's distance from a goal, in orthogonal steps.
func (m *Map) computeDistanceField(goal Cell) []uint16 {
	steps := slices.Repeat([]uint16{unreachable}, len(m.tiles))
	steps[m.indexOf(goal)] = 0
	for queue := append(make([]Cell, 0, len(m.tiles)), goal); len(queue) > 0; queue = queue[1:] {
		for _, side := range orthogonalSteps {
			if next := queue[0].add(side); !m.IsSolid(next) && steps[m.indexOf(next)] == unreachable {
				steps[m.indexOf(next)] = steps[m.indexOf(queue[0])] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// distanceField is computeDistanceField, cached. The goal must be open.
func (m *Map) distanceField(goal Cell) []uint16 {
	m.distancesOnce.Do(func() {
		m.distances = make([][]uint16, len(m.tiles))
		for i := range m.distances {
			if cell := m.cellAt(i); !m.IsSolid(cell) {
				m.distances[i] = m.computeDistanceField(cell)
			}
		}
	})
	return m.distances[m.indexOf(goal)]
}

func (m *Map) PathDistance(from, to fixed.Vec) fixed.Num {
	return TileSize * fixed.Num(m.distanceField(m.CellOf(m.nearestFreePos(to)))[m.indexOf(m.CellOf(m.nearestFreePos(from)))])
}

func (m *Map) NextWaypoint(body, goal fixed.Vec) fixed.Vec {
	body, goal = m.nearestFreePos(body), m.nearestFreePos(goal)
	if m.canWalkStraight(body, goal) {
		return goal
	}
	steps, here := m.distanceField(m.CellOf(goal)), m.CellOf(body)
	best := here
	consider := func(next Cell) {
		if !m.IsSolid(next) && steps[m.indexOf(next)] < steps[m.indexOf(best)] {
			best = next
		}
	}
	for _, side := range orthogonalSteps {
		consider(here.add(side))
	}
	for _, corner := range diagonalSteps {
		if !m.IsSolid(here.add(Cell{X: corner.X})) && !m.IsSolid(here.add(Cell{Y: corner.Y})) {
			consider(here.add(corner))
		}
	}
	if best == here {
		return goal
	}
	return m.CellCenter(best)
}

// canWalkStraight reports whether a body's corners pass all the way along a line.
func (m *Map) canWalkStraight(from, to fixed.Vec) bool {
	for _, corner := range diagonalSteps {
		offset := fixed.Vec{X: fixed.Num(corner.X) * (bodyRadius - 1), Y: fixed.Num(corner.Y) * (bodyRadius - 1)}
		if !m.HasLineOfSight(from.Add(offset), to.Add(offset)) {
			return false
		}
	}
	return true
}

func (m *Map) RandomLandmark(rng *fixed.RNG) fixed.Vec {
	place := rng.IntN(int32(StartCount + len(m.PickupSpots)))
	if place < StartCount {
		return m.Starts[place]
	}
	return m.PickupSpots[place-StartCount].Pos
}
