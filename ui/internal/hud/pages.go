package hud

import (
	"image"
	"log/slog"

	"altair/assets"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/buildpanel"
	"altair/ui/internal/hud/scoreboard"
	"altair/ui/internal/input"
)

const (
	boardWidth   = 420
	boardPadding = 5
	leastSheet   = 236 // units high
)

// holdSheet leaves a key that does both to someone with no hero on the map, who needs it to look around.
func (h *HUD) holdSheet(in *input.State) {
	w := h.View.Confirmed
	open := in.Held.Has(input.BuildSheet) && (w.Mode().IsContest() ||
		(w.OnMap().Has(h.Seat) || !in.Held.Has(input.Next)) && w.Heroes[h.focus.Follow].State != world.NoHero)
	if open && !h.sheetOpen {
		slog.Debug("build sheet")
		h.scoresFirst = !h.scoresFirst
	}
	h.sheetOpen = open
}

// drawPages draws the build sheet, the scoreboard or both. Where both do not fit, they take turns.
func (h *HUD) drawPages() {
	c, w := h.Canvas, h.View.Confirmed
	window, table := c.Bounds(), scoreboard.Table{World: w, Own: h.focus.Own, Voices: h.Voices}
	if h.Online {
		table.Status = h.Status
	}
	height := table.Height() + 2*boardPadding
	left, right := sheetBoxes(window)
	hasBuild := h.showsBuild() && h.studied().State != world.NoHero
	switch above := window.Dy() - height - 3*margin; {
	case hasBuild && w.Mode().IsContest() && above >= leastSheet:
		left.Min.Y, left.Max.Y = margin, margin+min(above, sheetHeight)
		right.Min.Y, right.Max.Y = left.Min.Y, left.Max.Y
		buildpanel.Draw(c, left, right, w.Rules, h.studied())
		drawBoard(c, middle(window, boardWidth, left.Max.Y+margin, left.Max.Y+margin+height), table)
	case hasBuild && (!w.Mode().IsContest() || !h.scoresFirst):
		h.drawClock()
		buildpanel.Draw(c, left, right, w.Rules, h.studied())
		h.drawLoadout()
	default:
		h.drawClock()
		h.drawLoadout()
		room := image.Rect(margin, clockBox(window).Max.Y+2, window.Max.X-margin, window.Max.Y-margin)
		drawBoard(c, canvas.Within(canvas.Centred(window, min(boardWidth, room.Dx()), min(height, room.Dy())), room), table)
	}
}

func drawBoard(c *canvas.Canvas, box image.Rectangle, table scoreboard.Table) {
	c.Plate(box, canvas.Fade(assets.Night[0], 0.9), assets.Night[3])
	c.Corners(box, canvas.Amber)
	table.Draw(c, box.Inset(boardPadding))
}

// studied is the hero whose build and bars are shown: the one that the camera follows, unless
// the player waits for their own to come back.
func (h *HUD) studied() *world.Hero {
	w := h.View.Confirmed
	if h.awaitsRespawn() {
		return &w.Heroes[h.Seat]
	}
	return &w.Heroes[h.focus.Follow]
}
