package hud

import (
	"image"
	"log/slog"

	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/buildpanel"
	"altair/ui/internal/hud/scoreboard"
	"altair/ui/internal/input"
)

const (
	scoreboardWidth    = 420
	scoreboardPadding  = 5
	minBuildPageHeight = 236 // units high
)

// updateBuildPanel leaves a key that does both to someone with no hero on the map, who needs it to look around.
func (h *HUD) updateBuildPanel(in *input.State) {
	w := h.View.Confirmed
	open := in.Held.Has(input.BuildPanel) && (w.Mode().HUD == data.ScoreHUD ||
		(w.SeatsOnMap().Has(h.Seat) || !in.Held.Has(input.Next)) && w.Heroes[h.focus.Follow].State != world.NoHero)
	if open && !h.buildPanelOpen {
		slog.Debug("build sheet")
		h.scoresFirst = !h.scoresFirst
	}
	h.buildPanelOpen = open
}

// drawBuildAndScores draws the build sheet, the scoreboard or both. Where both do not fit, they take turns.
func (h *HUD) drawBuildAndScores() {
	c, w := h.Canvas, h.View.Confirmed
	window, table := c.Bounds(), scoreboard.Table{World: w, Own: h.focus.Own, Voices: h.Voices}
	if h.Online {
		table.Status = h.Status
	}
	height := table.Height() + 2*scoreboardPadding
	left, right := buildPageBoxes(window)
	hasBuild := h.showsBuild() && h.displayedHero().State != world.NoHero
	switch above := window.Dy() - height - 3*margin; {
	case hasBuild && w.Mode().HUD == data.ScoreHUD && above >= minBuildPageHeight:
		left.Min.Y, left.Max.Y = margin, margin+min(above, buildPageHeight)
		right.Min.Y, right.Max.Y = left.Min.Y, left.Max.Y
		buildpanel.Draw(c, left, right, w.Rules, h.displayedHero())
		drawScoreboard(c, centeredBox(window, scoreboardWidth, left.Max.Y+margin, left.Max.Y+margin+height), table)
	case hasBuild && (w.Mode().HUD != data.ScoreHUD || !h.scoresFirst):
		h.drawClock()
		buildpanel.Draw(c, left, right, w.Rules, h.displayedHero())
		h.drawLoadout()
	default:
		h.drawClock()
		h.drawLoadout()
		area := image.Rect(margin, clockBox(window).Max.Y+2, window.Max.X-margin, window.Max.Y-margin)
		drawScoreboard(c, canvas.ClampBox(canvas.Centered(window, min(scoreboardWidth, area.Dx()), min(height, area.Dy())), area), table)
	}
}

func drawScoreboard(c *canvas.Canvas, box image.Rectangle, table scoreboard.Table) {
	c.DrawPlate(box, canvas.Fade(assets.Night[0], 0.9), assets.Night[3])
	c.DrawCorners(box, canvas.Amber)
	table.Draw(c, box.Inset(scoreboardPadding))
}

// displayedHero is the hero whose build and bars are shown: the one that the camera follows, unless
// the player waits for their own to come back.
func (h *HUD) displayedHero() *world.Hero {
	w := h.View.Confirmed
	if h.awaitsRespawn() {
		return &w.Heroes[h.Seat]
	}
	return &w.Heroes[h.focus.Follow]
}
