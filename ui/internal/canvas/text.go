package canvas

import (
	"image"
	"image/color"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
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
	return int(math.Ceil(c.fonts.shape(font, s).width / c.scale))
}

// Text draws one line, midway up a box. What does not fit is cut, with an ellipsis.
func (c *Canvas) Text(box image.Rectangle, style Style, s string) {
	shaped := c.fonts.shape(style.Font, s)
	for s != "" && shaped.width > float64(box.Dx())*c.scale+1 {
		_, last := utf8.DecodeLastRuneInString(s)
		s = s[:len(s)-last]
		shaped = c.fonts.shape(style.Font, s+"…")
	}
	left, top := c.pixel(box.Min)
	right, bottom := c.pixel(box.Max)
	f := &c.fonts.faces[style.Font]
	x := math.Round(left + (right-left-shaped.width)*float64(style.Align)/2)
	y := math.Round((top + bottom + f.capHeight) / 2)
	shadow := math.Ceil(f.capHeight / 10)
	c.drawLine(shaped, f.zoom, x+f.embolden+shadow, y+shadow, Fade(Dark, float64(style.Ink.A)/0xff))
	c.drawLine(shaped, f.zoom, x, y, style.Ink)
	if f.embolden > 0 {
		c.drawLine(shaped, f.zoom, x+f.embolden, y, style.Ink)
	}
}

func (c *Canvas) drawLine(shaped line, zoom, x, y float64, ink color.RGBA) {
	for i := range shaped.glyphs {
		if glyph := &shaped.glyphs[i]; glyph.Image != nil {
			var op ebiten.DrawImageOptions
			op.GeoM.Scale(zoom, zoom)
			op.GeoM.Translate(x+glyph.X*zoom, y+glyph.Y*zoom)
			c.paint(glyph.Image, &op, ink)
		}
	}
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

// breakLine splits text at the last space that leaves the first part within a width.
func (c *Canvas) breakLine(font Font, s string, width int) (first, rest string) {
	first = s
	for c.Measure(font, first) > width {
		space := strings.LastIndexByte(first, ' ')
		if space <= 0 {
			break
		}
		first = first[:space]
	}
	return first, strings.TrimLeft(s[len(first):], " ")
}
