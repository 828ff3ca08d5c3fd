package terrain

import "altair/data/fixed"

// BodyRadius is how near a body's centre comes to a solid tile. Every body fits a gap of one tile.
const BodyRadius = 14 * fixed.One

// MoveAndSlide is where a body ends up after a step. Bodies are round, so they slide past corners and don't catch on them.
func (t Terrain) MoveAndSlide(body, step fixed.Vec) fixed.Vec {
	const substep, maxSubsteps = 9 * fixed.One, 128 // short enough that a body's centre never enters a tile
	longest := max(step.X.Abs(), step.Y.Abs())
	if longest < substep || t.Layout == nil {
		return t.NearestFreePos(body.Add(step))
	}
	substeps := int32(longest/substep) + 1
	for i := range min(substeps, maxSubsteps) {
		body = t.NearestFreePos(body.Add(step.MulDiv(i+1, substeps).Sub(step.MulDiv(i, substeps))))
	}
	return body
}

// NearestFreePos is roughly the nearest position where a body fits.
func (t Terrain) NearestFreePos(body fixed.Vec) fixed.Vec {
	if t.Layout == nil {
		return body
	}
	cell := CellOf(body)
	place, x, y := cell.chunkPos()
	chunk := t.Layout.chunkAt(t.Seed, place)
	switch {
	case chunk.roomy[y]>>x&1 != 0:
		return body
	case chunk.isSolid(x, y) && !t.Cleared.Contains(cell):
		open := t.nearestOpenCell(body)
		return Rect{open, open.Add(1, 1)}.Clamp(body, BodyRadius)
	}
	return t.pushOutOfNeighbors(body, cell)
}

// pushOutOfNeighbors is for a body whose centre is in an open cell.
func (t Terrain) pushOutOfNeighbors(body fixed.Vec, cell Cell) fixed.Vec {
	inside := Rect{cell, cell.Add(1, 1)}.Clamp(body, BodyRadius)
	x, y := sign(body.X-inside.X), sign(body.Y-inside.Y) // the sides that it reaches over
	blocksX, blocksY := x != 0 && t.IsSolid(cell.Add(x, 0)), y != 0 && t.IsSolid(cell.Add(0, y))
	if blocksX {
		body.X = inside.X
	}
	if blocksY {
		body.Y = inside.Y
	}
	if blocksX || blocksY || x == 0 || y == 0 || !t.IsSolid(cell.Add(x, y)) {
		return body
	}
	corner := cell.Add(max(x, 0), max(y, 0)).Corner()
	switch {
	case body == corner:
		return inside
	case body.IsWithin(corner, BodyRadius-2): // less than the radius, so that rounding cannot move a body that is at rest
		return corner.Add(body.Sub(corner).WithLen(BodyRadius))
	}
	return body
}

func sign[T ~int32](n T) int32 { return int32(min(max(n, -1), 1)) }

// nearestOpenCell searches in growing squares. Every chunk has an open cell, so that ends soon.
func (t Terrain) nearestOpenCell(pos fixed.Vec) (nearest Cell) {
	from := CellOf(pos)
	if l := t.Layout; l.outside != nil {
		top := -l.rows/2*ChunkSize - ChunkSize/2
		from.Y = min(max(from.Y, top), top+l.rows*ChunkSize-1)
	}
	const middle = fieldSize / 2
	open, shortest := t.openCells(from.Add(-middle, -middle)), int64(-1)
	consider := func(x, y int32) {
		if open[middle+y]>>(middle+x)&1 == 0 {
			return
		}
		if distance := from.Add(x, y).Center().Sub(pos).LenSquared(); shortest < 0 || distance < shortest {
			nearest, shortest = from.Add(x, y), distance
		}
	}
	for ring := int32(0); shortest < 0 && ring < ChunkSize; ring++ {
		for along := -ring; along <= ring; along++ {
			consider(along, -ring)
			consider(along, ring)
			consider(-ring, along)
			consider(ring, along)
		}
	}
	return nearest
}
