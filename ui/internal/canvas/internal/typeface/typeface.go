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
	blockHeight = 8
	worldHeight = 12
)

// The heights at which Terminus has a bitmap that fits half as wide a cell. The least has no room
// between its strokes to be made bold, so it is used only where no other fits.
const leastStrike = 12

var strikes = []int{16, 20, 22, 24, 28, 32}

// unknown stands for a character that no font has.
const unknown = '□'

// Library is the fonts, at no size yet.
type Library struct {
	narrow *bitmaps.Font
	block  source
	world  source // CJK and much else; it unpacks itself on first use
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
	return &Library{narrow: terminus.Font, block: fromFace(block), world: fromFace(bitmapfont.Face)}, nil
}

// Face is a style of lettering at one size.
type Face struct {
	cuts  [2]cut // the second has what the first lacks
	space int
}

// Glyph is one character, ready to draw.
type Glyph struct {
	// Picture is white with a black shadow, or nil for a blank. Its origin is where the pen stands,
	// halfway up a capital.
	Picture *image.RGBA
	Advance int
}

// Narrow is the largest crisp face whose characters fit so many pixels in height, and half as many
// in width.
func (l *Library) Narrow(height float64) Face {
	strike, zoom, weight := leastStrike, min(math.Floor(height/2)*2/leastStrike, 1), 0.5
	for _, size := range strikes {
		if times := math.Floor(height / float64(size)); times > 0 && times*float64(size) >= zoom*float64(strike) {
			strike, zoom, weight = size, times, float64(size/strikes[0])
		}
	}
	return l.face(cut{source: fromStrike(l.narrow, strike), zoom: zoom, weight: weight}, height)
}

// Block is a heavy face whose characters fit a square of so many pixels.
func (l *Library) Block(height float64) Face {
	const roomForIdeographs = 1.25 // they have no descender, and would look small beside such capitals
	return l.face(cut{source: l.block, zoom: math.Floor(height) / blockHeight}, height*roomForIdeographs)
}

func (l *Library) face(first cut, height float64) Face {
	zoom := height / worldHeight
	if zoom > 1 {
		zoom = math.Floor(zoom) // an ideograph's strokes are too close to be blended
	}
	f := Face{cuts: [...]cut{first, {source: l.world, zoom: zoom}}}
	digit, _ := first.glyph('0')
	f.space = digit.Advance
	return f
}

// Glyph draws a character, or a box if no font has it. Marks that found no letter to be composed
// with are left out, so that none can be stacked out of its line.
func (f Face) Glyph(r rune) Glyph {
	switch {
	case unicode.IsSpace(r):
		return Glyph{Advance: f.space}
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point), isSkinTone(r):
		return Glyph{}
	}
	if glyph, found := f.find(r); found {
		return glyph
	}
	box, _ := f.find(unknown)
	return box
}

func isSkinTone(r rune) bool { return r >= 0x1f3fb && r <= 0x1f3ff }

func (f Face) find(r rune) (Glyph, bool) {
	for _, c := range f.cuts {
		if glyph, found := c.glyph(r); found {
			return glyph, true
		}
	}
	return Glyph{}, false
}
