package widget

import (
	"image"
	"image/color"

	"altair/ui/internal/canvas"
)

// BannerHeight is the room that a banner takes.
const BannerHeight = 15

// Banner is a line of news or advice. One without text is none.
type Banner struct {
	Glyph string
	Ink   color.RGBA
	Text  string
}

// Draw puts the banner in the middle of a line.
func (b Banner) Draw(c *canvas.Canvas, line image.Rectangle) {
	box := canvas.Centred(line, min(GlyphSize+15+c.Measure(canvas.Body, b.Text), line.Dx()), BannerHeight)
	c.Plate(box, canvas.Fade(canvas.Dark, 0.85), canvas.Mix(canvas.Dark, b.Ink, 0.55))
	CentredFigure(c, box, b.Glyph, canvas.Body.In(b.Ink), b.Text)
}
