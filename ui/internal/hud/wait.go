package hud

import (
	"fmt"
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// WaitingForText names those whom a stopped run is waiting for.
func WaitingForText(w *world.World) string {
	const maxNames = 2
	if count := w.WaitingFor.Count(); count > maxNames {
		return fmt.Sprintf("Waiting for %d players", count)
	}
	var names []string
	for id := range w.WaitingFor.All() {
		names = append(names, w.Seats[id].Name.String())
	}
	return "Waiting for " + words.JoinList(names, "and")
}

// drawWaitingPanel says why the world has stopped, and for how long. Nothing moves, so it may cover a hero.
func (h *HUD) drawWaitingPanel(area *image.Rectangle) {
	const (
		padding, titleHeight, barHeight, maxWidth = 6, 14, 4, 290
		reason                                    = "Everyone who is still standing has lost their connection, so the run has stopped. It goes on when they are back, and is lost if the time runs out."
	)
	c, w := h.Canvas, h.View.Confirmed
	width, left := min(area.Dx(), maxWidth), w.RemainingReconnectWait()
	height := titleHeight + barHeight + c.ParagraphHeight(canvas.Body, width-2*padding, reason) + canvas.LineHeight + 4*padding
	box := canvas.Box(area.Min.X+(area.Dx()-width)/2, area.Min.Y, width, height)
	canvas.CutTop(area, min(height+1, area.Dy()))
	c.DrawPlate(box, canvas.Fade(canvas.Dark, 0.92), canvas.Gold)
	box = box.Inset(padding)

	title, countdown := canvas.CutTop(&box, titleHeight), fmt.Sprintf("%ds", left.Seconds().Ceil())
	c.DrawSprite(canvas.CutLeft(&title, widget.GlyphSize), "glyph/signal")
	canvas.CutLeft(&title, padding)
	c.DrawText(canvas.CutRight(&title, c.TextWidth(canvas.Heading, countdown)+padding), canvas.Heading.WithColor(canvas.Bright).RightAligned(), countdown)
	c.DrawText(title, canvas.Heading.WithColor(canvas.Gold), WaitingForText(w))
	c.DrawBar(canvas.CutTop(&box, barHeight), float64(left)/float64(max(left+w.Run.ReconnectWait.Elapsed, 1)), canvas.Gold)
	canvas.CutTop(&box, padding)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Bright), reason)

	line := canvas.CutBottom(&box, canvas.LineHeight)
	if couch := w.SeatsOf(w.Seats[h.Seat].Machine); couch != 0 && w.IsLeader(w.FirstJoined(couch)) {
		widget.Hint{Key: h.Keys.Prompt(input.Menu), Label: "Open the menu to give up"}.Draw(c, &line)
	} else {
		c.DrawText(line, canvas.Body.WithColor(canvas.Plain), "Only the leader can end the wait early.")
	}
}
