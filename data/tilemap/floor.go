// Package tilemap is the geometry of a walled map: what is solid, what can be seen, and the way round.
// It uses integers only, since the rules lean on it.
package tilemap

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"altair/data/fixed"
)

const (
	// Tile is the side of one character of a grid.
	Tile = 48 * fixed.One
	// girth is how near a body's centre comes to a wall. Every body fits a gap of one tile.
	girth = 14 * fixed.One

	// Starts is how many places every floor has for heroes to begin at.
	Starts = 8
	// MaxSpots is the most weapons and orbs on one floor.
	MaxSpots = 32

	mostColumns, mostRows = 48, 32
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

// Cell is a tile's column and row.
type Cell struct{ X, Y int32 }

// Spot is a place where something lies to be taken.
type Spot struct {
	Pos    fixed.Vec
	IsOrb  bool
	Weapon int // otherwise: 0 for a, 1 for b
}

// Floor is a parsed grid. Its middle is the world's origin, and all that lies outside it is wall.
type Floor struct {
	Columns, Rows int32
	Starts        [Starts]fixed.Vec // 1 to 4 are the first team's side, and 5 to 8 the second's
	Spots         []Spot
	Gates         []fixed.Vec
	Crystals      []fixed.Vec

	tiles   string
	steps   [][]uint16 // to each tile from each
	counted sync.Once  // when first needed, since it takes some milliseconds
}

// Parse reads rows of characters. Its errors count rows and columns from 1.
func Parse(rows []string) (*Floor, error) {
	if len(rows) == 0 || len(rows) > mostRows || len(rows[0]) > mostColumns {
		return nil, fmt.Errorf("needs 1 to %d rows of at most %d characters", mostRows, mostColumns)
	}
	f := &Floor{Columns: int32(len(rows[0])), Rows: int32(len(rows)), tiles: strings.Join(rows, "")}
	for y, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d has %d characters, and the first has %d", y+1, len(row), len(rows[0]))
		}
		for x, tile := range []byte(row) {
			if err := f.note(tile, f.Centre(Cell{int32(x), int32(y)})); err != nil {
				return nil, fmt.Errorf("row %d, column %d: %w", y+1, x+1, err)
			}
		}
	}
	return f, f.check()
}

func (f *Floor) note(tile byte, at fixed.Vec) error {
	switch {
	case tile >= '1' && tile < '1'+Starts:
		f.Starts[tile-'1'] = at
	case tile >= 'a' && tile <= 'h':
		f.Spots = append(f.Spots, Spot{Pos: at, Weapon: int(tile - 'a')})
	case tile == Orb:
		f.Spots = append(f.Spots, Spot{Pos: at, IsOrb: true})
	case tile == Gate:
		f.Gates = append(f.Gates, at)
	case tile == Crystal:
		f.Crystals = append(f.Crystals, at)
	case tile != Open && tile != Wall && tile != Cover:
		return errors.New("is none of . # O * G C, 1 to 8 and a to h")
	}
	if len(f.Spots) > MaxSpots {
		return fmt.Errorf("is past the limit of %d weapons and orbs", MaxSpots)
	}
	return nil
}

func (f *Floor) check() error {
	for i, start := range f.Starts {
		switch count := strings.Count(f.tiles, string(rune('1'+i))); {
		case count == 0:
			return fmt.Errorf("has too few starts: it needs 1 to %d, and lacks %d", Starts, i+1)
		case count > 1:
			return fmt.Errorf("has start %d more than once", i+1)
		case f.walledIn(f.CellOf(start)):
			return fmt.Errorf("start %d is inside a wall", i+1)
		}
	}
	steps := f.countSteps(f.CellOf(f.Starts[0]))
	for i, count := range steps {
		if cell := f.cellAt(i); count == unreachable && !f.Solid(cell) {
			return fmt.Errorf("row %d, column %d cannot be reached from start 1", cell.Y+1, cell.X+1)
		}
	}
	return nil
}

func (f *Floor) walledIn(cell Cell) bool {
	for _, side := range sides {
		if !f.Solid(cell.plus(side)) {
			return false
		}
	}
	return true
}

// At is a cell's character.
func (f *Floor) At(cell Cell) byte {
	if cell.X < 0 || cell.Y < 0 || cell.X >= f.Columns || cell.Y >= f.Rows {
		return Wall
	}
	return f.tiles[f.indexOf(cell)]
}

func (f *Floor) Solid(cell Cell) bool {
	tile := f.At(cell)
	return tile == Wall || tile == Cover
}

// Corner is the place of a cell's upper left.
func (f *Floor) Corner(cell Cell) fixed.Vec {
	return fixed.Vec{X: fixed.Num(2*cell.X-f.Columns) * Tile / 2, Y: fixed.Num(2*cell.Y-f.Rows) * Tile / 2}
}

func (f *Floor) Centre(cell Cell) fixed.Vec {
	return f.Corner(cell).Add(fixed.Vec{X: Tile / 2, Y: Tile / 2})
}

// CellOf is the cell that holds a place. Each place left of the grid or above it is in column or row -1.
func (f *Floor) CellOf(place fixed.Vec) Cell {
	along := func(offset fixed.Num) int32 { return int32(max(offset+Tile, 0)/Tile) - 1 }
	offset := place.Sub(f.Corner(Cell{}))
	return Cell{along(offset.X), along(offset.Y)}
}

func (f *Floor) indexOf(cell Cell) int { return int(cell.Y*f.Columns + cell.X) }

func (f *Floor) cellAt(index int) Cell {
	return Cell{int32(index) % f.Columns, int32(index) / f.Columns}
}

func (c Cell) plus(step Cell) Cell { return Cell{c.X + step.X, c.Y + step.Y} }
