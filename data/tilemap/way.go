package tilemap

import (
	"math"
	"slices"

	"altair/data/fixed"
)

const unreachable = math.MaxUint16

var (
	sides   = [...]Cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	corners = [...]Cell{{1, 1}, {-1, -1}, {1, -1}, {-1, 1}}
)

// countSteps is how many tiles each cell is from a goal, by the sides.
func (f *Floor) countSteps(goal Cell) []uint16 {
	steps := slices.Repeat([]uint16{unreachable}, len(f.tiles))
	steps[f.indexOf(goal)] = 0
	for queue := append(make([]Cell, 0, len(f.tiles)), goal); len(queue) > 0; queue = queue[1:] {
		for _, side := range sides {
			if next := queue[0].plus(side); !f.Solid(next) && steps[f.indexOf(next)] == unreachable {
				steps[f.indexOf(next)] = steps[f.indexOf(queue[0])] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// stepsTo is countSteps, remembered. The goal must be open.
func (f *Floor) stepsTo(goal Cell) []uint16 {
	f.counted.Do(func() {
		f.steps = make([][]uint16, len(f.tiles))
		for i := range f.steps {
			if cell := f.cellAt(i); !f.Solid(cell) {
				f.steps[i] = f.countSteps(cell)
			}
		}
	})
	return f.steps[f.indexOf(goal)]
}

// Distance is about how far a body must walk between two places.
func (f *Floor) Distance(from, to fixed.Vec) fixed.Num {
	return Tile * fixed.Num(f.stepsTo(f.CellOf(f.settle(to)))[f.indexOf(f.CellOf(f.settle(from)))])
}

// Way is the place to walk toward next, in order to reach a goal.
func (f *Floor) Way(body, goal fixed.Vec) fixed.Vec {
	body, goal = f.settle(body), f.settle(goal)
	if f.walkable(body, goal) {
		return goal
	}
	steps, here := f.stepsTo(f.CellOf(goal)), f.CellOf(body)
	best := here
	consider := func(next Cell) {
		if !f.Solid(next) && steps[f.indexOf(next)] < steps[f.indexOf(best)] {
			best = next
		}
	}
	for _, side := range sides {
		consider(here.plus(side))
	}
	for _, corner := range corners {
		if !f.Solid(here.plus(Cell{X: corner.X})) && !f.Solid(here.plus(Cell{Y: corner.Y})) {
			consider(here.plus(corner))
		}
	}
	if best == here {
		return goal
	}
	return f.Centre(best)
}

// walkable reports whether a body's corners pass all the way along a line.
func (f *Floor) walkable(from, to fixed.Vec) bool {
	for _, corner := range corners {
		offset := fixed.Vec{X: fixed.Num(corner.X) * (girth - 1), Y: fixed.Num(corner.Y) * (girth - 1)}
		if !f.Sees(from.Add(offset), to.Add(offset)) {
			return false
		}
	}
	return true
}

// Landmark picks a start or a spot, for someone who has nowhere better to go.
func (f *Floor) Landmark(dice *fixed.Dice) fixed.Vec {
	place := dice.Below(int32(Starts + len(f.Spots)))
	if place < Starts {
		return f.Starts[place]
	}
	return f.Spots[place-Starts].Pos
}
