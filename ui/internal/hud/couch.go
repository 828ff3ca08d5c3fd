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
	h.corner = image.Rectangle{}
	if count > 1 {
		h.corner = cornerBox(h.Canvas.Bounds(), i, count)
	}
}

func (p *Player) sharesView() bool { return !p.corner.Empty() }

// cornered is the seats that have a corner in the player's view, which is none unless it is shared.
func (p *Player) cornered() world.SeatSet {
	if !p.sharesView() {
		return 0
	}
	w := p.View.Confirmed
	return w.SeatsOf(w.Seats[p.Seat].Machine)
}

// seen is what the camera shows, of the couch or of the player alone.
func (h *HUD) seen() world.CouchView {
	if w := h.View.World; h.sharesView() && w.Couch(w.Seats[h.Seat].Machine) != 0 {
		return h.View.CouchView(w.Seats[h.Seat].Machine)
	}
	return world.CouchView{Centre: h.centre(), Zoom: fixed.One}
}

// ownTag is empty for someone alone, who is in the middle of the view and needs no name.
func (h *HUD) ownTag() string {
	if !h.sharesView() {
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
		h.drawCameraMark()
	}
	h.drawTeam()
	h.drawOverview(news)
	if !h.UnderMenu {
		couch[0].netStats.draw(h.Player)
	}
	for _, own := range couch {
		own.drawCorner(own.opacityOver(own.corner))
		own.cards.drawStack(own.opacityOver(own.cards.spread().row))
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
