package shop

import (
	"fmt"
	"image"
	"image/color"

	"altair/assets"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// drawCounter shows one ware at length.
func (s *shop) drawCounter(c *canvas.Canvas, box image.Rectangle, w *ware) {
	drawShowcase(c, &box, w.picture(2), w.name, w.purpose)
	if !w.isClass {
		drawFact(c, &box, "Level", fmt.Sprintf("%d of %d", w.level, w.levels), canvas.Bright)
		drawFact(c, &box, "Now", w.now, canvas.Bright)
		if !w.soldOut() {
			drawFact(c, &box, "Next level", w.next, canvas.Good)
		}
	}
	s.drawPrice(c, canvas.CutBottom(&box, 42), w)
}

// drawShowcase cuts its room off the top of a box.
func drawShowcase(c *canvas.Canvas, box *image.Rectangle, picture canvas.Picture, name, purpose string) {
	stand := canvas.CutTop(box, 82)
	c.Plate(stand, canvas.Mix(canvas.Dark, canvas.Amber, 0.08), assets.Night[3])
	c.Picture(stand.Add(image.Pt(0, int(3*c.Pulse(2*fixed.Second))-1)), picture)
	c.Text(canvas.CutTop(box, 20), canvas.Heading.In(canvas.Gold).Centred(), name)
	text := canvas.CutTop(box, 3*canvas.LineHeight)
	c.Paragraph(&text, canvas.Body.In(canvas.Plain).Centred(), purpose)
	c.Rule(canvas.CutTop(box, 7))
}

func drawFact(c *canvas.Canvas, box *image.Rectangle, label, value string, ink color.RGBA) {
	line := canvas.CutTop(box, 13)
	c.Flow(&line, canvas.Body.In(canvas.Muted), label)
	c.Text(line, canvas.Body.In(ink).Right(), value)
}

func (s *shop) drawPrice(c *canvas.Canvas, box image.Rectangle, w *ware) {
	coins := s.progress.Coins
	if w.soldOut() {
		widget.CentredFigure(c, box, "glyph/check", canvas.Heading.In(canvas.Good), "All yours")
		return
	}
	widget.CentredFigure(c, canvas.CutTop(&box, 18), "glyph/coin", canvas.Heading.In(canvas.Gold), words.Grouped(w.price))
	if w.affordable(coins) {
		c.Text(canvas.CutTop(&box, 12), canvas.Body.In(canvas.Good).Centred(), "Leaves you "+words.Grouped(coins-w.price))
		return
	}
	c.Bar(canvas.CutTop(&box, 7), float64(coins)/float64(w.price), canvas.Amber)
	c.Text(box, canvas.Body.In(canvas.Amber).Centred(), words.Grouped(w.price-coins)+" more to earn")
}
