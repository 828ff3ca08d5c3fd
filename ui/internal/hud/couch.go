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
	area := window.Inset(margin)
	width := min(cornerWidth, (area.Dx()+margin)/count-margin)
	return canvas.Box(area.Min.X+(area.Dx()-width)*i/(count-1), area.Max.Y-cornerHeight, width, cornerHeight)
}

// AssignCorner must come before Update. A HUD whose count is 1 has the whole foot.
func (h *HUD) AssignCorner(i, count int) {
	h.corner = image.Rectangle{}
	if count > 1 {
		h.corner = cornerBox(h.Canvas.Bounds(), i, count)
	}
}

func (p *Player) sharesView() bool { return !p.corner.Empty() }

// sharedViewSeats is the seats that have a corner in the player's view, which is none unless it is shared.
func (p *Player) sharedViewSeats() world.SeatSet {
	if !p.sharesView() {
		return 0
	}
	w := p.View.Confirmed
	return w.SeatsOf(w.Seats[p.Seat].Machine)
}

// cameraView is what the camera shows, of the couch or of the player alone.
func (h *HUD) cameraView() world.CouchView {
	if w := h.View.World; h.sharesView() && w.SharedViewSeats(w.Seats[h.Seat].Machine) != 0 {
		return h.View.CouchView(w.Seats[h.Seat].Machine)
	}
	return world.CouchView{Center: h.cameraCenter(), Zoom: fixed.One}
}

// ownNameTag is empty for someone alone, who is in the middle of the view and needs no name.
func (h *HUD) ownNameTag() string {
	if !h.sharesView() {
		return ""
	}
	return h.View.World.Seats[h.Seat].Name.String()
}

// primaryHUD is whose notices and pointers show: someone who can act on them, if anyone can.
func (couch Couch) primaryHUD() *HUD {
	for _, h := range couch {
		if h.View.Confirmed.LivingSeats().Has(h.Seat) {
			return h
		}
	}
	return couch[0]
}

// Draw is HUD.Draw for all of them.
func (couch Couch) Draw(banners []widget.Banner) {
	h := couch.primaryHUD()
	h.drawNameTags()
	if h.View.World.SharedViewSeats(h.View.World.Seats[h.Seat].Machine) == 0 {
		h.drawFreeCameraMarker()
	}
	h.drawTeam()
	h.drawRunInfo(banners)
	if !h.UnderMenu {
		couch[0].netStats.draw(h.Player)
	}
	for _, own := range couch {
		own.drawCornerPanel(own.panelOpacity(own.corner))
		own.cards.drawStacked(own.panelOpacity(own.cards.layout().row))
	}
	for _, own := range couch {
		if own.buildPanelOpen {
			own.drawBuildAndScores()
			break
		}
	}
	for _, own := range couch {
		own.drawReticle()
		own.ping.draw()
	}
}
