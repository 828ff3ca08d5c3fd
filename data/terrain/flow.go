package terrain

import "altair/data/fixed"

// fieldSize is the side of a flow field in cells, so that a row is one word. It reaches past the distance at which enemies despawn.
const fieldSize = 64

// cellBits has a bit for each cell of a field.
type cellBits [fieldSize]uint64

// The directions of FlowField.leadsCloser.
const (
	east = iota
	west
	south
	north
)

var directions = [...]Cell{east: {1, 0}, west: {-1, 0}, south: {0, 1}, north: {0, -1}}

// FlowField holds the shortest ways to one goal. It is only a cache: its answers do not depend on what it was asked before.
type FlowField struct {
	terrain     Terrain
	goal        Cell
	leadsCloser [len(directions)]cellBits
}

// NextWaypoint is the goal itself where heading straight for it is as short as any way, and also where no way is known. Otherwise it
// is the middle of the next cell.
func (f *FlowField) NextWaypoint(t Terrain, body, goal fixed.Vec) fixed.Vec {
	if t.Layout == nil {
		return goal
	}
	if cell := CellOf(goal); cell != f.goal || t != f.terrain {
		f.build(t, cell)
	}
	here := CellOf(body)
	x, y := uint32(here.X-f.goal.X+fieldSize/2), uint32(here.Y-f.goal.Y+fieldSize/2)
	if x >= fieldSize || y >= fieldSize {
		return goal
	}
	leads := func(direction int) bool { return f.leadsCloser[direction][y]>>x&1 != 0 }
	if f.canHeadStraight(x, y) {
		return goal
	}
	best, toGoal, found := goal, goal.Sub(here.Center()), false // measured from the body, two equal ways would take turns
	var mostProgress int64
	for direction, step := range directions {
		if progress := int64(toGoal.X)*int64(step.X) + int64(toGoal.Y)*int64(step.Y); leads(direction) && (!found || progress > mostProgress) {
			best, mostProgress, found = here.Add(step.X, step.Y).Center(), progress, true
		}
	}
	return best
}

// canHeadStraight reports whether each cell that a straight line to the goal could enter next is closer to it. The diagonal one
// counts too, since a body that meets a corner head on stays there.
func (f *FlowField) canHeadStraight(x, y uint32) bool {
	const middle = fieldSize / 2
	across, down, nextX := &f.leadsCloser[east], &f.leadsCloser[south], x+uint32(sign(middle-int32(x)))
	if x > middle {
		across = &f.leadsCloser[west]
	}
	if y > middle {
		down = &f.leadsCloser[north]
	}
	return (x == middle || across[y]>>x&1 != 0) && (y == middle || down[y]>>x&(down[y]>>nextX)&1 != 0)
}

// build is a breadth-first search that takes a whole row of cells at a time.
func (f *FlowField) build(t Terrain, goal Cell) {
	*f = FlowField{terrain: t, goal: goal}
	unvisited := t.openCells(goal.Add(-fieldSize/2, -fieldSize/2))
	var frontier [fieldSize + 1]uint64 // with an empty row below
	frontier[fieldSize/2] = 1 << (fieldSize / 2)
	unvisited[fieldSize/2] &^= frontier[fieldSize/2]
	for top, bottom := fieldSize/2, fieldSize/2; top <= bottom; {
		first, last := max(top-1, 0), min(bottom+1, fieldSize-1)
		top, bottom = fieldSize, 0
		var above uint64
		for y := first; y <= last; y++ {
			row, below, open := frontier[y], frontier[y+1], unvisited[y]
			f.leadsCloser[east][y] |= row >> 1 & open
			f.leadsCloser[west][y] |= row << 1 & open
			f.leadsCloser[south][y] |= below & open
			f.leadsCloser[north][y] |= above & open
			reached := (row>>1 | row<<1 | below | above) & open
			if frontier[y], unvisited[y], above = reached, open&^reached, row; reached != 0 {
				top, bottom = min(top, y), y
			}
		}
	}
}

// openCells is for the field whose upper left cell is corner.
func (t Terrain) openCells(corner Cell) (open cellBits) {
	const chunksAcross = fieldSize/ChunkSize + 1
	var chunks [chunksAcross]*chunk
	cleared := bitRange(t.Cleared.Min.X-corner.X, t.Cleared.Max.X-corner.X)
	for row := range int32(fieldSize) {
		place, x, y := corner.Add(0, row).chunkPos()
		for i := 0; i < chunksAcross && (row == 0 || y == 0); i++ {
			chunks[i] = t.Layout.chunkAt(t.Seed, place.Add(int32(i), 0))
		}
		solid := uint64(chunks[0].solid[y]) >> x
		for i := uint32(1); i < chunksAcross; i++ {
			solid |= uint64(chunks[i].solid[y]) << (i*ChunkSize - x)
		}
		if open[row] = ^solid; corner.Y+row >= t.Cleared.Min.Y && corner.Y+row < t.Cleared.Max.Y {
			open[row] |= cleared
		}
	}
	return open
}

// bitRange sets the bits from one index up to another.
func bitRange(from, to int32) uint64 { return ^uint64(0) << max(from, 0) &^ (^uint64(0) << max(to, 0)) }
