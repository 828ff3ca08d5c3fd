package hud

import (
	"image"
	"image/color"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// How far from a hero's place its name and its speech stand.
const (
	tagBelow    = 19
	speechAbove = 36
)

// drawTags puts names and ailments under heroes, and quick chat over whoever said it.
func (h *HUD) drawTags() {
	c, w := h.Canvas, h.View.World
	for id := range (w.OnMap() & w.TeamOf(h.Seat)).All() {
		at, seat, ink := h.onCanvas(h.View.HeroPos(id)), &w.Seats[id], widget.SeatInk(id)
		below := at.Add(image.Pt(0, tagBelow))
		if id != h.Seat {
			style := canvas.Body.In(canvas.Mix(ink, canvas.Bright, 0.35)).Centred()
			c.Text(canvas.Around(below, 120, canvas.LineHeight), style, seat.Name.String())
			below.Y += canvas.LineHeight + 2
		}
		drawAilments(c, below, ailments(w, &w.Heroes[id]))
		if w.Tick < seat.Signals.ChatUntil {
			drawSpeech(c, at.Sub(image.Pt(0, speechAbove)), ink, chatWords(w, id))
		}
	}
}

func chatWords(w *world.World, id world.SeatID) string {
	return w.Rules.QuickChat.Messages[w.Seats[id].Signals.Chat]
}

func drawSpeech(c *canvas.Canvas, at image.Point, rim color.RGBA, words string) {
	bubble := canvas.Around(at, c.Measure(canvas.Body, words)+10, 13)
	c.Plate(bubble, canvas.Dark, rim)
	for row := range 3 {
		c.Fill(canvas.Box(at.X-2+row, bubble.Max.Y+row, 5-2*row, 1), rim)
	}
	c.Text(bubble, canvas.Body.In(canvas.Bright).Centred(), words)
}
