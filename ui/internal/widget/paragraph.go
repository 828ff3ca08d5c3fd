package widget

import (
	"image"

	"altair/ui/internal/canvas"
)

// DrawCenteredParagraph draws wrapped text midway up a box.
func DrawCenteredParagraph(c *canvas.Canvas, box image.Rectangle, style canvas.Style, text string) {
	box = canvas.Centered(box, box.Dx(), c.ParagraphHeight(style.Font, box.Dx(), text))
	c.DrawParagraph(&box, style, text)
}

// Placeholder stands where a list has nothing to show, and says why.
type Placeholder struct {
	Sprite        string
	Frame         int
	Title, Advice string
}

// Draw fills a box from its top.
func (p Placeholder) Draw(c *canvas.Canvas, box image.Rectangle) {
	c.DrawSpriteWith(canvas.CutTop(&box, 52), canvas.SpriteOptions{Name: p.Sprite, Frame: p.Frame, Zoom: 3})
	c.DrawText(canvas.CutTop(&box, 20), canvas.Heading.WithColor(canvas.Bright).Centered(), p.Title)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Muted).Centered(), p.Advice)
}
