package hud

import (
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// Draw paints the HUD over the scene. News is what the session has to say.
func (h *HUD) Draw(banners []widget.Banner) {
	h.drawNameTags()
	h.drawFreeCameraMarker()
	switch {
	case h.buildPanelOpen:
		h.drawBuildAndScores()
	case h.cards.isVisible() && h.cards.isWorldPaused():
		h.drawPausedCardChoice()
		h.drawLoadout()
	default:
		h.drawCombatHUD(banners)
		h.drawLoadout()
	}
	h.drawReticle()
	h.ping.draw()
}

// DrawSplitScreen is Draw for a part of a split screen, which says whose it is where no party's bars do.
func (h *HUD) DrawSplitScreen(banners []widget.Banner) {
	h.Draw(banners)
	if c, w := h.Canvas, h.View.Confirmed; isCompact(c.Bounds()) {
		name := w.Seats[h.Seat].Name.String()
		width := min(c.TextWidth(canvas.Body, name)+widget.GlyphSize+margin, scoreBox(c.Bounds()).Min.X-margin)
		plate := canvas.Box(margin-2, margin-2, width, 13)
		c.DrawShade(plate)
		drawName(c, plate, w, h.Seat)
	}
}

// drawPausedCardChoice is the HUD while the world waits for a card. Only the loadout, which the card adds to, stays bright.
func (h *HUD) drawPausedCardChoice() {
	c, layout := h.Canvas, h.cards.layout()
	h.drawTeam()
	h.drawMinimap()
	if !clockBox(c.Bounds()).Overlaps(layout.title) {
		h.drawClock()
	}
	c.Fill(c.Bounds(), canvas.Fade(canvas.Dark, 0.55))
	h.cards.draw()
	h.drawTutorialHint(&layout.below)
}

// drawRunInfo is the part that is about the run and not the hero, which a couch shares.
func (h *HUD) drawRunInfo(banners []widget.Banner) {
	h.drawClock()
	h.drawMinimap()
	h.drawVoiceStatus()
	if h.bossWarning.isVisible(h.Canvas.Now) {
		h.bossWarning.draw(h.Player)
	} else {
		h.drawBossBar()
	}
	h.drawPointers(h.drawFeed(), h.drawNotices(banners))
}

func (h *HUD) drawCombatHUD(banners []widget.Banner) {
	h.drawTeam()
	h.drawRunInfo(banners)
	if h.awaitsRespawn() && !h.UnderMenu {
		h.matchFeed.kills.DrawDeathPanel(h.Canvas, h.confirmedMatch(), deathPanelBox(h.Canvas.Bounds()))
	}
	if !h.UnderMenu && !netStatsBox(h.Canvas.Bounds()).Overlaps(h.cards.occupiedArea()) {
		h.netStats.draw(h.Player)
	}
	h.cards.draw()
}
