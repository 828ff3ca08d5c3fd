package canvas

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/text/unicode/norm"
)

// Align is where text stands in its box.
type Align uint8

const (
	Start Align = iota
	Middle
	End
)

// Style is how text is drawn.
type Style struct {
	Font  Font
	Ink   color.RGBA
	Align Align
}

// In is the font in a colour, at the start of its box.
func (f Font) In(ink color.RGBA) Style { return Style{Font: f, Ink: ink} }

func (s Style) Centred() Style { return Style{s.Font, s.Ink, Middle} }

func (s Style) Right() Style { return Style{s.Font, s.Ink, End} }

// Measure is the width of a line.
func (c *Canvas) Measure(font Font, s string) int {
	return int(math.Ceil(float64(c.fonts.face(font, c.scale).width(norm.NFC.String(s))) / c.scale))
}

// Text draws one line, midway up a box. What does not fit is cut, with an ellipsis.
func (c *Canvas) Text(box image.Rectangle, style Style, s string) {
	f, place := c.fonts.face(style.Font, c.scale), c.pixels(box)
	s = f.shortened(norm.NFC.String(s), c.inPixels(box.Dx()))
	pen := image.Pt(place.Min.X+(place.Dx()-f.width(s))*int(style.Align)/2, Centre(place).Y)
	for _, r := range s {
		g := f.glyph(r)
		if g.picture != nil {
			var op ebiten.DrawImageOptions
			op.GeoM.Translate(float64(pen.X+g.corner.X), float64(pen.Y+g.corner.Y))
			c.paint(g.picture, &op, style.Ink)
		}
		pen.X += g.advance
	}
}

func (f *face) shortened(s string, width int) string {
	const ellipsis = "…"
	if f.width(s) <= width {
		return s
	}
	return f.fitting(strings.TrimRight(f.fitting(s, width-f.width(ellipsis)), " ")+ellipsis, width)
}

// Flow draws a line at the start of a box, and cuts off the room that it took.
func (c *Canvas) Flow(box *image.Rectangle, style Style, s string) {
	c.Text(CutLeft(box, min(c.Measure(style.Font, s), box.Dx())), style, s)
}

// Paragraph draws wrapped text from the top of a box, and cuts off the room that it took.
func (c *Canvas) Paragraph(box *image.Rectangle, style Style, s string) {
	for s != "" && box.Dy() >= LineHeight {
		first, rest := c.breakLine(style.Font, s, box.Dx())
		if box.Dy() < 2*LineHeight {
			first, rest = s, ""
		}
		c.Text(CutTop(box, LineHeight), style, first)
		s = rest
	}
}

// ParagraphHeight is the room that Paragraph takes in a box of some width.
func (c *Canvas) ParagraphHeight(font Font, width int, s string) (height int) {
	for ; s != ""; height += LineHeight {
		_, s = c.breakLine(font, s, width)
	}
	return height
}

// breakLine splits text at the last space that leaves the first part within a width. Where there is
// none, as in Chinese or a file's path, it splits at the last character that does.
func (c *Canvas) breakLine(font Font, s string, width int) (first, rest string) {
	first = c.fonts.face(font, c.scale).fitting(s, c.inPixels(width))
	if first == s || first == "" {
		return s, ""
	}
	if space := strings.LastIndexByte(s[:len(first)+1], ' '); space > 0 {
		first = s[:space]
	}
	return first, strings.TrimLeft(s[len(first):], " ")
}
