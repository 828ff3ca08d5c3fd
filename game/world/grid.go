package world

import (
	"iter"

	"altair/data"
	"altair/data/fixed"
)

const (
	cellShift = 15 // a cell is about 33 pixels wide
	gridSize  = 64 // the grid wraps round, so far-apart enemies may share a cell
	// bossCell is included in every search. It holds elites too. In an ordinary cell, their radii would widen every search.
	bossCell = gridSize * gridSize
)

// grid is a spatial hash of the enemies. It is rebuilt within each game tick, and is not part of the state.
type grid struct {
	bodies    []Body // in the order of their cells, row by row
	starts    [bossCell + 1]uint16
	maxRadius fixed.Num // of the radii, bosses and elites aside

	// Scratch space for building it, which saves a second pass over the enemies.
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

// collisionLayer limits separation to bodies on the same layer.
type collisionLayer uint8

const (
	solidLayer collisionLayer = iota
	etherealLayer
	noCollisionLayer // props, phylacteries and projectiles, which are in nobody's way
)

func collisionLayerOf(kind *data.Enemy) collisionLayer {
	switch {
	case kind.Role != data.Horde:
		return noCollisionLayer
	case kind.Ethereal:
		return etherealLayer
	}
	return solidLayer
}

// invalidate empties the grid when enemies' indexes change.
func (g *grid) invalidate() { g.bodies = g.bodies[:0] }

func cellOf(kind *data.Enemy, e *Enemy) int {
	if kind.IsBoss() || e.IsElite() {
		return bossCell
	}
	return int(e.Pos.Y>>cellShift)&(gridSize-1)*gridSize + int(e.Pos.X>>cellShift)&(gridSize-1)
}

// RebuildEnemyGrid uses a counting sort. Searches are valid until an enemy moves, and find nothing after RemoveEndedEntities or
// CopyFrom.
func (w *World) RebuildEnemyGrid() {
	g := &w.grid
	clear(g.starts[:])
	unsorted, cells := g.unsorted[:0], g.cells[:0]
	g.maxRadius = 0
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() {
			kind := w.KindOf(e)
			cell := cellOf(kind, e)
			if g.starts[cell]++; cell != bossCell {
				g.maxRadius = max(g.maxRadius, kind.Radius)
			}
			unsorted, cells = append(unsorted, Body{e.Pos, e.radius(kind), uint16(i), collisionLayerOf(kind)}), append(cells, uint16(cell))
		}
	}
	g.sortByCell(unsorted, cells)
}

// sortByCell expects starts to hold each cell's count.
func (g *grid) sortByCell(unsorted []Body, cells []uint16) {
	var total uint16
	for cell := 0; cell < bossCell; cell += 4 { // unrolled: most cells are empty, so loop overhead dominates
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

// cellRange is the cells that hold every body that reaches into a circle, bosses and elites aside.
type cellRange struct {
	top, bottom int // rows, which wrap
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

// tryStartGridSearch is false once the tick's work budget is spent. Searches then find nothing.
func (w *World) tryStartGridSearch() bool { return len(w.grid.bodies) > 0 && w.TrySpendWork(1) }

// EnemiesInCircle yields the tangible enemies that overlap a circle, except those that a wall hides from its centre. They are not
// sorted.
func (w *World) EnemiesInCircle(center fixed.Vec, radius fixed.Num) iter.Seq[*Enemy] {
	return func(yield func(*Enemy) bool) { w.eachEnemyInCircle(center, radius, yield) }
}

func (w *World) eachEnemyInCircle(center fixed.Vec, radius fixed.Num, yield func(*Enemy) bool) {
	g, walls := &w.grid, w.TileMap()
	search := func(bodies []Body) (more bool) {
		w.work += 1 + len(bodies)
		for i := range bodies {
			if !bodies[i].Pos.IsWithin(center, radius+bodies[i].Radius) {
				continue
			}
			if e := &w.Enemies[bodies[i].Index]; e.IsTangible() && (walls == nil || walls.HasLineOfSight(center, e.Pos)) && !yield(e) {
				return false
			}
		}
		return true
	}
	more, cells := w.tryStartGridSearch() && search(g.bosses()), g.cellsAround(center, radius)
	for y := cells.top; more && y < cells.bottom; y++ {
		more = search(g.bodiesInRow(y, cells.left, cells.right)) && (cells.wrapped == 0 || search(g.bodiesInRow(y, 0, cells.wrapped)))
	}
}

// MaxNeighbors is more than fit around a body, and keeps the cost of a pile-up linear. It includes the body itself.
const MaxNeighbors = 11

// NeighborList is the bodies that overlap one, and share its layer.
type NeighborList struct {
	around Body
	found  [MaxNeighbors]*Body
	count  int
}

// Bodies may include the body at the centre.
func (n *NeighborList) Bodies() []*Body { return n.found[:n.count] }

// FindNeighbors fills n with the bodies that an enemy collides with.
func (w *World) FindNeighbors(n *NeighborList, e *Enemy) {
	kind := w.KindOf(e)
	n.around, n.count = Body{Pos: e.Pos, Radius: e.radius(kind), layer: collisionLayerOf(kind)}, 0
	if !w.tryStartGridSearch() {
		return
	}
	g := &w.grid
	if bosses := g.bosses(); len(bosses) > 0 {
		n.addOverlapping(bosses)
	}
	cells := g.cellsAround(e.Pos, n.around.Radius)
	for y := cells.top; y < cells.bottom && n.count < MaxNeighbors; y++ {
		if w.work += n.addOverlapping(g.bodiesInRow(y, cells.left, cells.right)); cells.wrapped > 0 {
			w.work += n.addOverlapping(g.bodiesInRow(y, 0, cells.wrapped))
		}
	}
}

// addOverlapping is the rules' hottest loop. It is branchless, since a branch on each overlap would be mispredicted half the time.
func (n *NeighborList) addOverlapping(bodies []Body) (work int) {
	around, count := n.around, uint(n.count)
	for i := 0; i < len(bodies) && count < MaxNeighbors; i++ {
		body := &bodies[i]
		n.found[count] = body
		count += uint(BoolToByte(around.Pos.IsWithin(body.Pos, around.Radius+body.Radius)) & BoolToByte(body.layer == around.layer))
	}
	n.count = int(count)
	return 1 + len(bodies)
}
