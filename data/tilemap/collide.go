package tilemap

import (
	"cmp"

	"altair/data/fixed"
)

func (m *Map) bodyFits(body fixed.Vec) bool {
	reach := fixed.Vec{X: bodyRadius - 1, Y: bodyRadius - 1}
	low, high := m.CellOf(body.Sub(reach)), m.CellOf(body.Add(reach))
	return !m.IsSolid(low) && !m.IsSolid(high) && !m.IsSolid(Cell{low.X, high.Y}) && !m.IsSolid(Cell{high.X, low.Y})
}

// nearestFreePos is roughly the nearest position where a body fits.
func (m *Map) nearestFreePos(body fixed.Vec) fixed.Vec {
	if m.bodyFits(body) {
		return body
	}
	if cell := m.CellOf(body); !m.IsSolid(cell) {
		return m.CellCenter(cell)
	}
	nearest := m.Starts[0]
	for i := range len(m.tiles) {
		if cell := m.cellAt(i); !m.IsSolid(cell) && m.CellCenter(cell).Sub(body).LenSquared() < nearest.Sub(body).LenSquared() {
			nearest = m.CellCenter(cell)
		}
	}
	return nearest
}

// MoveAndSlide is where a body ends up after a step of any length, sliding along walls.
func (m *Map) MoveAndSlide(body, step fixed.Vec) fixed.Vec {
	const substep, maxSubsteps = TileSize / 4, 4 * maxColumns
	body = m.nearestFreePos(body)
	substeps := int32(max(step.X.Abs(), step.Y.Abs())/substep) + 1
	for i := range min(substeps, maxSubsteps) {
		part := step.MulDiv(i+1, substeps).Sub(step.MulDiv(i, substeps))
		body = m.moveAlongAxis(m.moveAlongAxis(body, fixed.Vec{X: part.X}), fixed.Vec{Y: part.Y})
	}
	return body
}

// moveAlongAxis takes a short step along one axis, or as much of it as leaves the body against the wall.
func (m *Map) moveAlongAxis(body, step fixed.Vec) fixed.Vec {
	if to := body.Add(step); m.bodyFits(to) {
		return to
	}
	const slack = TileSize/2 - bodyRadius
	center := m.CellCenter(m.CellOf(body))
	if step.X != 0 {
		body.X = center.X + slack*fixed.Num(cmp.Compare(step.X, 0))
	} else {
		body.Y = center.Y + slack*fixed.Num(cmp.Compare(step.Y, 0))
	}
	return body
}

// Hit is where a line ended.
type Hit struct {
	Pos          fixed.Vec // just short of the wall, if there is one
	Blocked      bool
	VerticalWall bool // so a bounce reverses X
}

// Raycast follows a line through every cell that it touches, so nothing slips past a corner.
func (m *Map) Raycast(from, to fixed.Vec) Hit {
	cell, line := m.CellOf(from), to.Sub(from)
	if m.IsSolid(cell) {
		return Hit{Pos: from, Blocked: true}
	}
	corner := m.CellCorner(cell)
	x, y := newCrossing(from.X-corner.X, line.X), newCrossing(from.Y-corner.Y, line.Y)
	for x.hasNext() || y.hasNext() {
		vertical := !y.hasNext() || x.hasNext() && x.nextBorder*y.length <= y.nextBorder*x.length
		crossing, next := &y, cell.add(Cell{Y: y.sign})
		if vertical {
			crossing, next = &x, cell.add(Cell{X: x.sign})
		}
		if m.IsSolid(next) {
			end, low := from.Add(line.MulDiv(int32(crossing.nextBorder), int32(crossing.length))), m.CellCorner(cell)
			end.X, end.Y = min(max(end.X, low.X), low.X+TileSize-1), min(max(end.Y, low.Y), low.Y+TileSize-1)
			return Hit{Pos: end, Blocked: true, VerticalWall: vertical}
		}
		cell, crossing.nextBorder = next, crossing.nextBorder+int64(TileSize)
	}
	return Hit{Pos: to}
}

// crossing is a line's progress along one axis, toward the next border between cells.
type crossing struct {
	nextBorder, length int64
	sign               int32
}

func newCrossing(inCell, along fixed.Num) crossing {
	if along < 0 {
		return crossing{nextBorder: int64(inCell) + 1, length: -int64(along), sign: -1}
	}
	return crossing{nextBorder: int64(TileSize - inCell), length: int64(along), sign: 1}
}

func (c crossing) hasNext() bool { return c.nextBorder <= c.length }

func (m *Map) HasLineOfSight(from, to fixed.Vec) bool { return !m.Raycast(from, to).Blocked }
