package tilemap

import (
	"cmp"

	"altair/data/fixed"
)

// fits reports whether a body at a place is clear of the walls.
func (f *Floor) fits(body fixed.Vec) bool {
	reach := fixed.Vec{X: girth - 1, Y: girth - 1}
	low, high := f.CellOf(body.Sub(reach)), f.CellOf(body.Add(reach))
	return !f.Solid(low) && !f.Solid(high) && !f.Solid(Cell{low.X, high.Y}) && !f.Solid(Cell{high.X, low.Y})
}

// settle is the nearest place to this one where a body fits, or near enough.
func (f *Floor) settle(body fixed.Vec) fixed.Vec {
	if f.fits(body) {
		return body
	}
	if cell := f.CellOf(body); !f.Solid(cell) {
		return f.Centre(cell)
	}
	nearest := f.Starts[0]
	for i := range len(f.tiles) {
		if cell := f.cellAt(i); !f.Solid(cell) && f.Centre(cell).Sub(body).Square() < nearest.Sub(body).Square() {
			nearest = f.Centre(cell)
		}
	}
	return nearest
}

// Slide is where a body ends up after a step of any length. It runs along the walls that it meets.
func (f *Floor) Slide(body, step fixed.Vec) fixed.Vec {
	const stride, mostStrides = Tile / 4, 4 * mostColumns
	body = f.settle(body)
	strides := int32(max(step.X.Abs(), step.Y.Abs())/stride) + 1
	for i := range min(strides, mostStrides) {
		part := step.Ratio(i+1, strides).Sub(step.Ratio(i, strides))
		body = f.advance(f.advance(body, fixed.Vec{X: part.X}), fixed.Vec{Y: part.Y})
	}
	return body
}

// advance takes a short step along one axis, or as much of it as leaves the body against the wall.
func (f *Floor) advance(body, step fixed.Vec) fixed.Vec {
	if to := body.Add(step); f.fits(to) {
		return to
	}
	const slack = Tile/2 - girth
	centre := f.Centre(f.CellOf(body))
	if step.X != 0 {
		body.X = centre.X + slack*fixed.Num(cmp.Compare(step.X, 0))
	} else {
		body.Y = centre.Y + slack*fixed.Num(cmp.Compare(step.Y, 0))
	}
	return body
}

// Hit is where a line ended.
type Hit struct {
	Pos     fixed.Vec // just short of the wall, if there is one
	Blocked bool
	Upright bool // the wall's face runs up and down, so a bounce turns X round
}

// Trace follows a line through every cell that it touches, so nothing slips past a corner.
func (f *Floor) Trace(from, to fixed.Vec) Hit {
	cell, line := f.CellOf(from), to.Sub(from)
	if f.Solid(cell) {
		return Hit{Pos: from, Blocked: true}
	}
	corner := f.Corner(cell)
	x, y := newCrossing(from.X-corner.X, line.X), newCrossing(from.Y-corner.Y, line.Y)
	for x.comes() || y.comes() {
		upright := !y.comes() || x.comes() && x.gap*y.length <= y.gap*x.length
		crossing, next := &y, cell.plus(Cell{Y: y.sign})
		if upright {
			crossing, next = &x, cell.plus(Cell{X: x.sign})
		}
		if f.Solid(next) {
			end, low := from.Add(line.Ratio(int32(crossing.gap), int32(crossing.length))), f.Corner(cell)
			end.X, end.Y = min(max(end.X, low.X), low.X+Tile-1), min(max(end.Y, low.Y), low.Y+Tile-1)
			return Hit{Pos: end, Blocked: true, Upright: upright}
		}
		cell, crossing.gap = next, crossing.gap+int64(Tile)
	}
	return Hit{Pos: to}
}

// crossing is a line's progress along one axis, toward the next border between cells.
type crossing struct {
	gap, length int64
	sign        int32
}

func newCrossing(inCell, along fixed.Num) crossing {
	if along < 0 {
		return crossing{gap: int64(inCell) + 1, length: -int64(along), sign: -1}
	}
	return crossing{gap: int64(Tile - inCell), length: int64(along), sign: 1}
}

func (c crossing) comes() bool { return c.gap <= c.length }

// Sees reports whether no wall stands between two places.
func (f *Floor) Sees(from, to fixed.Vec) bool { return !f.Trace(from, to).Blocked }
