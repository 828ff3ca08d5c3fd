package widget

import (
	"image"
	"image/color"

	"altair/ui/internal/canvas"
)

// BannerHeight is the room that a banner of one line takes.
const BannerHeight = 15

const (
	bannerPadding       = 4
	twoLineBannerHeight = 2*canvas.LineHeight + 4
)

// Banner is a line of news or advice. One without text is none.
type Banner struct {
	Glyph string
	Color color.RGBA
	Text  string
	Key   string // to press; it stands before the text
}

// Size is the room that the banner takes within a width. Text too long for it runs to a second line.
func (b Banner) Size(c *canvas.Canvas, maxWidth int) image.Point {
	width := GlyphSize + 3*bannerPadding + b.keyWidth(c) + c.TextWidth(canvas.Body, b.Text)
	if width > maxWidth {
		return image.Pt(maxWidth, twoLineBannerHeight)
	}
	return image.Pt(width, BannerHeight)
}

func (b Banner) keyWidth(c *canvas.Canvas) int {
	if b.Key == "" {
		return 0
	}
	return Hint{Key: b.Key}.Width(c)
}

// Draw puts the banner in the middle of a line. If that has no room for two, the text is cut.
func (b Banner) Draw(c *canvas.Canvas, line image.Rectangle) {
	size := b.Size(c, line.Dx())
	if size.Y > line.Dy() {
		size.Y = BannerHeight
	}
	box := canvas.Centered(line, size.X, size.Y)
	c.DrawPlate(box, canvas.Fade(canvas.Dark, 0.85), canvas.Mix(canvas.Dark, b.Color, 0.55))
	box = canvas.Centered(box, size.X-2*bannerPadding, size.Y/canvas.LineHeight*canvas.LineHeight)
	c.DrawSprite(canvas.CutLeft(&box, GlyphSize), b.Glyph)
	canvas.CutLeft(&box, bannerPadding-1)
	if b.Key != "" {
		Hint{Key: b.Key}.Draw(c, &box)
	}
	c.DrawParagraph(&box, canvas.Body.WithColor(b.Color), b.Text)
}

// StackedBox is where Stack would draw the banner.
func (b Banner) StackedBox(c *canvas.Canvas, area image.Rectangle, align canvas.Align) image.Rectangle {
	size := b.Size(c, area.Dx())
	return canvas.Box(area.Min.X+(area.Dx()-size.X)*int(align)/2, area.Min.Y, size.X, size.Y)
}

// DrawStacked draws the banner at the top of a room, to one side or in the middle, and cuts off what it
// took. It reports false, and draws nothing, if it is none or does not fit.
func (b Banner) DrawStacked(c *canvas.Canvas, area *image.Rectangle, align canvas.Align) bool {
	box := b.StackedBox(c, *area, align)
	if b.Text == "" || box.Dy() > area.Dy() {
		return false
	}
	canvas.CutTop(area, min(box.Dy()+1, area.Dy()))
	b.Draw(c, box)
	return true
}
