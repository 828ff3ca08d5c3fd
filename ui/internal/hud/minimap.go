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
	heatCell  = 3 // units a side
	heatCells = minimapSize / heatCell
	hottest   = 6 // enemies in a cell
)

// minimap maps the ground within a radius of a place onto a box.
type minimap struct {
	box    image.Rectangle
	centre fixed.Vec
	radius fixed.Num
}

func (m minimap) locate(place fixed.Vec) image.Point {
	offset := place.Sub(m.centre)
	along := func(distance fixed.Num) int { return int((distance + m.radius).Div(2*m.radius).Float() * minimapSize) }
	return m.box.Min.Add(image.Pt(along(offset.X), along(offset.Y)))
}

// pin is a box for a mark, which stays at the rim when its place is beyond it.
func (m minimap) pin(place fixed.Vec, size int) image.Rectangle {
	return canvas.Within(canvas.Around(m.locate(place), size, size), m.box)
}

func (h *HUD) drawMinimap() {
	c, w := h.Canvas, h.View.World
	switch {
	case w.Floor() != nil:
		h.drawFloorPlan(planOf(w.Floor(), planRoom(c.Bounds())))
	case !cramped(c.Bounds()):
		h.drawLand()
	}
	if h.Online && w.Humans().Count() > 1 && !cramped(c.Bounds()) {
		widget.Link{Quality: h.Status.Quality}.Draw(c, linkBox(c.Bounds()))
	}
}

func (h *HUD) drawLand() {
	c, w := h.Canvas, h.View.World
	seen := h.seen()
	m := minimap{minimapBox(c.Bounds()), seen.Centre, w.Rules.Camera.MinimapRadius}
	c.Fill(m.box, canvas.Fade(assets.Moss[0], 0.9))
	c.Fill(canvas.Centred(m.box, minimapSize, 1), assets.Moss[1])
	c.Fill(canvas.Centred(m.box, 1, minimapSize), assets.Moss[1])
	drawMapRim(c, m.box)
	sight := fixed.Vec{X: w.Rules.Camera.Width.Mul(seen.Zoom) / 2, Y: w.Rules.Camera.Height.Mul(seen.Zoom) / 2}
	c.Outline(image.Rectangle{m.locate(m.centre.Sub(sight)), m.locate(m.centre.Add(sight))}.Intersect(m.box), assets.Moss[2])
	m.drawHeat(c, w)
	h.drawMapMarks(m.pin)
}

func drawMapRim(c *canvas.Canvas, box image.Rectangle) {
	c.Outline(box.Inset(-1), assets.Night[3])
	c.Outline(box.Inset(-2), canvas.Dark)
	c.Corners(box.Inset(-1), canvas.Amber)
}

// drawMapMarks marks the bosses, and the team and its pings.
func (h *HUD) drawMapMarks(pin func(place fixed.Vec, size int) image.Rectangle) {
	c, w := h.Canvas, h.View.World
	for boss := range bosses(w) {
		c.Sprite(pin(boss.Pos, widget.GlyphSize), "glyph/skull")
	}
	for id, ping := range pings(w, h.Seat) {
		c.Outline(pin(ping.Pos, 5+2*int(2.9*c.Pulse(fixed.Second/2))), pingInk(c, w, id, ping))
	}
	for _, seats := range [...]world.SeatSet{^h.Seat.Only(), h.Seat.Only()} { // one's own dot tops the rest
		for id := range (seats & w.OnMap() & w.TeamOf(h.Seat)).All() {
			dot, rim := pin(h.View.HeroPos(id), 5), canvas.Bright
			if w.Heroes[id].Downed() {
				rim = canvas.Mix(canvas.Dark, canvas.Bad, c.Pulse(fixed.Second/2))
			} else if w.Mode().Versus() && id != h.Seat {
				rim = canvas.Dark // since the whole team has one colour
			}
			c.Outline(dot, rim)
			c.Fill(dot.Inset(1), widget.HeroInk(c, w, id))
		}
	}
}

// heat counts the enemies in each cell.
func (m minimap) heat(w *world.World) (heat [heatCells][heatCells]int) {
	for e := range aiming.Threats(w) {
		if at := m.locate(e.Pos); at.In(m.box) {
			cell := at.Sub(m.box.Min).Div(heatCell)
			heat[cell.Y][cell.X]++
		}
	}
	return heat
}

func (m minimap) drawHeat(c *canvas.Canvas, w *world.World) {
	heat := m.heat(w)
	for y := range heat {
		for x, count := range heat[y] {
			if count > 0 {
				share := min(float64(count)/hottest, 1)
				ink := canvas.Fade(canvas.Mix(assets.Blood[1], assets.Ember[0], share*share), 0.6+0.4*share)
				c.Fill(canvas.Box(x*heatCell, y*heatCell, heatCell, heatCell).Add(m.box.Min), ink)
			}
		}
	}
}
