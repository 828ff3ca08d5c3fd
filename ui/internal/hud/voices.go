package hud

import (
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// drawVoiceStatus shows the key to talk, and names whoever speaks and has no bar or corner to show it on.
func (h *HUD) drawVoiceStatus() {
	c, w := h.Canvas, h.View.Confirmed
	if h.UnderMenu || isCompact(c.Bounds()) {
		return
	}
	h.Voices.DrawTalkHint(c, talkHintBox(), h.Keys.Prompt(input.Talk))
	unlisted, area := h.Voices.Audible()&^h.sharedViewSeats(), netStatsBox(c.Bounds()) // the figures are seldom shown
	for id := range h.teamBars() {
		unlisted &^= id.AsSet()
	}
	for id := range unlisted.All() {
		banner := widget.Banner{Glyph: "glyph/speaking", Color: widget.NameColor(c, w, id), Text: w.Seats[id].Name.String()}
		h.drawStackedBanner(banner, &area, canvas.AlignStart)
	}
}
