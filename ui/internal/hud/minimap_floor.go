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

// floorPlan is the minimap of a walled floor. It shows the whole of it, with whole units to a tile.
type floorPlan struct {
	*tilemap.Floor
	box  image.Rectangle
	tile int
}

// planOf puts a plan in the top right of a room.
func planOf(f *tilemap.Floor, room image.Rectangle) floorPlan {
	tile := max(min(room.Dx()/int(f.Columns), room.Dy()/int(f.Rows)), 1)
	width := tile * int(f.Columns)
	return floorPlan{f, canvas.Box(room.Max.X-width, room.Min.Y, width, tile*int(f.Rows)), tile}
}

func (p floorPlan) pin(place fixed.Vec, size int) image.Rectangle {
	offset, scale := place.Sub(p.Corner(tilemap.Cell{})), float64(p.tile)/tilemap.Tile.Float()
	at := p.box.Min.Add(image.Pt(int(offset.X.Float()*scale), int(offset.Y.Float()*scale)))
	return canvas.Within(canvas.Around(at, size, size), p.box)
}

func (h *HUD) drawFloorPlan(p floorPlan) {
	c, w := h.Canvas, h.View.World
	c.Fill(p.box, canvas.Fade(assets.Night[1], 0.85))
	p.drawWalls(c)
	drawMapRim(c, p.box)
	for i := range p.Spots {
		if spot := &p.Spots[i]; w.SpotInUse(spot) {
			p.drawSpot(c, spot, w.SpotReady(i))
		}
	}
	if crystal, guarded := h.match().Crystal(); guarded {
		c.Sprite(p.pin(crystal, 1), "glyph/crystal")
	}
	for e := range aiming.Threats(w) {
		c.Fill(p.pin(e.Pos, 2), canvas.Bad)
	}
	h.drawMapMarks(p.pin)
}

// drawWalls fills each run of solid tiles at once.
func (p floorPlan) drawWalls(c *canvas.Canvas) {
	for y := range p.Rows {
		run := 0
		for x := range p.Columns + 1 {
			if x < p.Columns && p.Solid(tilemap.Cell{X: x, Y: y}) {
				run++
			} else if run > 0 {
				c.Fill(canvas.Box((int(x)-run)*p.tile, int(y)*p.tile, run*p.tile, p.tile).Add(p.box.Min), canvas.Faint)
				run = 0
			}
		}
	}
}

// drawSpot draws an orb round and a weapon square, and either dimly until it is back.
func (p floorPlan) drawSpot(c *canvas.Canvas, spot *tilemap.Spot, ready bool) {
	lit := func(ink color.RGBA) color.RGBA {
		if ready {
			return ink
		}
		return canvas.Fade(ink, 0.25)
	}
	if spot.IsOrb {
		c.Outline(p.pin(spot.Pos, 3), lit(canvas.Good))
	} else {
		c.Fill(p.pin(spot.Pos, p.tile), lit(canvas.Gold))
	}
}

// mapBox is the room that the minimap takes, which is none for open land in a cramped window.
func mapBox(w *world.World, window image.Rectangle) image.Rectangle {
	switch {
	case w.Floor() != nil:
		return planOf(w.Floor(), planRoom(window)).box
	case cramped(window):
		return image.Rectangle{}
	}
	return minimapBox(window)
}
