package canvas

import (
	"bytes"
	"errors"
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Font is one of the interface's styles of lettering.
type Font uint8

const (
	Body    Font = iota // 4 units a character, and 8 high
	Heading             // 8 by 8
	Display             // 16 by 16
	Code                // 12 by 24, and no two characters look alike
	fontCount
)

// LineHeight is the distance between lines of Body text.
const LineHeight = 9

// strikes are the pixel heights at which Terminus has a bitmap that is half as wide.
var strikes = []float64{12, 16, 20, 24, 28, 32}

// mostLines bounds the cache, which a changing number would otherwise fill for ever.
const mostLines = 2048

// face is a Font at the window's scale.
type face struct {
	text.Face
	zoom      float64 // window pixels to a glyph's pixel
	capHeight float64 // in the window's pixels
	embolden  float64 // how far to the right a thin face is struck again
}

func (f face) enlarged(by float64) face {
	return face{f.Face, f.zoom * by, f.capHeight * by, f.embolden * by}
}

// line is shaped text. Shaping costs far more than drawing, so lines are kept.
type line struct {
	glyphs []text.Glyph
	width  float64 // in the window's pixels
}

type lineKey struct {
	font  Font
	scale float64
	text  string
}

type typesetter struct {
	terminus, pressStart, fallback *text.GoTextFaceSource

	scale float64
	faces [fontCount]face
	lines map[lineKey]line
}

func newTypesetter() (t *typesetter, err error) {
	t = &typesetter{lines: map[lineKey]line{}}
	load := func(file []byte) *text.GoTextFaceSource {
		source, failure := text.NewGoTextFaceSource(bytes.NewReader(file))
		err = errors.Join(err, failure)
		return source
	}
	t.terminus, t.pressStart, t.fallback = load(fonts.TerminusTTF_ttf), load(fonts.PressStart2P_ttf), load(fonts.MPlus1pRegular_ttf)
	if err != nil {
		return nil, fmt.Errorf("reading the fonts: %w", err)
	}
	return t, nil
}

func (t *typesetter) setScale(scale float64) {
	if scale == t.scale {
		return
	}
	t.scale = scale
	t.faces = [...]face{
		Body:    t.bitmapFace(8 * scale),
		Heading: t.blockFace(8 * scale),
		Display: t.blockFace(16 * scale),
		Code:    t.bitmapFace(8 * scale).enlarged(3),
	}
}

// bitmapFace is the largest Terminus that is crisp, and at most so many pixels high.
func (t *typesetter) bitmapFace(height float64) face {
	zoom, strike := math.Ceil(height/strikes[len(strikes)-1]), min(height, strikes[0])
	for _, size := range strikes {
		if size*zoom <= height {
			strike = size
		}
	}
	// The smallest strike has no room between its strokes to be made bold.
	return face{t.withFallback(t.terminus, strike), 1, strike * 5 / 8, math.Floor(strike / 16)}.enlarged(zoom)
}

func (t *typesetter) blockFace(height float64) face {
	return face{Face: t.withFallback(t.pressStart, math.Floor(height)), zoom: 1, capHeight: height}
}

func (t *typesetter) withFallback(source *text.GoTextFaceSource, size float64) text.Face {
	first := &text.GoTextFace{Source: source, Size: size}
	both, err := text.NewMultiFace(first, &text.GoTextFace{Source: t.fallback, Size: size * 7 / 8})
	if err != nil {
		return first
	}
	return both
}

// shape lays a line out from the left end of its baseline.
func (t *typesetter) shape(font Font, s string) line {
	key := lineKey{font, t.scale, s}
	if shaped, known := t.lines[key]; known {
		return shaped
	}
	if len(t.lines) >= mostLines {
		clear(t.lines)
	}
	f := &t.faces[font]
	shaped := line{text.AppendGlyphs(nil, s, f.Face, nil), text.AdvanceAt(s, len(s), f.Face) * f.zoom}
	for i := range shaped.glyphs {
		shaped.glyphs[i].Y -= math.Floor(shaped.glyphs[i].OriginY)
	}
	t.lines[key] = shaped
	return shaped
}
