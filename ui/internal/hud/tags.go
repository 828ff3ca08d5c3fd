package hud

import (
	"image"
	"image/color"
	"slices"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// How far from a hero's place its figure reaches, and its tag and its speech stand.
const (
	figureAside = 12
	figureAbove = 28
	tagBelow    = 14
	speechAbove = 36
	pingBelow   = 18
)

// tagRoom is the places that a tag must keep off.
type tagRoom []image.Rectangle

func (r *tagRoom) taken(box image.Rectangle) bool { return slices.ContainsFunc(*r, box.Overlaps) }

// claim moves a box down until it is clear, and keeps later ones off it.
func (r *tagRoom) claim(box image.Rectangle) image.Rectangle {
	for r.taken(box) {
		box = box.Add(image.Pt(0, 1))
	}
	*r = append(*r, box)
	return box
}

func figureBox(at image.Point) image.Rectangle {
	return image.Rect(at.X-figureAside, at.Y-figureAbove, at.X+figureAside, at.Y+tagBelow)
}

// drawTags puts names and ailments under heroes, words under pings, and quick chat over whoever said it.
func (h *HUD) drawTags() {
	w := h.View.World
	team := w.OnMap() & w.TeamOf(h.Seat)
	var room tagRoom
	if team.Has(h.Seat) {
		room.claim(figureBox(h.onCanvas(h.View.HeroPos(h.Seat))))
		h.drawTag(&room, h.Seat, h.ownTag())
	}
	for id := range (team &^ h.Seat.Only()).All() {
		h.drawTag(&room, id, w.Seats[id].Name.String())
	}
	for id, ping := range pings(w, h.Seat) {
		c, words := h.Canvas, pingKinds[ping.Kind].words
		box := canvas.Around(h.onCanvas(ping.Pos).Add(image.Pt(0, pingBelow)), c.Measure(canvas.Body, words)+margin, ailmentHeight)
		box = room.claim(box)
		c.Shade(box)
		c.Text(box, canvas.Body.In(canvas.Mix(pingInk(c, w, id, ping), canvas.Bright, 0.35)).Centred(), words)
	}
	for id := range team.All() {
		if w.Tick < w.Seats[id].Signals.ChatUntil {
			at := h.onCanvas(h.View.HeroPos(id)).Sub(image.Pt(0, speechAbove))
			drawSpeech(h.Canvas, at, widget.HeroInk(h.Canvas, w, id), chatWords(w, id))
		}
	}
}

// drawTag shows a name, unless it is empty, and the hero's ailments under it.
func (h *HUD) drawTag(room *tagRoom, id world.SeatID, name string) {
	c, w := h.Canvas, h.View.World
	at, list := h.onCanvas(h.View.HeroPos(id)), ailments(w, &w.Heroes[id])
	nameHeight, width := 0, c.Measure(canvas.Body, name)+margin
	if name != "" {
		nameHeight = canvas.LineHeight + 1
	}
	for _, a := range list {
		width = max(width, a.width(c))
	}
	box := canvas.Box(at.X-width/2, at.Y+tagBelow, width, nameHeight+len(list)*ailmentHeight)
	if len(list) == 0 && (name == "" || room.taken(box)) {
		return // a name pushed aside would label the wrong hero, and the seat's mark still tells them apart
	}
	box = room.claim(box)
	if name != "" {
		c.Fill(canvas.Box(box.Min.X, box.Min.Y, width, nameHeight), canvas.Fade(canvas.Dark, 0.6))
		if h.Voices.Heard().Has(id) {
			widget.Speaking(c, canvas.Box(box.Max.X+1, box.Min.Y, widget.GlyphSize, nameHeight))
		}
	}
	style := canvas.Body.In(widget.NameInk(c, w, id)).Centred()
	c.Text(canvas.CutTop(&box, nameHeight), style, name)
	for _, a := range list {
		a.draw(c, canvas.CutTop(&box, ailmentHeight))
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
