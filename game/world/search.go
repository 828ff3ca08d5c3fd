package world

import (
	"iter"

	"altair/data"
	"altair/data/fixed"
)

// canSearch is false once the tick can afford no more work, and then searches find nothing.
func (w *World) canSearch() bool { return len(w.grid.bodies) > 0 && w.TrySpendWork(1) }

// EnemiesInCircle yields the tangible enemies whose bodies reach into a circle, in no useful order.
// Walls hide them from its centre.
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
	more, cells := w.canSearch() && search(g.bosses()), g.cellsAround(center, radius)
	for y := cells.top; more && y < cells.bottom; y++ {
		more = search(g.bodiesInRow(y, cells.left, cells.right)) && (cells.wrapped == 0 || search(g.bodiesInRow(y, 0, cells.wrapped)))
	}
}

// MaxNeighbors is more than fit around a body, and keeps the cost of a heap linear. It counts the
// body's own.
const MaxNeighbors = 11

// Neighbors is the bodies that overlap one, and share its layer.
type Neighbors struct {
	around Body
	found  [MaxNeighbors]*Body
	count  int
}

// Bodies may include the one that the crowd is around.
func (n *Neighbors) Bodies() []*Body { return n.found[:n.count] }

// FindNeighbors fills a crowd with those who would jostle an enemy of a kind at a place.
func (w *World) FindNeighbors(n *Neighbors, kind *data.Enemy, at fixed.Vec) {
	n.around, n.count = Body{Pos: at, Radius: kind.Radius, layer: layerOf(kind)}, 0
	if !w.canSearch() {
		return
	}
	g := &w.grid
	if bosses := g.bosses(); len(bosses) > 0 {
		n.addOverlapping(bosses)
	}
	cells := g.cellsAround(at, kind.Radius)
	for y := cells.top; y < cells.bottom && n.count < MaxNeighbors; y++ {
		if w.work += n.addOverlapping(g.bodiesInRow(y, cells.left, cells.right)); cells.wrapped > 0 {
			w.work += n.addOverlapping(g.bodiesInRow(y, 0, cells.wrapped))
		}
	}
}

// addOverlapping is the rules' hottest loop. It counts a match, since a branch on one would be a coin toss.
func (n *Neighbors) addOverlapping(bodies []Body) (work int) {
	around, count := n.around, uint(n.count)
	for i := 0; i < len(bodies) && count < MaxNeighbors; i++ {
		body := &bodies[i]
		n.found[count] = body
		count += uint(BoolToByte(around.Pos.IsWithin(body.Pos, around.Radius+body.Radius)) & BoolToByte(body.layer == around.layer))
	}
	n.count = int(count)
	return 1 + len(bodies)
}
