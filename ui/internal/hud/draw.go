package hud

import (
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// Draw paints the HUD over the scene. News is what the session has to say.
func (h *HUD) Draw(news []widget.Banner) {
	h.drawTags()
	h.drawCameraMark()
	switch {
	case h.sheetOpen:
		h.drawPages()
	case h.cards.showing() && h.cards.atLeisure():
		h.drawChoice()
		h.drawLoadout()
	default:
		h.drawFight(news)
		h.drawLoadout()
	}
	h.drawReticle()
	h.signals.draw()
}

// DrawPart is Draw for a part of a split screen, which says whose it is where no party's bars do.
func (h *HUD) DrawPart(news []widget.Banner) {
	h.Draw(news)
	if c, w := h.Canvas, h.View.Confirmed; cramped(c.Bounds()) {
		name := w.Seats[h.Seat].Name.String()
		width := min(c.Measure(canvas.Body, name)+widget.GlyphSize+margin, scoreBox(c.Bounds()).Min.X-margin)
		plate := canvas.Box(margin-2, margin-2, width, 13)
		c.Shade(plate)
		drawName(c, plate, w, h.Seat)
	}
}

// drawChoice is the HUD while the world waits for a card. Only the loadout, which the card adds to, stays bright.
func (h *HUD) drawChoice() {
	c, spread := h.Canvas, h.cards.spread()
	h.drawTeam()
	h.drawMinimap()
	if !clockBox(c.Bounds()).Overlaps(spread.title) {
		h.drawClock()
	}
	c.Fill(c.Bounds(), canvas.Fade(canvas.Dark, 0.55))
	h.cards.draw()
	h.drawLesson(&spread.below)
}

// drawOverview is the part that is about the run and not the hero, which a couch shares.
func (h *HUD) drawOverview(news []widget.Banner) {
	h.drawClock()
	h.drawMinimap()
	h.drawVoices()
	if h.boss.showing(h.Canvas.Now) {
		h.boss.draw(h.Player)
	} else {
		h.drawBossBar()
	}
	h.drawPointers(h.drawFeed(), h.drawNotices(news))
}

func (h *HUD) drawFight(news []widget.Banner) {
	h.drawTeam()
	h.drawOverview(news)
	if h.awaitsRespawn() && !h.UnderMenu {
		h.tidings.kills.DrawFall(h.Canvas, h.match(), fallBox(h.Canvas.Bounds()))
	}
	if !h.UnderMenu && !netStatsBox(h.Canvas.Bounds()).Overlaps(h.cards.shelf()) {
		h.netStats.draw(h.Player)
	}
	h.cards.draw()
}
