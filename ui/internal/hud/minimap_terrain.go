package hud

import (
	"image"
	"image/color"
	"math"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// terrainStrip is a run of cells in one row that have the same colour.
type terrainStrip struct {
	cells terrain.Rect
	color color.RGBA
}

// minimapTerrain keeps the strips around the minimap, which shows thousands of cells: too many to read on every frame.
type minimapTerrain struct {
	strips []terrainStrip
	area   terrain.Rect
	source terrain.Terrain
	period fixed.Ticks // of the run's clock, since tiles can change with time
	fills  []canvas.ColoredBox
}

const (
	terrainRefresh = fixed.Second / 2
	terrainMargin  = 4   // cells that the minimap can move before the strips are read again
	maxTerrainSpan = 200 // in cells. A minimap that shows more has no room for them.
)

func (t *minimapTerrain) update(w *world.World, shown terrain.Rect, colorOf func(*data.Tile) color.RGBA) {
	period := w.Run.Clock / terrainRefresh
	if t.source == w.Terrain() && t.period == period && t.area.Contains(shown.Min) && t.area.Contains(shown.Max) {
		return
	}
	t.strips, t.source, t.period = t.strips[:0], w.Terrain(), period
	t.area = terrain.Rect{Min: shown.Min.Add(-terrainMargin, -terrainMargin), Max: shown.Max.Add(terrainMargin, terrainMargin)}
	var tile *data.Tile
	var clr color.RGBA
	for y := t.area.Min.Y; y < t.area.Max.Y; y++ {
		for x := t.area.Min.X; x < t.area.Max.X; x++ {
			cell := terrain.Cell{X: x, Y: y}
			if next := w.FloorAt(cell, w.Run.Clock); next != tile {
				tile, clr = next, colorOf(next)
			}
			if clr.A > 0 {
				t.add(cell, clr)
			}
		}
	}
}

func (t *minimapTerrain) add(cell terrain.Cell, clr color.RGBA) {
	if last := len(t.strips) - 1; last >= 0 && t.strips[last].color == clr && t.strips[last].cells.Max == cell.Add(0, 1) {
		t.strips[last].cells.Max.X++
		return
	}
	t.strips = append(t.strips, terrainStrip{terrain.Rect{Min: cell, Max: cell.Add(1, 1)}, clr})
}

// boxes are the terrain's fills on a minimap. They are valid until the next call.
func (t *minimapTerrain) boxes(m minimap, w *world.World, colorOf func(*data.Tile) color.RGBA) []canvas.ColoredBox {
	cellUnits := terrain.TileSize.Float() * m.scale
	span := float64(m.box.Dx()) / cellUnits
	if w.Terrain().Layout == nil || span > maxTerrainSpan {
		return nil
	}
	first := terrain.CellOf(m.corner)
	t.update(w, terrain.Rect{Min: first, Max: first.Add(int32(span)+2, int32(span)+2)}, colorOf)

	// The cells and the corner are rounded separately, so that the picture scrolls as a whole and doesn't shimmer.
	round := func(x, y float64) image.Point { return image.Pt(int(math.Floor(x)), int(math.Floor(y))) }
	origin := m.box.Min.Sub(round(m.corner.X.Float()*m.scale, m.corner.Y.Float()*m.scale))
	project := func(c terrain.Cell) image.Point {
		return origin.Add(round(float64(c.X)*cellUnits, float64(c.Y)*cellUnits))
	}
	t.fills = t.fills[:0]
	for _, strip := range t.strips {
		from, to := project(strip.cells.Min), project(strip.cells.Max)
		if box := canvas.Box(from.X, from.Y, max(to.X-from.X, 1), max(to.Y-from.Y, 1)).Intersect(m.box); !box.Empty() {
			t.fills = append(t.fills, canvas.ColoredBox{Box: box, Color: strip.color})
		}
	}
	return t.fills
}
