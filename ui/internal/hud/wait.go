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

// WaitingFor names those whom a stopped run is waiting for.
func WaitingFor(w *world.World) string {
	const mostNames = 2
	if count := w.Awaited.Count(); count > mostNames {
		return fmt.Sprintf("Waiting for %d players", count)
	}
	var names []string
	for id := range w.Awaited.All() {
		names = append(names, w.Seats[id].Name.String())
	}
	return "Waiting for " + words.List(names, "and")
}

// drawWait says why the world has stopped, and for how long. Nothing moves, so it may cover a hero.
func (h *HUD) drawWait(room *image.Rectangle) {
	const (
		padding, titleHeight, barHeight, widest = 6, 14, 4, 290
		reason                                  = "Everyone who is still standing has lost their connection, so the run has stopped. It goes on when they are back, and is lost if the time runs out."
	)
	c, w := h.Canvas, h.View.Confirmed
	width, left := min(room.Dx(), widest), w.WaitLeft()
	height := titleHeight + barHeight + c.ParagraphHeight(canvas.Body, width-2*padding, reason) + canvas.LineHeight + 4*padding
	box := canvas.Box(room.Min.X+(room.Dx()-width)/2, room.Min.Y, width, height)
	canvas.CutTop(room, min(height+1, room.Dy()))
	c.Plate(box, canvas.Fade(canvas.Dark, 0.92), canvas.Gold)
	box = box.Inset(padding)

	title, countdown := canvas.CutTop(&box, titleHeight), fmt.Sprintf("%ds", left.Seconds().Ceil())
	c.Sprite(canvas.CutLeft(&title, widget.GlyphSize), "glyph/signal")
	canvas.CutLeft(&title, padding)
	c.Text(canvas.CutRight(&title, c.Measure(canvas.Heading, countdown)+padding), canvas.Heading.In(canvas.Bright).Right(), countdown)
	c.Text(title, canvas.Heading.In(canvas.Gold), WaitingFor(w))
	c.Bar(canvas.CutTop(&box, barHeight), float64(left)/float64(max(left+w.Run.Wait.Elapsed, 1)), canvas.Gold)
	canvas.CutTop(&box, padding)
	c.Paragraph(&box, canvas.Body.In(canvas.Bright), reason)

	line := canvas.CutBottom(&box, canvas.LineHeight)
	if couch := w.SeatsOf(w.Seats[h.Seat].Machine); couch != 0 && w.Leads(w.Earliest(couch)) {
		widget.Hint{Key: h.Keys.Prompt(input.Menu), Does: "Open the menu to give up"}.Draw(c, &line)
	} else {
		c.Text(line, canvas.Body.In(canvas.Plain), "Only the leader can end the wait early.")
	}
}
