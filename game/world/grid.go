package world

import (
	"iter"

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
}

// Body is a living enemy as it stood when the grid was built.
type Body struct {
	Pos    fixed.Vec
	Radius fixed.Num
	Index  uint16 // in World.Enemies
	Layer  Layer
}

// Layer is whom a body jostles: only those of its own.
type Layer uint8

const (
	solid Layer = iota
	ethereal
	aloof // props, phylacteries and projectiles, which are in nobody's way
)

// LayerOf is the layer of a kind of enemy.
func LayerOf(kind *data.Enemy) Layer {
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
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			g.starts[cellOf(w.KindOf(e), e.Pos)]++
		}
	}
	var total uint16
	for cell, count := range &g.starts {
		total += count
		g.starts[cell] = total
	}
	g.bodies, g.widest = g.bodies[:total], 0
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			kind := w.KindOf(e)
			start := &g.starts[cellOf(kind, e.Pos)]
			*start--
			g.bodies[*start] = Body{Pos: e.Pos, Radius: kind.Radius, Index: uint16(i), Layer: LayerOf(kind)}
			if !kind.IsBoss() {
				g.widest = max(g.widest, kind.Radius)
			}
		}
	}
}

// BodiesAround yields runs of bodies that include all that reach into a circle, or none once the tick
// can afford no more work.
func (w *World) BodiesAround(centre fixed.Vec, radius fixed.Num) iter.Seq[[]Body] {
	return func(yield func([]Body) bool) {
		g := &w.grid
		if len(g.bodies) == 0 || !w.Afford(1) || !yield(g.bodies[g.starts[bossCell]:]) {
			return
		}
		reach := radius + g.widest
		left, top := int((centre.X-reach)>>cellShift), int((centre.Y-reach)>>cellShift)
		columns := min(int((centre.X+reach)>>cellShift)-left+1, gridSide)
		rows := min(int((centre.Y+reach)>>cellShift)-top+1, gridSide)
		left &= gridSide - 1
		for y := top; y < top+rows; y++ {
			row := y & (gridSide - 1) * gridSide
			for from, to := left, left+max(columns, 0); to > from; from, to = 0, to-gridSide {
				bodies := g.bodies[g.starts[row+from]:g.starts[row+min(to, gridSide)]]
				if w.work += 1 + len(bodies); !yield(bodies) {
					return
				}
			}
		}
	}
}

// Touching yields the tangible enemies whose bodies reach into a circle, in no useful order.
// Walls hide them from its centre.
func (w *World) Touching(centre fixed.Vec, radius fixed.Num) iter.Seq[*Enemy] {
	return func(yield func(*Enemy) bool) { w.eachTouching(centre, radius, yield) }
}

func (w *World) eachTouching(centre fixed.Vec, radius fixed.Num, yield func(*Enemy) bool) {
	walls := w.Floor()
	for bodies := range w.BodiesAround(centre, radius) {
		for i := range bodies {
			if !bodies[i].Pos.Near(centre, radius+bodies[i].Radius) {
				continue
			}
			if e := &w.Enemies[bodies[i].Index]; e.Tangible() && (walls == nil || walls.Sees(centre, e.Pos)) && !yield(e) {
				return
			}
		}
	}
}
