package widget

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// DrawIconLabel draws a glyph and its text at the start of a line, and cuts off the space that they used.
func DrawIconLabel(c *canvas.Canvas, line *image.Rectangle, glyph string, style canvas.Style, text string) {
	c.DrawSprite(canvas.CutLeft(line, GlyphSize), glyph)
	canvas.CutLeft(line, 3)
	c.DrawInline(line, style, text)
}

// DrawCenteredIconLabel is DrawIconLabel in the middle of a line.
func DrawCenteredIconLabel(c *canvas.Canvas, line image.Rectangle, glyph string, style canvas.Style, text string) {
	line = canvas.Centered(line, min(GlyphSize+3+c.TextWidth(style.Font, text), line.Dx()), line.Dy())
	DrawIconLabel(c, &line, glyph, style, text)
}

// DrawCenteredParagraph draws wrapped text centred vertically in a box.
func DrawCenteredParagraph(c *canvas.Canvas, box image.Rectangle, style canvas.Style, text string) {
	box = canvas.Centered(box, box.Dx(), min(c.ParagraphHeight(style.Font, box.Dx(), text), max(box.Dy(), canvas.LineHeight)))
	c.DrawParagraph(&box, style, text)
}

// ShortenList joins as many items as fit a box, and marks that it has left some out. It is empty if none fit.
func ShortenList(c *canvas.Canvas, box image.Rectangle, items []string) string {
	alternatives := []string{i18n.List(items...)}
	for count := len(items) - 1; count > 0; count-- {
		alternatives = append(alternatives, i18n.T("widget.and_so_on", i18n.List(items[:count]...)))
	}
	return c.FirstTextThatFits(box, append(alternatives, "")...)
}

// Placeholder is shown in place of an empty list, and says why it is empty.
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
