package world

import (
	"iter"

	"altair/data"
	"altair/data/fixed"
)

// canSearch is false once the tick can afford no more work, and then searches find nothing.
func (w *World) canSearch() bool { return len(w.grid.bodies) > 0 && w.Afford(1) }

// Touching yields the tangible enemies whose bodies reach into a circle, in no useful order.
// Walls hide them from its centre.
func (w *World) Touching(centre fixed.Vec, radius fixed.Num) iter.Seq[*Enemy] {
	return func(yield func(*Enemy) bool) { w.eachTouching(centre, radius, yield) }
}

func (w *World) eachTouching(centre fixed.Vec, radius fixed.Num, yield func(*Enemy) bool) {
	g, walls := &w.grid, w.Floor()
	search := func(bodies []Body) (goOn bool) {
		w.work += 1 + len(bodies)
		for i := range bodies {
			if !bodies[i].Pos.Near(centre, radius+bodies[i].Radius) {
				continue
			}
			if e := &w.Enemies[bodies[i].Index]; e.Tangible() && (walls == nil || walls.Sees(centre, e.Pos)) && !yield(e) {
				return false
			}
		}
		return true
	}
	goOn, cells := w.canSearch() && search(g.bosses()), g.windowOn(centre, radius)
	for y := cells.top; goOn && y < cells.bottom; y++ {
		goOn = search(g.inRow(y, cells.left, cells.right)) && (cells.wrapped == 0 || search(g.inRow(y, 0, cells.wrapped)))
	}
}

// MostJostlers is more than fit around a body, and keeps the cost of a heap linear. It counts the
// body's own.
const MostJostlers = 11

// Crowd is the bodies that overlap one, and share its layer.
type Crowd struct {
	around Body
	found  [MostJostlers]*Body
	count  int
}

// Bodies may include the one that the crowd is around.
func (c *Crowd) Bodies() []*Body { return c.found[:c.count] }

// Gather fills a crowd with those who would jostle an enemy of a kind at a place.
func (w *World) Gather(c *Crowd, kind *data.Enemy, at fixed.Vec) {
	c.around, c.count = Body{Pos: at, Radius: kind.Radius, layer: layerOf(kind)}, 0
	if !w.canSearch() {
		return
	}
	g := &w.grid
	if bosses := g.bosses(); len(bosses) > 0 {
		c.sift(bosses)
	}
	cells := g.windowOn(at, kind.Radius)
	for y := cells.top; y < cells.bottom && c.count < MostJostlers; y++ {
		if w.work += c.sift(g.inRow(y, cells.left, cells.right)); cells.wrapped > 0 {
			w.work += c.sift(g.inRow(y, 0, cells.wrapped))
		}
	}
}

// sift is the rules' hottest loop. It counts a match, since a branch on one would be a coin toss.
func (c *Crowd) sift(bodies []Body) (work int) {
	around, count := c.around, uint(c.count)
	for i := 0; i < len(bodies) && count < MostJostlers; i++ {
		body := &bodies[i]
		c.found[count] = body
		count += uint(Flag(around.Pos.Near(body.Pos, around.Radius+body.Radius)) & Flag(body.layer == around.layer))
	}
	c.count = int(count)
	return 1 + len(bodies)
}
