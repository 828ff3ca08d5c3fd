package widget

import (
	"image"

	"altair/ui/internal/canvas"
)

// MidParagraph draws wrapped text midway up a box.
func MidParagraph(c *canvas.Canvas, box image.Rectangle, style canvas.Style, text string) {
	box = canvas.Centred(box, box.Dx(), c.ParagraphHeight(style.Font, box.Dx(), text))
	c.Paragraph(&box, style, text)
}

// Placeholder stands where a list has nothing to show, and says why.
type Placeholder struct {
	Sprite        string
	Frame         int
	Title, Advice string
}

// Draw fills a box from its top.
func (p Placeholder) Draw(c *canvas.Canvas, box image.Rectangle) {
	c.Picture(canvas.CutTop(&box, 52), canvas.Picture{Name: p.Sprite, Frame: p.Frame, Zoom: 3})
	c.Text(canvas.CutTop(&box, 20), canvas.Heading.In(canvas.Bright).Centred(), p.Title)
	c.Paragraph(&box, canvas.Body.In(canvas.Muted).Centred(), p.Advice)
}
