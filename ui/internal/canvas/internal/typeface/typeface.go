// Package typeface turns characters into pictures that are drawn one to one on the window's pixels.
// Every font is a pixel font, so it needs no shaping and matches the art.
package typeface

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"unicode"

	bitmaps "github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"golang.org/x/image/font/opentype"
)

// The heights, in pixels, at which the fonts were drawn.
const (
	blockHeight    = 8
	fallbackHeight = 12
)

// The heights at which Terminus has a bitmap that fits half as wide a cell. The least has no room
// between its strokes to be made bold, so it is used only where no other fits.
const minStrike = 12

var strikes = []int{16, 20, 22, 24, 28, 32}

// missingGlyph stands for a character that no font has.
const missingGlyph = '□'

// Library is the fonts, at no size yet.
type Library struct {
	narrow   *bitmaps.Font
	block    glyphSource
	fallback glyphSource // CJK and much else; it unpacks itself on first use
}

// Load reads the fonts that are built into the program.
func Load() (*Library, error) {
	terminus, err := bitmaps.ParseTTF(bytes.NewReader(fonts.TerminusTTF_ttf))
	if err != nil {
		return nil, fmt.Errorf("reading Terminus: %w", err)
	}
	pressStart, err := opentype.Parse(fonts.PressStart2P_ttf)
	if err != nil {
		return nil, fmt.Errorf("reading Press Start: %w", err)
	}
	block, err := opentype.NewFace(pressStart, &opentype.FaceOptions{Size: blockHeight, DPI: 72})
	if err != nil {
		return nil, fmt.Errorf("sizing Press Start: %w", err)
	}
	return &Library{narrow: terminus.Font, block: sourceFromFace(block), fallback: sourceFromFace(bitmapfont.Face)}, nil
}

// Face is a style of lettering at one size.
type Face struct {
	fonts      [2]scaledFont // the second has what the first lacks
	spaceWidth int
}

// Glyph is one character, ready to draw.
type Glyph struct {
	// Image is white with a black shadow, or nil for a blank. Its origin is where the pen stands,
	// halfway up a capital.
	Image   *image.RGBA
	Advance int
}

// NarrowFace is the largest crisp face whose characters fit so many pixels in height, and half as many
// in width.
func (l *Library) NarrowFace(height float64) Face {
	strike, zoom, weight := minStrike, min(math.Floor(height/2)*2/minStrike, 1), 0.5
	for _, size := range strikes {
		if times := math.Floor(height / float64(size)); times > 0 && times*float64(size) >= zoom*float64(strike) {
			strike, zoom, weight = size, times, float64(size/strikes[0])
		}
	}
	return l.newFace(scaledFont{source: sourceFromStrike(l.narrow, strike), zoom: zoom, weight: weight}, height)
}

// BlockFace is a heavy face whose characters fit a square of so many pixels.
func (l *Library) BlockFace(height float64) Face {
	const roomForIdeographs = 1.25 // they have no descender, and would look small beside such capitals
	return l.newFace(scaledFont{source: l.block, zoom: math.Floor(height) / blockHeight}, height*roomForIdeographs)
}

func (l *Library) newFace(first scaledFont, height float64) Face {
	zoom := height / fallbackHeight
	if zoom > 1 {
		zoom = math.Floor(zoom) // an ideograph's strokes are too close to be blended
	}
	f := Face{fonts: [...]scaledFont{first, {source: l.fallback, zoom: zoom}}}
	digit, _ := first.glyph('0')
	f.spaceWidth = digit.Advance
	return f
}

// Glyph draws a character, or a box if no font has it. Marks that found no letter to be composed
// with are left out, so that none can be stacked out of its line.
func (f Face) Glyph(r rune) Glyph {
	switch {
	case unicode.IsSpace(r):
		return Glyph{Advance: f.spaceWidth}
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point), isSkinTone(r):
		return Glyph{}
	}
	if glyph, found := f.findGlyph(r); found {
		return glyph
	}
	box, _ := f.findGlyph(missingGlyph)
	return box
}

func isSkinTone(r rune) bool { return r >= 0x1f3fb && r <= 0x1f3ff }

func (f Face) findGlyph(r rune) (Glyph, bool) {
	for _, c := range f.fonts {
		if glyph, found := c.glyph(r); found {
			return glyph, true
		}
	}
	return Glyph{}, false
}
