package hud

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	cornerWidth  = 190
	cornerHeight = 41
)

// Couch is the HUDs of players who share one view. What concerns them all is drawn once, and each
// has a corner of the foot, with their cards over it.
type Couch []*HUD

// cornerBox puts the first and the last at the ends of the foot, and any others between them.
func cornerBox(window image.Rectangle, i, count int) image.Rectangle {
	room := window.Inset(margin)
	width := min(cornerWidth, (room.Dx()+margin)/count-margin)
	return canvas.Box(room.Min.X+(room.Dx()-width)*i/(count-1), room.Max.Y-cornerHeight, width, cornerHeight)
}

// TakeCorner must come before Update. A HUD whose count is 1 has the whole foot.
func (h *HUD) TakeCorner(i, count int) {
	if h.cards.corner = (image.Rectangle{}); count > 1 {
		h.cards.corner = cornerBox(h.Canvas.Bounds(), i, count)
	}
}

// seen is what the camera shows, of the couch or of the player alone.
func (h *HUD) seen() world.CouchView {
	if w := h.View.World; !h.cards.corner.Empty() && w.Couch(w.Seats[h.Seat].Machine) != 0 {
		return h.View.CouchView(w.Seats[h.Seat].Machine)
	}
	return world.CouchView{Centre: h.centre(), Zoom: fixed.One}
}

// ownTag is empty for someone alone, who is in the middle of the view and needs no name.
func (h *HUD) ownTag() string {
	if h.cards.corner.Empty() {
		return ""
	}
	return h.View.World.Seats[h.Seat].Name.String()
}

// narrator is whose notices and pointers show: someone who can act on them, if anyone can.
func (couch Couch) narrator() *HUD {
	for _, h := range couch {
		if h.View.Confirmed.Living().Has(h.Seat) {
			return h
		}
	}
	return couch[0]
}

// Draw is HUD.Draw for all of them.
func (couch Couch) Draw(news []widget.Banner) {
	h := couch.narrator()
	h.drawTags()
	if h.View.World.Couch(h.View.World.Seats[h.Seat].Machine) == 0 {
		h.drawSights()
	}
	couch.drawShared(h, news)
	for _, own := range couch {
		own.drawCorner(couch.opacityOver(own.cards.corner))
		own.cards.drawStack(couch.opacityOver(own.cards.spread().row))
	}
	for _, own := range couch {
		if own.sheetOpen {
			own.drawPages()
			break
		}
	}
	for _, own := range couch {
		own.drawReticle()
		own.signals.draw()
	}
}

func (couch Couch) drawShared(h *HUD, news []widget.Banner) {
	others := h.View.Confirmed.TeamOf(h.Seat)
	for _, own := range couch {
		others &^= own.Seat.Only()
	}
	if others != 0 {
		h.drawTeam()
	}
	h.drawOverview(news)
	if !h.UnderMenu {
		couch[0].netStats.draw(h.Player)
	}
}

// opacityOver also fades a panel for a hero, since a shared view keeps none of them in its middle.
func (couch Couch) opacityOver(panel image.Rectangle) float64 {
	opacity := couch[0].opacityOver(panel)
	for _, h := range couch {
		if h.View.World.Heroes[h.Seat].State != world.NoHero {
			opacity = min(opacity, opacityNear(panel, h.onCanvas(h.View.HeroPos(h.Seat))))
		}
	}
	return opacity
}

// DrawPart is Draw for a part of a split screen, which says whose it is where no party's bars do.
func (h *HUD) DrawPart(news []widget.Banner) {
	h.Draw(news)
	if c, w := h.Canvas, h.View.Confirmed; cramped(c.Bounds()) {
		name := w.Seats[h.Seat].Name.String()
		width := min(c.Measure(canvas.Body, name)+widget.GlyphSize+margin, scoreBox(c.Bounds()).Min.X-margin)
		plate := canvas.Box(margin-2, margin-2, width, 13)
		c.Shade(plate)
		widget.HeroMark(c, canvas.CutLeft(&plate, widget.GlyphSize+1), w, h.Seat)
		c.Text(plate, canvas.Body.In(widget.NameInk(c, w, h.Seat)), name)
	}
}
