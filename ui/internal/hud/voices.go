package hud

import (
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// drawVoices shows the key to talk, and names whoever speaks and has no bar or corner to show it on.
func (h *HUD) drawVoices() {
	c, w := h.Canvas, h.View.Confirmed
	if h.UnderMenu || cramped(c.Bounds()) {
		return
	}
	h.Voices.TalkHint(c, talkBox(), h.Keys.Prompt(input.Talk))
	unlisted, room := h.Voices.Heard()&^h.cornered(), netStatsBox(c.Bounds()) // the figures are seldom shown
	for id := range h.teamBars() {
		unlisted &^= id.Only()
	}
	for id := range unlisted.All() {
		banner := widget.Banner{Glyph: "glyph/speaking", Ink: widget.NameInk(c, w, id), Text: w.Seats[id].Name.String()}
		h.stack(banner, &room, canvas.Start)
	}
}
