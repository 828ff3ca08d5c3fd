package canvas

import (
	"bytes"
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Font is one of the interface's three sizes of text.
type Font uint8

const (
	Body    Font = iota // 4 units a character, and 8 high
	Heading             // 8 by 8
	Display             // 16 by 16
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
	zoom      float64 // past the largest bitmap, glyphs are enlarged
	capHeight float64 // in the window's pixels
	embolden  float64 // how far to the right a thin face is struck again
}

// line is shaped text. Shaping costs far more than drawing, so lines are kept.
type line struct {
	glyphs []text.Glyph
	width  float64 // in the window's pixels
}

type lineKey struct {
	font Font
	text string
}

type typesetter struct {
	terminus, pressStart, fallback *text.GoTextFaceSource

	scale float64
	faces [fontCount]face
	lines map[lineKey]line
}

func newTypesetter() (*typesetter, error) {
	t := &typesetter{lines: map[lineKey]line{}}
	for source, file := range map[**text.GoTextFaceSource][]byte{
		&t.terminus: fonts.TerminusTTF_ttf, &t.pressStart: fonts.PressStart2P_ttf, &t.fallback: fonts.MPlus1pRegular_ttf,
	} {
		var err error
		if *source, err = text.NewGoTextFaceSource(bytes.NewReader(file)); err != nil {
			return nil, fmt.Errorf("reading a font: %w", err)
		}
	}
	return t, nil
}

func (t *typesetter) setScale(scale float64) {
	if scale == t.scale {
		return
	}
	t.scale = scale
	clear(t.lines)

	height := 8 * scale
	zoom, strike := math.Ceil(height/strikes[len(strikes)-1]), min(height, strikes[0])
	for _, size := range strikes {
		if size*zoom <= height {
			strike = size
		}
	}
	t.faces = [...]face{
		Body:    {t.withFallback(t.terminus, strike), zoom, strike * zoom * 5 / 8, math.Floor(strike/16) * zoom},
		Heading: {t.withFallback(t.pressStart, math.Floor(height)), 1, height, 0},
		Display: {t.withFallback(t.pressStart, math.Floor(2*height)), 1, 2 * height, 0},
	}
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
	key := lineKey{font, s}
	if shaped, known := t.lines[key]; known {
		return shaped
	}
	if len(t.lines) >= mostLines {
		clear(t.lines)
	}
	f := &t.faces[font]
	shaped := line{text.AppendGlyphs(nil, s, f.Face, nil), text.Advance(s, f.Face) * f.zoom}
	for i := range shaped.glyphs {
		shaped.glyphs[i].Y -= math.Floor(shaped.glyphs[i].OriginY)
	}
	t.lines[key] = shaped
	return shaped
}
