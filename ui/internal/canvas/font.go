package canvas

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/ui/internal/canvas/internal/typeface"
)

// Font is one of the interface's styles of lettering.
type Font uint8

const (
	Body    Font = iota // 4 units a character, and 8 high
	Heading             // 8 by 8
	Display             // 16 by 16
	Code                // 12 by 24, and no two characters look alike
)

// LineHeight is the distance between lines of Body text.
const LineHeight = 9

// mostGlyphs bounds the cache, which a window that is being resized would otherwise fill for ever.
const mostGlyphs = 2048

// glyph is a character on a texture. Ebitengine packs such small images beside the sprites, so text
// and sprites share a draw call.
type glyph struct {
	picture *ebiten.Image // nil for a blank
	corner  image.Point   // from the pen
	advance int
}

// face is a Font at one scale, with the glyphs that have been asked of it. It measures in the
// window's pixels.
type face struct {
	typeface.Face
	glyphs map[rune]glyph
	made   *int
}

type faceKey struct {
	font  Font
	scale float64
}

type typesetter struct {
	library *typeface.Library
	faces   map[faceKey]*face
	made    int // faces and glyphs
}

func (t *typesetter) face(font Font, scale float64) *face {
	if t.made > mostGlyphs {
		clear(t.faces)
		t.made = 0
	}
	key := faceKey{font, scale}
	if t.faces[key] == nil {
		t.faces[key] = &face{Face: t.size(font, scale), glyphs: map[rune]glyph{}, made: &t.made}
		t.made++
	}
	return t.faces[key]
}

func (t *typesetter) size(font Font, scale float64) typeface.Face {
	switch font {
	case Heading:
		return t.library.Block(8 * scale)
	case Display:
		return t.library.Block(16 * scale)
	case Code:
		return t.library.Narrow(24 * scale)
	default:
		return t.library.Narrow(8 * scale)
	}
}

func (f *face) glyph(r rune) glyph {
	g, known := f.glyphs[r]
	if known {
		return g
	}
	drawn := f.Glyph(r)
	if g.advance = drawn.Advance; drawn.Picture != nil && !drawn.Picture.Rect.Empty() {
		g.picture, g.corner = ebiten.NewImageFromImage(drawn.Picture), drawn.Picture.Rect.Min
	}
	f.glyphs[r] = g
	*f.made++
	return g
}

func (f *face) width(s string) (width int) {
	for _, r := range s {
		width += f.glyph(r).advance
	}
	return width
}

// fitting is as much of the start of a text as fits a width.
func (f *face) fitting(s string, width int) string {
	for i, r := range s {
		if width -= f.glyph(r).advance; width < 0 {
			return s[:i]
		}
	}
	return s
}
