package widget

import (
	"image"
	"strconv"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
	"altair/net/session"
	"altair/ui/internal/canvas"
)

// LinkIndicator is how well a seat is heard.
type LinkIndicator struct {
	link.Quality
	Silent bool
}

// LinkIndicatorFor is the link between a seat and the host.
func LinkIndicatorFor(status *session.Status, w *world.World, id world.SeatID) LinkIndicator {
	return LinkIndicator{status.Links[id], w.Seats[id].Presence == world.Silent}
}

// signalBars rates a link from 0 to 3.
func (l LinkIndicator) signalBars() int {
	const percent = fixed.One / 100
	switch {
	case l.Silent:
		return 0
	case l.RoundTrip > 220*time.Millisecond || l.Loss > 8*percent:
		return 1
	case l.RoundTrip > 120*time.Millisecond || l.Loss > 3*percent:
		return 2
	}
	return 3
}

// DrawIcon draws the link's bars.
func (l LinkIndicator) DrawIcon(c *canvas.Canvas, box image.Rectangle) {
	c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "glyph/signal", Frame: l.signalBars()})
}

// Draw puts the bars and the round trip in the middle of a line.
func (l LinkIndicator) Draw(c *canvas.Canvas, line image.Rectangle) {
	text := strconv.FormatInt(l.RoundTrip.Milliseconds(), 10) + " ms"
	if l.Silent {
		text = "lost"
	}
	line = canvas.Centered(line, GlyphSize+2+c.TextWidth(canvas.Body, text), line.Dy())
	l.DrawIcon(c, canvas.CutLeft(&line, GlyphSize))
	c.DrawText(line, canvas.Body.WithColor(canvas.Plain).RightAligned(), text)
}
