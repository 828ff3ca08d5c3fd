// Package terrain is the ground of a stage: which tile lies where, collision, and pathfinding. It uses only integers, since the rules
// depend on it.
//
// A stage's file draws a few chunks, which layout.go parses. A [Terrain] picks one for each place from the run's seed, so it is
// endless and holds no state. collide.go moves bodies on it, and a [FlowField] leads them to a goal.
package terrain

import "altair/data/fixed"

const (
	// TileSize is the side of one character of a grid.
	TileSize = 48 * fixed.One
	// ChunkSize is the side of a chunk, in tiles.
	ChunkSize = 1 << chunkShift

	chunkShift = 4
)

// TileID is an index into a stage's list of tiles. Tile 0 is plain floor.
type TileID uint8

// Cell is a tile's place. The world's origin is the upper left corner of cell 0, 0, and the middle of a chunk.
type Cell struct{ X, Y int32 }

func CellOf(pos fixed.Vec) Cell {
	const bias = 1 << 16 // more cells than a position can span, so that division rounds down
	along := func(n fixed.Num) int32 { return int32(uint64(int64(n)+bias*int64(TileSize))/uint64(TileSize)) - bias }
	return Cell{along(pos.X), along(pos.Y)}
}

func (c Cell) Add(x, y int32) Cell { return Cell{c.X + x, c.Y + y} }

// Corner is the cell's upper left corner.
func (c Cell) Corner() fixed.Vec {
	return fixed.Vec{X: fixed.Num(c.X) * TileSize, Y: fixed.Num(c.Y) * TileSize}
}

func (c Cell) Center() fixed.Vec { return c.Corner().Add(fixed.Vec{X: TileSize / 2, Y: TileSize / 2}) }

// chunkPos is the place of the chunk that holds the cell, and the cell's column and row in it.
func (c Cell) chunkPos() (place Cell, x, y uint32) {
	c = c.Add(ChunkSize/2, ChunkSize/2)
	return Cell{c.X >> chunkShift, c.Y >> chunkShift}, uint32(c.X) % ChunkSize, uint32(c.Y) % ChunkSize
}

// Rect is the cells from Min up to, but without, Max.
type Rect struct{ Min, Max Cell }

func (r Rect) Contains(c Cell) bool {
	return c.X >= r.Min.X && c.X < r.Max.X && c.Y >= r.Min.Y && c.Y < r.Max.Y
}

func (r Rect) Center() fixed.Vec { return r.Min.Corner().Add(r.Max.Corner()).MulDiv(1, 2) }

// Clamp is the nearest position that is at least margin inside.
func (r Rect) Clamp(pos fixed.Vec, margin fixed.Num) fixed.Vec {
	low, high := r.Min.Corner(), r.Max.Corner()
	return fixed.Vec{X: min(max(pos.X, low.X+margin), high.X-margin), Y: min(max(pos.Y, low.Y+margin), high.Y-margin)}
}

// Terrain is one run's ground. Every open cell can be reached from every other. With a nil Layout it is all plain floor.
type Terrain struct {
	Layout  *Layout
	Seed    uint64
	Cleared Rect // solid tiles in it have become plain floor
}

func (t Terrain) TileAt(c Cell) TileID {
	if t.Layout == nil {
		return 0
	}
	place, x, y := c.chunkPos()
	if chunk := t.Layout.chunkAt(t.Seed, place); !chunk.isSolid(x, y) || !t.Cleared.Contains(c) {
		return chunk.tiles[y][x]
	}
	return 0
}

func (t Terrain) IsSolid(c Cell) bool {
	if t.Layout == nil {
		return false
	}
	place, x, y := c.chunkPos()
	return t.Layout.chunkAt(t.Seed, place).isSolid(x, y) && !t.Cleared.Contains(c)
}

// IsValley reports whether the terrain ends to the north and south.
func (t Terrain) IsValley() bool { return t.Layout != nil && t.Layout.outside != nil }

// chunkAt runs several times for every enemy on every tick, so it has a cheaper hash than fixed.RNG, and no division.
func (l *Layout) chunkAt(seed uint64, place Cell) *chunk {
	switch {
	case l.outside != nil && uint32(place.Y+l.rows/2) >= uint32(l.rows):
		return l.outside
	case uint32(place.X+l.lastChunk) > uint32(2*l.lastChunk) || uint32(place.Y+l.lastChunk) > uint32(2*l.lastChunk):
		return &plainChunk
	}
	choices := l.starts
	if place != (Cell{}) {
		choices = l.choices[l.rowStarts[uint32(place.Y)%maxChunksAcross]+l.columnOf[uint32(place.X)%maxChunksAcross]]
	}
	const golden, mixer = 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9
	hash := (seed*mixer + uint64(uint32(place.X))<<32 + uint64(uint32(place.Y))) * golden
	hash = (hash ^ hash>>29) * mixer
	return choices[hash>>32*uint64(len(choices))>>32]
}
