// Package tilemap is the geometry of a walled map: collision, line of sight and pathfinding. It uses only integers, since the
// rules depend on it.
package tilemap

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"altair/data/fixed"
)

const (
	// TileSize is the side of one character of a grid.
	TileSize = 48 * fixed.One
	// bodyRadius is how near a body's centre comes to a wall. Every body fits a gap of one tile.
	bodyRadius = 14 * fixed.One

	// StartCount is how many hero start positions every map has.
	StartCount = 8
	// MaxPickupSpots is the limit on a map's weapons and orbs.
	MaxPickupSpots = 32

	maxColumns, maxRows = 48, 32
)

// The characters of a grid, beside the starts 1 to 8 and the weapons a to h.
const (
	Open    = '.'
	Wall    = '#'
	Cover   = 'O' // as solid as a wall, but drawn as a thing that stands on the floor
	Orb     = '*'
	Gate    = 'G' // enemies come in here
	Crystal = 'C'
)

type Cell struct{ X, Y int32 }

type PickupSpot struct {
	Pos    fixed.Vec
	IsOrb  bool
	Weapon int // otherwise: 0 for a, 1 for b
}

// Map is a parsed grid. Its middle is the world's origin, and all that lies outside it is wall.
type Map struct {
	Columns, Rows int32
	Starts        [StartCount]fixed.Vec // 1 to 4 are the first team's side, and 5 to 8 the second's
	PickupSpots   []PickupSpot
	Gates         []fixed.Vec
	Crystals      []fixed.Vec

	tiles         string
	distances     [][]uint16 // to each tile from each
	distancesOnce sync.Once  // when first needed, since it takes some milliseconds
}

// Parse reads rows of characters. Its errors count rows and columns from 1.
func Parse(rows []string) (*Map, error) {
	if len(rows) == 0 || len(rows) > maxRows || len(rows[0]) > maxColumns {
		return nil, fmt.Errorf("needs 1 to %d rows of at most %d characters", maxRows, maxColumns)
	}
	m := &Map{Columns: int32(len(rows[0])), Rows: int32(len(rows)), tiles: strings.Join(rows, "")}
	for y, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d has %d characters, and the first has %d", y+1, len(row), len(rows[0]))
		}
		for x, tile := range []byte(row) {
			if err := m.parseTile(tile, m.CellCenter(Cell{int32(x), int32(y)})); err != nil {
				return nil, fmt.Errorf("row %d, column %d: %w", y+1, x+1, err)
			}
		}
	}
	return m, m.check()
}

func (m *Map) parseTile(tile byte, at fixed.Vec) error {
	switch {
	case tile >= '1' && tile < '1'+StartCount:
		m.Starts[tile-'1'] = at
	case tile >= 'a' && tile <= 'h':
		m.PickupSpots = append(m.PickupSpots, PickupSpot{Pos: at, Weapon: int(tile - 'a')})
	case tile == Orb:
		m.PickupSpots = append(m.PickupSpots, PickupSpot{Pos: at, IsOrb: true})
	case tile == Gate:
		m.Gates = append(m.Gates, at)
	case tile == Crystal:
		m.Crystals = append(m.Crystals, at)
	case tile != Open && tile != Wall && tile != Cover:
		return errors.New("is none of . # O * G C, 1 to 8 and a to h")
	}
	if len(m.PickupSpots) > MaxPickupSpots {
		return fmt.Errorf("is past the limit of %d weapons and orbs", MaxPickupSpots)
	}
	return nil
}

func (m *Map) check() error {
	for i, start := range m.Starts {
		isOpenSide := func(side Cell) bool { return !m.IsSolid(m.CellOf(start).add(side)) }
		switch count := strings.Count(m.tiles, string(rune('1'+i))); {
		case count == 0:
			return fmt.Errorf("has too few starts: it needs 1 to %d, and lacks %d", StartCount, i+1)
		case count > 1:
			return fmt.Errorf("has start %d more than once", i+1)
		case !slices.ContainsFunc(orthogonalSteps[:], isOpenSide):
			return fmt.Errorf("start %d is inside a wall", i+1)
		}
	}
	steps := m.computeDistanceField(m.CellOf(m.Starts[0]))
	for i, count := range steps {
		if cell := m.cellAt(i); count == unreachable && !m.IsSolid(cell) {
			return fmt.Errorf("row %d, column %d cannot be reached from start 1", cell.Y+1, cell.X+1)
		}
	}
	return nil
}

func (m *Map) TileAt(cell Cell) byte {
	if cell.X < 0 || cell.Y < 0 || cell.X >= m.Columns || cell.Y >= m.Rows {
		return Wall
	}
	return m.tiles[m.indexOf(cell)]
}

func (m *Map) IsSolid(cell Cell) bool {
	tile := m.TileAt(cell)
	return tile == Wall || tile == Cover
}

// CellCorner is a cell's upper left corner.
func (m *Map) CellCorner(cell Cell) fixed.Vec {
	return fixed.Vec{X: fixed.Num(2*cell.X-m.Columns) * TileSize / 2, Y: fixed.Num(2*cell.Y-m.Rows) * TileSize / 2}
}

func (m *Map) CellCenter(cell Cell) fixed.Vec {
	return m.CellCorner(cell).Add(fixed.Vec{X: TileSize / 2, Y: TileSize / 2})
}

// CellOf is the cell that holds a position. Anything left of the grid or above it is in column or row -1.
func (m *Map) CellOf(place fixed.Vec) Cell {
	along := func(offset fixed.Num) int32 { return int32(max(offset+TileSize, 0)/TileSize) - 1 }
	offset := place.Sub(m.CellCorner(Cell{}))
	return Cell{along(offset.X), along(offset.Y)}
}

func (m *Map) indexOf(cell Cell) int { return int(cell.Y*m.Columns + cell.X) }

func (m *Map) cellAt(index int) Cell {
	return Cell{int32(index) % m.Columns, int32(index) / m.Columns}
}

func (c Cell) add(step Cell) Cell { return Cell{c.X + step.X, c.Y + step.Y} }
