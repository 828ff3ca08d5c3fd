package widget

import (
	"image"
	"image/color"

	"altair/ui/internal/canvas"
)

// BannerHeight is the room that a banner of one line takes.
const BannerHeight = 15

const (
	bannerPadding = 4
	twoLines      = 2*canvas.LineHeight + 4
)

// Banner is a line of news or advice. One without text is none.
type Banner struct {
	Glyph string
	Ink   color.RGBA
	Text  string
	Key   string // to press; it stands before the text
}

// Size is the room that the banner takes within a width. Text too long for it runs to a second line.
func (b Banner) Size(c *canvas.Canvas, within int) image.Point {
	width := GlyphSize + 3*bannerPadding + b.keyWidth(c) + c.Measure(canvas.Body, b.Text)
	if width > within {
		return image.Pt(within, twoLines)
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
	box := canvas.Centred(line, size.X, size.Y)
	c.Plate(box, canvas.Fade(canvas.Dark, 0.85), canvas.Mix(canvas.Dark, b.Ink, 0.55))
	box = canvas.Centred(box, size.X-2*bannerPadding, size.Y/canvas.LineHeight*canvas.LineHeight)
	c.Sprite(canvas.CutLeft(&box, GlyphSize), b.Glyph)
	canvas.CutLeft(&box, bannerPadding-1)
	if b.Key != "" {
		Hint{Key: b.Key}.Draw(c, &box)
	}
	c.Paragraph(&box, canvas.Body.In(b.Ink), b.Text)
}

// Place is where Stack would draw the banner.
func (b Banner) Place(c *canvas.Canvas, room image.Rectangle, align canvas.Align) image.Rectangle {
	size := b.Size(c, room.Dx())
	return canvas.Box(room.Min.X+(room.Dx()-size.X)*int(align)/2, room.Min.Y, size.X, size.Y)
}

// Stack draws the banner at the top of a room, to one side or in the middle, and cuts off what it
// took. It reports false, and draws nothing, if it is none or does not fit.
func (b Banner) Stack(c *canvas.Canvas, room *image.Rectangle, align canvas.Align) bool {
	box := b.Place(c, *room, align)
	if b.Text == "" || box.Dy() > room.Dy() {
		return false
	}
	canvas.CutTop(room, min(box.Dy()+1, room.Dy()))
	b.Draw(c, box)
	return true
}
