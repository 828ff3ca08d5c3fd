package hud

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/aiming"
)

// tileMinimap is the minimap of a walled floor. It shows the whole of it, with whole units to a tile.
type tileMinimap struct {
	*tilemap.Map
	box      image.Rectangle
	tileSize int
}

// newTileMinimap puts a plan in the top right of a room.
func newTileMinimap(f *tilemap.Map, area image.Rectangle) tileMinimap {
	tile := max(min(area.Dx()/int(f.Columns), area.Dy()/int(f.Rows)), 1)
	width := tile * int(f.Columns)
	return tileMinimap{f, canvas.Box(area.Max.X-width, area.Min.Y, width, tile*int(f.Rows)), tile}
}

func (m tileMinimap) markerBox(pos fixed.Vec, size int) image.Rectangle {
	offset, scale := pos.Sub(m.CellCorner(tilemap.Cell{})), float64(m.tileSize)/tilemap.TileSize.Float()
	at := m.box.Min.Add(image.Pt(int(offset.X.Float()*scale), int(offset.Y.Float()*scale)))
	return canvas.ClampBox(canvas.BoxAround(at, size, size), m.box)
}

func (h *HUD) drawTileMinimap(m tileMinimap) {
	c, w := h.Canvas, h.View.World
	c.Fill(m.box, canvas.Fade(assets.Night[1], 0.85))
	m.drawWalls(c)
	drawMinimapBorder(c, m.box)
	for i := range m.PickupSpots {
		if spot := &m.PickupSpots[i]; w.IsSpotEnabled(spot) {
			m.drawPickupSpot(c, spot, w.IsSpotReady(i))
		}
	}
	if crystal, hasCrystal := h.confirmedMatch().CrystalPos(); hasCrystal {
		c.DrawSprite(m.markerBox(crystal, 1), "glyph/crystal")
	}
	for e := range aiming.VisibleEnemies(w) {
		c.Fill(m.markerBox(e.Pos, 2), canvas.Bad)
	}
	h.drawMinimapMarkers(m.markerBox)
}

// drawWalls fills each run of solid tiles at once.
func (m tileMinimap) drawWalls(c *canvas.Canvas) {
	for y := range m.Rows {
		run := 0
		for x := range m.Columns + 1 {
			if x < m.Columns && m.IsSolid(tilemap.Cell{X: x, Y: y}) {
				run++
			} else if run > 0 {
				c.Fill(canvas.Box((int(x)-run)*m.tileSize, int(y)*m.tileSize, run*m.tileSize, m.tileSize).Add(m.box.Min), canvas.Faint)
				run = 0
			}
		}
	}
}

// drawPickupSpot draws an orb round and a weapon square, and either dimly until it is back.
func (m tileMinimap) drawPickupSpot(c *canvas.Canvas, spot *tilemap.PickupSpot, ready bool) {
	lit := func(clr color.RGBA) color.RGBA {
		if ready {
			return clr
		}
		return canvas.Fade(clr, 0.25)
	}
	if spot.IsOrb {
		c.DrawOutline(m.markerBox(spot.Pos, 3), lit(canvas.Good))
	} else {
		c.Fill(m.markerBox(spot.Pos, m.tileSize), lit(canvas.Gold))
	}
}

// minimapBounds is the room that the minimap takes, which is none for open land in a cramped window.
func minimapBounds(w *world.World, window image.Rectangle) image.Rectangle {
	switch {
	case w.TileMap() != nil:
		return newTileMinimap(w.TileMap(), tileMinimapArea(window)).box
	case isCompact(window):
		return image.Rectangle{}
	}
	return minimapBox(window)
}
