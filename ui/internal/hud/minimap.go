package hud

import (
	"image"

	"altair/assets"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/aiming"
	"altair/ui/internal/widget"
)

const (
	heatCell     = 3 // units a side
	heatCells    = minimapSize / heatCell
	maxHeatCount = 6 // enemies in a cell
)

// minimap maps the ground within a radius of a place onto a box.
type minimap struct {
	box    image.Rectangle
	center fixed.Vec
	radius fixed.Num
}

func (m minimap) project(pos fixed.Vec) image.Point {
	offset := pos.Sub(m.center)
	along := func(distance fixed.Num) int { return int((distance + m.radius).Div(2*m.radius).Float() * minimapSize) }
	return m.box.Min.Add(image.Pt(along(offset.X), along(offset.Y)))
}

// markerBox is a box for a mark, which stays at the rim when its place is beyond it.
func (m minimap) markerBox(pos fixed.Vec, size int) image.Rectangle {
	return canvas.ClampBox(canvas.BoxAround(m.project(pos), size, size), m.box)
}

func (h *HUD) drawMinimap() {
	c, w := h.Canvas, h.View.World
	switch {
	case w.TileMap() != nil:
		h.drawTileMinimap(newTileMinimap(w.TileMap(), tileMinimapArea(c.Bounds())))
	case !isCompact(c.Bounds()):
		h.drawOpenMinimap()
	}
	if h.Online && w.HumanSeats().Count() > 1 && !isCompact(c.Bounds()) {
		widget.LinkIndicator{Quality: h.Status.Quality}.Draw(c, linkIndicatorBox(c.Bounds()))
	}
}

func (h *HUD) drawOpenMinimap() {
	c, w := h.Canvas, h.View.World
	camera := h.cameraView()
	m := minimap{minimapBox(c.Bounds()), camera.Center, w.Rules.Camera.MinimapRadius}
	c.Fill(m.box, canvas.Fade(assets.Moss[0], 0.9))
	c.Fill(canvas.Centered(m.box, minimapSize, 1), assets.Moss[1])
	c.Fill(canvas.Centered(m.box, 1, minimapSize), assets.Moss[1])
	drawMinimapBorder(c, m.box)
	sight := fixed.Vec{X: w.Rules.Camera.Width.Mul(camera.Zoom) / 2, Y: w.Rules.Camera.Height.Mul(camera.Zoom) / 2}
	c.DrawOutline(image.Rectangle{m.project(m.center.Sub(sight)), m.project(m.center.Add(sight))}.Intersect(m.box), assets.Moss[2])
	m.drawHeatmap(c, w)
	h.drawMinimapMarkers(m.markerBox)
}

func drawMinimapBorder(c *canvas.Canvas, box image.Rectangle) {
	c.DrawOutline(box.Inset(-1), assets.Night[3])
	c.DrawOutline(box.Inset(-2), canvas.Dark)
	c.DrawCorners(box.Inset(-1), canvas.Amber)
}

// drawMinimapMarkers marks the bosses, and the team and its pings.
func (h *HUD) drawMinimapMarkers(markerBox func(pos fixed.Vec, size int) image.Rectangle) {
	c, w := h.Canvas, h.View.World
	for boss := range activeBosses(w) {
		c.DrawSprite(markerBox(boss.Pos, widget.GlyphSize), "glyph/skull")
	}
	for id, ping := range teamPings(w, h.Seat) {
		c.DrawOutline(markerBox(ping.Pos, 5+2*int(2.9*c.Pulse(fixed.Second/2))), pingColor(c, w, id, ping))
	}
	for _, seats := range [...]world.SeatSet{^h.Seat.AsSet(), h.Seat.AsSet()} { // one's own dot tops the rest
		for id := range (seats & w.SeatsOnMap() & w.TeamSeats(h.Seat)).All() {
			dot, border := markerBox(h.View.HeroPos(id), 5), canvas.Bright
			if w.Heroes[id].Downed() {
				border = canvas.Mix(canvas.Dark, canvas.Bad, c.Pulse(fixed.Second/2))
			} else if w.Mode().HasOpponents() && id != h.Seat {
				border = canvas.Dark // since the whole team has one colour
			}
			c.DrawOutline(dot, border)
			c.Fill(dot.Inset(1), widget.HeroColor(c, w, id))
		}
	}
}

// enemyDensity counts the enemies in each cell.
func (m minimap) enemyDensity(w *world.World) (heat [heatCells][heatCells]int) {
	for e := range aiming.VisibleEnemies(w) {
		if at := m.project(e.Pos); at.In(m.box) {
			cell := at.Sub(m.box.Min).Div(heatCell)
			heat[cell.Y][cell.X]++
		}
	}
	return heat
}

func (m minimap) drawHeatmap(c *canvas.Canvas, w *world.World) {
	heat := m.enemyDensity(w)
	for y := range heat {
		for x, count := range heat[y] {
			if count > 0 {
				fraction := min(float64(count)/maxHeatCount, 1)
				clr := canvas.Fade(canvas.Mix(assets.Blood[1], assets.Ember[0], fraction*fraction), 0.6+0.4*fraction)
				c.Fill(canvas.Box(x*heatCell, y*heatCell, heatCell, heatCell).Add(m.box.Min), clr)
			}
		}
	}
}
