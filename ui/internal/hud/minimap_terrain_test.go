package hud

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

func TestTheMinimapShowsTheSolidCellsAsItMovesAndAsTheyChange(t *testing.T) {
	rules := data.BuiltIn()
	w := world.New(rules, world.DefaultSettings(rules, 0))
	w.Run.Map = w.Settings.Map
	solidsOnly := func(tile *data.Tile) (clr color.RGBA) {
		if tile.Solid {
			clr.A = 0xff
		}
		return clr
	}
	var cache minimapTerrain
	countSolids := func(first terrain.Cell) (solids int) {
		const cells, units = 25, 4
		m := minimap{canvas.Box(10, 20, cells*units, cells*units), first.Corner(), (units + 1e-9) / terrain.TileSize.Float()}
		boxes := cache.boxes(m, w, solidsOnly)
		for i := range cells * cells {
			cell, middle := first.Add(int32(i%cells), int32(i/cells)), image.Pt(i%cells*units+2, i/cells*units+2).Add(m.box.Min)
			isShown := slices.ContainsFunc(boxes, func(b canvas.ColoredBox) bool { return middle.In(b.Box) })
			if isShown != w.TileAt(cell).Solid {
				t.Fatalf("cell %v is shown: %v", cell, isShown)
			}
			if isShown {
				solids++
			}
		}
		return solids
	}
	for _, first := range []terrain.Cell{{X: -30, Y: -12}, {X: -28, Y: -12}, {}} {
		if countSolids(first) == 0 {
			t.Fatalf("nothing is solid near %v", first)
		}
	}
	w.Run.Fence.Area.Max = terrain.CellOf(fixed.Vec{X: 2000 * fixed.One, Y: 2000 * fixed.One})
	if solids := countSolids(terrain.Cell{}); solids > 0 {
		t.Errorf("%d solids are left inside the fence", solids)
	}
}
