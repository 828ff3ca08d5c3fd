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
	heroHalfWidth      = 12
	heroHeight         = 28
	nameTagOffset      = 14
	speechBubbleOffset = 36
	pingLabelOffset    = 18
)

// tagLayout is the places that a tag must keep off.
type tagLayout []image.Rectangle

func (r *tagLayout) overlaps(box image.Rectangle) bool { return slices.ContainsFunc(*r, box.Overlaps) }

// reserve moves a box down until it is clear, and keeps later ones off it.
func (r *tagLayout) reserve(box image.Rectangle) image.Rectangle {
	for r.overlaps(box) {
		box = box.Add(image.Pt(0, 1))
	}
	*r = append(*r, box)
	return box
}

func heroSpriteBox(at image.Point) image.Rectangle {
	return image.Rect(at.X-heroHalfWidth, at.Y-heroHeight, at.X+heroHalfWidth, at.Y+nameTagOffset)
}

// drawNameTags puts names and ailments under heroes, words under pings, and quick chat over whoever said it.
func (h *HUD) drawNameTags() {
	w := h.View.World
	team := w.SeatsOnMap() & w.TeamSeats(h.Seat)
	var area tagLayout
	if team.Has(h.Seat) {
		area.reserve(heroSpriteBox(h.worldToCanvas(h.View.HeroPos(h.Seat))))
		h.drawNameTag(&area, h.Seat, h.ownNameTag())
	}
	for id := range (team &^ h.Seat.AsSet()).All() {
		h.drawNameTag(&area, id, w.Seats[id].Name.String())
	}
	for id, ping := range teamPings(w, h.Seat) {
		c, text := h.Canvas, pingKinds[ping.Kind].words
		box := canvas.BoxAround(h.worldToCanvas(ping.Pos).Add(image.Pt(0, pingLabelOffset)), c.TextWidth(canvas.Body, text)+margin, statusLabelHeight)
		box = area.reserve(box)
		c.DrawShade(box)
		c.DrawText(box, canvas.Body.WithColor(canvas.Mix(pingColor(c, w, id, ping), canvas.Bright, 0.35)).Centered(), text)
	}
	for id := range team.All() {
		if w.Tick < w.Seats[id].Signals.ChatUntil {
			at := h.worldToCanvas(h.View.HeroPos(id)).Sub(image.Pt(0, speechBubbleOffset))
			drawSpeechBubble(h.Canvas, at, widget.HeroColor(h.Canvas, w, id), quickChatText(w, id))
		}
	}
}

// drawNameTag shows a name, unless it is empty, and the hero's ailments under it.
func (h *HUD) drawNameTag(area *tagLayout, id world.SeatID, name string) {
	c, w := h.Canvas, h.View.World
	at, list := h.worldToCanvas(h.View.HeroPos(id)), statusLabels(w, &w.Heroes[id])
	nameHeight, width := 0, c.TextWidth(canvas.Body, name)+margin
	if name != "" {
		nameHeight = canvas.LineHeight + 1
	}
	for _, label := range list {
		width = max(width, label.width(c))
	}
	box := canvas.Box(at.X-width/2, at.Y+nameTagOffset, width, nameHeight+len(list)*statusLabelHeight)
	if len(list) == 0 && (name == "" || area.overlaps(box)) {
		return // a name pushed aside would label the wrong hero, and the seat's mark still tells them apart
	}
	box = area.reserve(box)
	if name != "" {
		c.Fill(canvas.Box(box.Min.X, box.Min.Y, width, nameHeight), canvas.Fade(canvas.Dark, 0.6))
		if h.Voices.Audible().Has(id) {
			widget.DrawSpeakingIcon(c, canvas.Box(box.Max.X+1, box.Min.Y, widget.GlyphSize, nameHeight))
		}
	}
	style := canvas.Body.WithColor(widget.NameColor(c, w, id)).Centered()
	c.DrawText(canvas.CutTop(&box, nameHeight), style, name)
	for _, label := range list {
		label.draw(c, canvas.CutTop(&box, statusLabelHeight))
	}
}

func quickChatText(w *world.World, id world.SeatID) string {
	return w.Rules.QuickChat.Messages[w.Seats[id].Signals.Chat]
}

func drawSpeechBubble(c *canvas.Canvas, at image.Point, border color.RGBA, text string) {
	bubble := canvas.BoxAround(at, c.TextWidth(canvas.Body, text)+10, 13)
	c.DrawPlate(bubble, canvas.Dark, border)
	for row := range 3 {
		c.Fill(canvas.Box(at.X-2+row, bubble.Max.Y+row, 5-2*row, 1), border)
	}
	c.DrawText(bubble, canvas.Body.WithColor(canvas.Bright).Centered(), text)
}
