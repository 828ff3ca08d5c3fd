package canvas

import (
	"image"
	"image/color"
	"math"
	"regexp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// latinWord matches an ordinary word at the start of a text, but not a path, an address or Chinese.
var latinWord = regexp.MustCompile(`^\p{Latin}+\pP?( |$)`)

// Align is where text sits in its box.
type Align uint8

const (
	AlignStart Align = iota
	AlignCenter
	AlignEnd
)

// Style is how text is drawn.
type Style struct {
	Font  Font
	Color color.RGBA
	Align Align
}

// WithColor makes a left-aligned Style with this font and a colour.
func (f Font) WithColor(clr color.RGBA) Style { return Style{Font: f, Color: clr} }

func (s Style) Centered() Style { return Style{s.Font, s.Color, AlignCenter} }

func (s Style) RightAligned() Style { return Style{s.Font, s.Color, AlignEnd} }

// TextWidth is the width of a line.
func (c *Canvas) TextWidth(font Font, s string) int {
	return int(math.Ceil(float64(c.fonts.face(font, c.scale).textWidth(norm.NFC.String(s))) / c.scale))
}

// MaxBodyWidth is an upper bound on TextWidth for Body text at any scale, for layouts that are made without a canvas.
func MaxBodyWidth(s string) int { return 4 * uniseg.StringWidth(s) }

// DrawText draws one line, centred vertically. Text that is too wide takes a smaller font, and then more
// lines if the box is tall enough. What still does not fit is cut, with an ellipsis.
func (c *Canvas) DrawText(box image.Rectangle, style Style, s string) {
	s = norm.NFC.String(s)
	f := c.fonts.face(style.Font, c.scale)
	switch tooWide := f.textWidth(s) > c.toPixels(box.Dx()); {
	case tooWide && style.Font != Body:
		style.Font = fontStyles[style.Font].smaller
		c.DrawText(box, style, s)
	case tooWide && box.Dy() >= 2*LineHeight:
		box = Centered(box, box.Dx(), min(box.Dy(), c.ParagraphHeight(Body, box.Dx(), s)))
		c.DrawParagraph(&box, style, s)
	default:
		c.drawLine(box, f, style, s)
	}
}

func (c *Canvas) drawLine(box image.Rectangle, f *face, style Style, whole string) {
	rect, s := c.pixelRect(box), f.ellipsize(whole, c.toPixels(box.Dx()))
	if s != whole {
		c.Audit.report("%q is clipped", whole)
	}
	start := image.Pt(rect.Min.X+(rect.Dx()-f.textWidth(s))*int(style.Align)/2, Center(rect).Y)
	pen := start
	for _, r := range s {
		g := f.glyph(r)
		if g.image != nil {
			var op ebiten.DrawImageOptions
			op.GeoM.Translate(float64(pen.X+g.offset.X), float64(pen.Y+g.offset.Y))
			c.drawImage(g.image, &op, style.Color)
		}
		pen.X += g.advance
	}
	if c.Audit != nil && c.Opacity > 0 {
		// Accents, descenders and shadows may reach into a neighbour, so the audit checks only the height of the capitals.
		height, indent := c.toPixels(fontStyles[style.Font].capHeight), f.textWidth(s)-f.textWidth(strings.TrimLeft(s, " "))
		cells := Box(start.X+indent, start.Y-height/2, f.textWidth(strings.Trim(s, " ")), height)
		c.Audit.addText(s, cells, c.pixelRect(c.Bounds()))
	}
}

func (f *face) ellipsize(s string, width int) string {
	const ellipsis = "…"
	if f.textWidth(s) <= width {
		return s
	}
	return f.fittingPrefix(strings.TrimRight(f.fittingPrefix(s, width-f.textWidth(ellipsis)), " ")+ellipsis, width)
}

// FirstTextThatFits is the first alternative that fits a box as Body text, or else the last.
func (c *Canvas) FirstTextThatFits(box image.Rectangle, alternatives ...string) (s string) {
	for _, s = range alternatives {
		if c.TextWidth(Body, s) <= box.Dx() || box.Dy() >= 2*LineHeight && c.ParagraphHeight(Body, box.Dx(), s) <= box.Dy() {
			break
		}
	}
	return s
}

// Shorten cuts Body text to what fits a box, with an ellipsis. It is for optional text, where showing part is better than
// nothing, so the audit does not count it as clipped.
func (c *Canvas) Shorten(box image.Rectangle, s string) string {
	if box.Dy() < LineHeight {
		return ""
	}
	s = norm.NFC.String(s)
	lastLine := s
	for range box.Dy()/LineHeight - 1 {
		_, lastLine = c.breakLine(Body, lastLine, box.Dx())
	}
	return strings.TrimSuffix(s, lastLine) + c.fonts.face(Body, c.scale).ellipsize(lastLine, c.toPixels(box.Dx()))
}

// DrawInlineRight is DrawInline at the end of a box.
func (c *Canvas) DrawInlineRight(box *image.Rectangle, style Style, s string) {
	c.DrawText(CutRight(box, min(c.TextWidth(style.Font, s), box.Dx())), style, s)
}

// DrawInline draws a line at the start of a box, and cuts off the space that it used.
func (c *Canvas) DrawInline(box *image.Rectangle, style Style, s string) {
	for style.Font != Body && c.TextWidth(style.Font, s) > box.Dx() {
		style.Font = fontStyles[style.Font].smaller
	}
	c.DrawText(CutLeft(box, min(c.TextWidth(style.Font, s), box.Dx())), style, s)
}

// DrawParagraph draws wrapped text from the top of a box, and cuts off the space that it used.
func (c *Canvas) DrawParagraph(box *image.Rectangle, style Style, s string) {
	f, s := c.fonts.face(style.Font, c.scale), norm.NFC.String(s)
	for s != "" && box.Dy() >= LineHeight {
		first, rest := c.breakLine(style.Font, s, box.Dx())
		if box.Dy() < 2*LineHeight {
			first, rest = s, ""
		}
		if c.Audit != nil && rest != "" && strings.HasPrefix(s, first+rest) && latinWord.MatchString(s) {
			c.Audit.report("%q is split inside a word", s)
		}
		c.drawLine(CutTop(box, LineHeight), f, style, first)
		s = rest
	}
	if s != "" {
		c.Audit.report("%q is clipped", s)
	}
}

// ParagraphHeight is the height that DrawParagraph needs at a given width.
func (c *Canvas) ParagraphHeight(font Font, width int, paragraphs ...string) (height int) {
	for _, s := range paragraphs {
		for s = norm.NFC.String(s); s != ""; height += LineHeight {
			_, s = c.breakLine(font, s, width)
		}
	}
	return height
}

// breakLine splits text at the last space that leaves the first part within a width. Where there is
// none, as in Chinese or a file's path, it splits at the last character that does.
func (c *Canvas) breakLine(font Font, s string, width int) (first, rest string) {
	first = c.fonts.face(font, c.scale).fittingPrefix(s, c.toPixels(width))
	if first == s || first == "" {
		return s, ""
	}
	if space := strings.LastIndexByte(s[:len(first)+1], ' '); space > 0 {
		first = s[:space]
	}
	return first, strings.TrimLeft(s[len(first):], " ")
}
