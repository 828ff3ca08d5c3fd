package world

import (
	"altair/data"
	"altair/data/fixed"
)

const (
	cellShift = 15 // a cell is about 33 pixels wide
	gridSide  = 64 // the grid wraps round, so far-apart enemies may share a cell
	// bossCell is part of every search. In its own cell a boss would make all searches as wide as it is.
	bossCell = gridSide * gridSide
)

// grid finds enemies by place. It is derived from the state within a game tick, and is no part of it.
type grid struct {
	bodies []Body // in the order of their cells, row by row
	starts [bossCell + 1]uint16
	widest fixed.Num // of the radii, bosses aside

	// Room for building it, which spares a second walk over the enemies.
	unsorted []Body
	cells    []uint16
}

// Body is a living enemy as it stood when the grid was built.
type Body struct {
	Pos    fixed.Vec
	Radius fixed.Num
	Index  uint16 // in World.Enemies
	layer  layer
}

// layer is whom a body jostles: only those of its own.
type layer uint8

const (
	solid layer = iota
	ethereal
	aloof // props, phylacteries and projectiles, which are in nobody's way
)

func layerOf(kind *data.Enemy) layer {
	switch {
	case kind.Role != data.Horde:
		return aloof
	case kind.Ethereal:
		return ethereal
	}
	return solid
}

// forget empties the grid when enemies change their places in the slice.
func (g *grid) forget() { g.bodies = g.bodies[:0] }

func cellOf(kind *data.Enemy, p fixed.Vec) int {
	if kind.IsBoss() {
		return bossCell
	}
	return int(p.Y>>cellShift)&(gridSide-1)*gridSide + int(p.X>>cellShift)&(gridSide-1)
}

// IndexEnemies rebuilds the grid, by a counting sort. Searches are good until an enemy moves,
// and find nothing after a Sweep or CopyFrom.
func (w *World) IndexEnemies() {
	g := &w.grid
	clear(g.starts[:])
	unsorted, cells := g.unsorted[:0], g.cells[:0]
	g.widest = 0
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			kind := w.KindOf(e)
			cell := cellOf(kind, e.Pos)
			if g.starts[cell]++; cell != bossCell {
				g.widest = max(g.widest, kind.Radius)
			}
			unsorted, cells = append(unsorted, Body{e.Pos, kind.Radius, uint16(i), layerOf(kind)}), append(cells, uint16(cell))
		}
	}
	g.sort(unsorted, cells)
}

// sort takes the starts as counts.
func (g *grid) sort(unsorted []Body, cells []uint16) {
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

// window is the cells that hold every body that reaches into a circle, bosses aside.
type window struct {
	top, bottom int // rows, which go round
	left, right int // columns
	wrapped     int // how many more columns lie past the grid's edge, from 0
}

func (g *grid) windowOn(centre fixed.Vec, radius fixed.Num) window {
	reach := radius + g.widest
	left, top := int((centre.X-reach)>>cellShift), int((centre.Y-reach)>>cellShift)
	columns := max(min(int((centre.X+reach)>>cellShift)-left+1, gridSide), 0)
	rows := min(int((centre.Y+reach)>>cellShift)-top+1, gridSide)
	left &= gridSide - 1
	return window{top, top + rows, left, min(left+columns, gridSide), max(left+columns-gridSide, 0)}
}

func (g *grid) inRow(y, from, to int) []Body {
	row := g.starts[y&(gridSide-1)*gridSide:]
	return g.bodies[row[from]:row[to]]
}

func (g *grid) bosses() []Body { return g.bodies[g.starts[bossCell]:] }
