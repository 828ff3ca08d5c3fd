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

// Link is how well a seat is heard.
type Link struct {
	link.Quality
	Silent bool
}

// LinkOf is the link between a seat and the host.
func LinkOf(status *session.Status, w *world.World, id world.SeatID) Link {
	return Link{status.Links[id], w.Seats[id].Presence == world.Silent}
}

// bars rates a link from 0 to 3.
func (l Link) bars() int {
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

// Icon draws the link's bars.
func (l Link) Icon(c *canvas.Canvas, box image.Rectangle) {
	c.Picture(box, canvas.Picture{Name: "glyph/signal", Frame: l.bars()})
}

// Draw puts the bars and the round trip in the middle of a line.
func (l Link) Draw(c *canvas.Canvas, line image.Rectangle) {
	text := strconv.FormatInt(l.RoundTrip.Milliseconds(), 10) + " ms"
	if l.Silent {
		text = "lost"
	}
	line = canvas.Centred(line, GlyphSize+2+c.Measure(canvas.Body, text), line.Dy())
	l.Icon(c, canvas.CutLeft(&line, GlyphSize))
	c.Text(line, canvas.Body.In(canvas.Plain).Right(), text)
}
