package canvas

import (
	"image"
	"slices"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/ui/internal/canvas/internal/typeface"
)

// Font is one of the interface's text styles.
type Font uint8

const (
	Body    Font = iota // 4 units a character, and 8 high
	Heading             // 8 by 8
	Display             // 16 by 16
	Code                // 12 by 24, and no two characters look alike
)

// fontStyles has each font's sizes, in units.
var fontStyles = [...]struct {
	newFace           func(*typeface.Library, float64) typeface.Face
	height, capHeight int
	smaller           Font // for text that does not fit
}{
	Body:    {(*typeface.Library).NarrowFace, 8, 6, Body},
	Heading: {(*typeface.Library).BlockFace, 8, 7, Body},
	Display: {(*typeface.Library).BlockFace, 16, 14, Heading},
	Code:    {(*typeface.Library).NarrowFace, 24, 16, Heading},
}

// LineHeight is the distance between lines of Body text.
const LineHeight = 9

// maxCachedGlyphs bounds the cache, which a window that is being resized would otherwise fill for ever.
const maxCachedGlyphs = 2048

// glyph is a character on a texture. Ebitengine packs such small images beside the sprites, so text
// and sprites share a draw call.
type glyph struct {
	image   *ebiten.Image // nil for a blank
	offset  image.Point   // from the pen position
	advance int
}

// face is a Font at one scale, with a cache of its glyphs. It measures in window pixels.
type face struct {
	typeface.Face
	font      Font
	scale     float64
	glyphs    map[rune]*glyph
	ascii     [utf8.RuneSelf]*glyph // avoids a map lookup for each ASCII character
	cacheSize *int
}

type fontCache struct {
	library *typeface.Library
	faces   []*face
	size    int // the number of cached faces and glyphs
}

func (fc *fontCache) face(font Font, scale float64) *face {
	if fc.size > maxCachedGlyphs {
		fc.faces, fc.size = nil, 0
	}
	for _, f := range slices.Backward(fc.faces) {
		if f.font == font && f.scale == scale {
			return f
		}
	}
	f := &face{font: font, scale: scale, glyphs: map[rune]*glyph{}, cacheSize: &fc.size}
	f.Face = fontStyles[font].newFace(fc.library, float64(fontStyles[font].height)*scale)
	fc.faces, fc.size = append(fc.faces, f), fc.size+1
	return f
}

func (f *face) glyph(r rune) *glyph {
	if r < utf8.RuneSelf && f.ascii[r] != nil {
		return f.ascii[r]
	}
	return f.loadGlyph(r)
}

func (f *face) loadGlyph(r rune) *glyph {
	if g := f.glyphs[r]; g != nil {
		return g
	}
	drawn := f.Glyph(r)
	g := &glyph{advance: drawn.Advance}
	if drawn.Image != nil && !drawn.Image.Rect.Empty() {
		g.image, g.offset = ebiten.NewImageFromImage(drawn.Image), drawn.Image.Rect.Min
	}
	if r < utf8.RuneSelf {
		f.ascii[r] = g
	}
	f.glyphs[r] = g
	*f.cacheSize++
	return g
}

func (f *face) textWidth(s string) (width int) {
	for _, r := range s {
		width += f.glyph(r).advance
	}
	return width
}

// fittingPrefix is the longest prefix of s that fits a width.
func (f *face) fittingPrefix(s string, width int) string {
	for i, r := range s {
		if width -= f.glyph(r).advance; width < 0 {
			return s[:i]
		}
	}
	return s
}
