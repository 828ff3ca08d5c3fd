package world

import (
	"altair/data"
	"altair/data/fixed"
)

const (
	cellShift = 15 // a cell is about 33 pixels wide
	gridSize  = 64 // the grid wraps round, so far-apart enemies may share a cell
	// bossCell is part of every search. In its own cell a boss would make all searches as wide as it is.
	bossCell = gridSize * gridSize
)

// grid finds enemies by place. It is derived from the state within a game tick, and is no part of it.
type grid struct {
	bodies    []Body // in the order of their cells, row by row
	starts    [bossCell + 1]uint16
	maxRadius fixed.Num // of the radii, bosses aside

	// Room for building it, which spares a second walk over the enemies.
	unsorted []Body
	cells    []uint16
}

// Body is a living enemy as it stood when the grid was built.
type Body struct {
	Pos    fixed.Vec
	Radius fixed.Num
	Index  uint16 // in World.Enemies
	layer  collisionLayer
}

// collisionLayer is whom a body jostles: only those of its own.
type collisionLayer uint8

const (
	solidLayer collisionLayer = iota
	etherealLayer
	noCollisionLayer // props, phylacteries and projectiles, which are in nobody's way
)

func layerOf(kind *data.Enemy) collisionLayer {
	switch {
	case kind.Role != data.Horde:
		return noCollisionLayer
	case kind.Ethereal:
		return etherealLayer
	}
	return solidLayer
}

// invalidate empties the grid when enemies change their places in the slice.
func (g *grid) invalidate() { g.bodies = g.bodies[:0] }

func cellOf(kind *data.Enemy, p fixed.Vec) int {
	if kind.IsBoss() {
		return bossCell
	}
	return int(p.Y>>cellShift)&(gridSize-1)*gridSize + int(p.X>>cellShift)&(gridSize-1)
}

// RebuildEnemyGrid rebuilds the grid, by a counting sort. Searches are good until an enemy moves,
// and find nothing after a Sweep or CopyFrom.
func (w *World) RebuildEnemyGrid() {
	g := &w.grid
	clear(g.starts[:])
	unsorted, cells := g.unsorted[:0], g.cells[:0]
	g.maxRadius = 0
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			kind := w.KindOf(e)
			cell := cellOf(kind, e.Pos)
			if g.starts[cell]++; cell != bossCell {
				g.maxRadius = max(g.maxRadius, kind.Radius)
			}
			unsorted, cells = append(unsorted, Body{e.Pos, kind.Radius, uint16(i), layerOf(kind)}), append(cells, uint16(cell))
		}
	}
	g.sortByCell(unsorted, cells)
}

// sortByCell takes the starts as counts.
func (g *grid) sortByCell(unsorted []Body, cells []uint16) {
	var total uint16
	for cell := 0; cell < bossCell; cell += 4 { // most cells are empty, and the loop itself would be the cost
		four := (*[4]uint16)(g.starts[cell:])
		four[0] += total
		four[1] += four[0]
		four[2] += four[1]
		four[3] += four[2]
		total = four[3]
	}
	g.starts[bossCell] += total
	bodies := g.bodies[:len(unsorted)]
	for i, cell := range cells {
		g.starts[cell]--
		bodies[g.starts[cell]] = unsorted[i]
	}
	g.bodies = bodies
}

// cellRange is the cells that hold every body that reaches into a circle, bosses aside.
type cellRange struct {
	top, bottom int // rows, which go round
	left, right int // columns
	wrapped     int // how many more columns lie past the grid's edge, from 0
}

func (g *grid) cellsAround(center fixed.Vec, radius fixed.Num) cellRange {
	reach := radius + g.maxRadius
	left, top := int((center.X-reach)>>cellShift), int((center.Y-reach)>>cellShift)
	columns := max(min(int((center.X+reach)>>cellShift)-left+1, gridSize), 0)
	rows := min(int((center.Y+reach)>>cellShift)-top+1, gridSize)
	left &= gridSize - 1
	return cellRange{top, top + rows, left, min(left+columns, gridSize), max(left+columns-gridSize, 0)}
}

func (g *grid) bodiesInRow(y, from, to int) []Body {
	row := g.starts[y&(gridSize-1)*gridSize:]
	return g.bodies[row[from]:row[to]]
}

func (g *grid) bosses() []Body { return g.bodies[g.starts[bossCell]:] }
