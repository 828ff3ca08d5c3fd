package gametype

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data"
	"altair/data/tilemap"
	"altair/ui/internal/canvas"
)

// drawMapPreview shows a map from above, with only what the game type uses of it.
func drawMapPreview(c *canvas.Canvas, box image.Rectangle, gameMap *data.Map, mode *data.Mode) {
	f := gameMap.TileMap
	if f == nil {
		drawOpenMapPreview(c, box)
		return
	}
	c.Fill(box, canvas.Dark)
	tile := max(min(box.Dx()/int(f.Columns), box.Dy()/int(f.Rows)), 1)
	preview := canvas.Centered(box, tile*int(f.Columns), tile*int(f.Rows))
	c.Fill(preview, assets.Night[2])
	for y := range f.Rows {
		for x := range f.Columns {
			if ink, marked := tileColor(c, f.TileAt(tilemap.Cell{X: x, Y: y}), mode); marked {
				c.Fill(canvas.Box(preview.Min.X+int(x)*tile, preview.Min.Y+int(y)*tile, tile, tile), ink)
			}
		}
	}
}

func tileColor(c *canvas.Canvas, tile byte, mode *data.Mode) (ink color.RGBA, marked bool) {
	switch {
	case tile == tilemap.Wall:
		return canvas.Muted, true
	case tile == tilemap.Cover:
		return canvas.Faint, true
	case tile == tilemap.Gate:
		return canvas.Bad, mode.HasWaves()
	case tile == tilemap.Crystal:
		return assets.Arcane[2], mode.HasCrystal()
	case tile == tilemap.Orb:
		return canvas.Info, mode.Waves.OrbRespawnDelay > 0
	case tile >= 'a':
		return canvas.Gold, mode.Loadout.Pickups
	case tile == tilemap.Open:
		return ink, false
	case mode.Teams == 2:
		return c.Palette.TeamColor(int(tile-'1') / (tilemap.StartCount / 2)), true
	}
	return canvas.Good, mode.HasOpponents()
}

// drawOpenMapPreview scatters graves over grass, the same each time.
func drawOpenMapPreview(c *canvas.Canvas, box image.Rectangle) {
	const areaPerThing, stepX, stepY = 170, 0.7549, 0.5698 // steps that spread points evenly
	c.Fill(box, assets.Moss[0])
	room := box.Inset(4)
	for i := range room.Dx() * room.Dy() / areaPerThing {
		x := room.Min.X + int(float64(i*room.Dx())*stepX)%room.Dx()
		y := room.Min.Y + int(float64(i*room.Dy())*stepY)%room.Dy()
		if i%3 > 0 {
			c.Fill(canvas.Box(x-1, y, 3, 1), assets.Moss[2])
			continue
		}
		c.Fill(canvas.Box(x, y-2, 1, 5), canvas.Muted)
		c.Fill(canvas.Box(x-1, y-1, 3, 1), canvas.Muted)
	}
}
