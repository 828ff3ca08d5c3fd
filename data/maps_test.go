package data_test

import (
	"testing"

	"altair/data"
	"altair/data/tilemap"
)

func TestBuiltInMapsAreFair(t *testing.T) {
	for _, m := range data.BuiltIn().Maps {
		f := m.TileMap
		if f == nil {
			continue
		}
		for i := range f.Columns * f.Rows {
			cell := tilemap.Cell{X: i % f.Columns, Y: i / f.Columns}
			want := f.TileAt(cell)
			if want >= '1' && want <= '8' {
				want = '1' + (want-'1'+tilemap.StartCount/2)%tilemap.StartCount
			}
			if f.TileAt(tilemap.Cell{X: f.Columns - 1 - cell.X, Y: f.Rows - 1 - cell.Y}) != want {
				t.Errorf("%s differs at %v when it is turned round", m.Key, cell)
			}
		}
		for i, start := range f.Starts {
			for j, other := range f.Starts[:i] {
				if f.HasLineOfSight(start, other) {
					t.Errorf("%s: start %d sees start %d", m.Key, i+1, j+1)
				}
			}
		}
	}
}
