// Package typeface turns characters into images that are drawn on the window without scaling.
// Every font is a pixel font, so it needs no shaping and matches the art.
package typeface

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"unicode"

	bitmaps "github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The heights, in pixels, at which the fonts were drawn.
const (
	blockHeight    = 8
	fallbackHeight = 12
)

// minStrike is Terminus's smallest bitmap height. It has no space between its strokes to be made bold, so it is
// used only where no other fits.
const minStrike = 12

// strikes are the other heights at which Terminus has a bitmap, each for a cell half as wide.
var strikes = []int{16, 20, 22, 24, 28, 32}

// missingGlyph stands for a character that no font has.
const missingGlyph = '□'

// Library holds the fonts, from which faces of any size are made.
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

// Face is a font at one size.
type Face struct {
	fonts      [2]scaledFont // the second is the fallback
	spaceWidth int
}

// Glyph is one character, ready to draw.
type Glyph struct {
	// Image is white with a black shadow, or nil for a blank. Its origin is the pen position,
	// halfway up a capital.
	Image   *image.RGBA
	Advance int
}

// NarrowFace is the largest crisp face whose characters fit a cell of this height in pixels, and half that width.
func (l *Library) NarrowFace(height float64) Face {
	strike, zoom, weight := minStrike, min(math.Floor(height/2)*2/minStrike, 1), 0.5
	for _, size := range strikes {
		if times := math.Floor(height / float64(size)); times > 0 && times*float64(size) >= zoom*float64(strike) {
			strike, zoom, weight = size, times, float64(size/strikes[0])
		}
	}
	return l.newFace(scaledFont{source: sourceFromStrike(l.narrow, strike), zoom: zoom, weight: weight}, height)
}

// BlockFace is a heavy face whose characters fit a square of this height in pixels.
func (l *Library) BlockFace(height float64) Face {
	const roomForIdeographs = 1.25 // ideographs have no descender, and would look small beside these capitals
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

// Glyph draws a character, or a box if no font has it. Uncomposed combining marks are left out, so
// that they cannot be stacked beyond their line.
func (f Face) Glyph(r rune) Glyph {
	switch {
	case unicode.IsSpace(r):
		return Glyph{Advance: f.spaceWidth}
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point), isSkinTone(r):
		return Glyph{}
	}
	for _, candidate := range [...]rune{r, missingGlyph} {
		for _, font := range f.fonts {
			if glyph, found := font.glyph(candidate); found {
				return glyph
			}
		}
	}
	return Glyph{}
}

func isSkinTone(r rune) bool { return r >= 0x1f3fb && r <= 0x1f3ff }

// glyphMask is a character as its font drew it, with the left end of the baseline at the origin.
type glyphMask struct {
	*image.Alpha
	advance int
}

// glyphSource looks a character up in one font at one size.
type glyphSource func(r rune) (s glyphMask, found bool)

// inkBounds is the bounding box of the visible pixels.
func (s glyphMask) inkBounds() (ink image.Rectangle) {
	for y := s.Rect.Min.Y; y < s.Rect.Max.Y; y++ {
		for x := s.Rect.Min.X; x < s.Rect.Max.X; x++ {
			if s.AlphaAt(x, y).A > 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

// sourceFromFace treats a blank glyph as a missing character, since that is how bitmapfont marks one.
func sourceFromFace(face font.Face) glyphSource {
	return func(r rune) (glyphMask, bool) {
		place, mask, corner, advance, found := face.Glyph(fixed.Point26_6{}, r)
		if !found {
			return glyphMask{}, false
		}
		s := glyphMask{image.NewAlpha(place), advance.Round()}
		draw.Draw(s.Alpha, place, mask, corner, draw.Src)
		return s, !s.inkBounds().Empty()
	}
}

// sourceFromStrike reads the bitmaps of one height that a monospaced font carries beside its outlines.
func sourceFromStrike(file *bitmaps.Font, height int) glyphSource {
	face := bitmaps.NewFace(file)
	face.SetPpem(uint16(height), uint16(height))
	inPixels := func(units float32) int {
		return int(math.Round(float64(units) * float64(height) / float64(face.Upem())))
	}
	return func(r rune) (glyphMask, bool) {
		id, mapped := face.NominalGlyph(r)
		bits, drawn := face.GlyphDataBitmap(id)
		extents, measured := face.GlyphExtents(id)
		if !mapped || !drawn || !measured {
			return glyphMask{}, false
		}
		corner, stride := image.Pt(inPixels(extents.XBearing), -inPixels(extents.YBearing)), bits.Width
		if bits.Format == bitmaps.BlackAndWhiteByteAligned {
			stride = (stride + 7) &^ 7
		}
		s := glyphMask{image.NewAlpha(image.Rect(0, 0, bits.Width, bits.Height).Add(corner)), height / 2}
		for y := range bits.Height {
			for x := range bits.Width {
				if bit := y*stride + x; bits.Data[bit/8]&(0x80>>(bit%8)) != 0 {
					s.SetAlpha(corner.X+x, corner.Y+y, color.Alpha{A: math.MaxUint8})
				}
			}
		}
		return s, true
	}
}

// scaledFont is a font, and how to scale it.
type scaledFont struct {
	source glyphSource
	zoom   float64 // window pixels per font pixel
	weight float64 // how many of the font's pixels its strokes are widened by
}

func (c scaledFont) glyph(r rune) (Glyph, bool) {
	s, found := c.source(r)
	if !found {
		return Glyph{}, false
	}
	model, _ := c.source('H')
	capital := model.inkBounds()
	middle := int(math.Round(float64(capital.Min.Y+capital.Max.Y) / 2 * c.zoom))
	img := addShadow(resize(embolden(s.Alpha, c.weight), c.zoom), int(math.Ceil(float64(capital.Dy())*c.zoom/10)))
	img.Rect = img.Rect.Sub(image.Pt(0, middle))
	return Glyph{Image: img, Advance: int(math.Round(float64(s.advance) * c.zoom))}, true
}

// embolden widens a mask's strokes to the right. A fraction of a pixel is drawn as a paler pixel.
func embolden(mask *image.Alpha, by float64) *image.Alpha {
	reach, bounds := int(math.Ceil(by)), mask.Rect
	bounds.Max.X += reach
	return newMask(bounds, func(x, y int) (coverage float64) {
		for back := range reach + 1 {
			coverage = max(coverage, coverageAt(mask, x-back, y)*min(by-float64(back-1), 1))
		}
		return coverage
	})
}

// resize is a box filter: each new pixel is the mean of the area that it covers. An integer zoom stays sharp, and any
// other keeps every stroke at the same weight.
func resize(mask *image.Alpha, zoom float64) *image.Alpha {
	down := func(n int, by float64) int { return int(math.Floor(float64(n) * by)) }
	up := func(n int, by float64) int { return int(math.Ceil(float64(n) * by)) }
	overlap := func(pixel, from int) float64 {
		return max(min(float64(pixel+1), float64(from+1)*zoom)-max(float64(pixel), float64(from)*zoom), 0)
	}
	src := mask.Rect
	bounds := image.Rect(down(src.Min.X, zoom), down(src.Min.Y, zoom), up(src.Max.X, zoom), up(src.Max.Y, zoom))
	return newMask(bounds, func(x, y int) (coverage float64) {
		for fromY := down(y, 1/zoom); fromY < up(y+1, 1/zoom); fromY++ {
			for fromX := down(x, 1/zoom); fromX < up(x+1, 1/zoom); fromX++ {
				coverage += coverageAt(mask, fromX, fromY) * overlap(x, fromX) * overlap(y, fromY)
			}
		}
		return coverage / min(zoom, 1) // a stroke that is now less than a pixel wide would be dim
	})
}

// addShadow draws a mask in white over an offset copy in black, so that one tinted quad draws both.
func addShadow(mask *image.Alpha, drop int) *image.RGBA {
	img := image.NewRGBA(mask.Rect.Union(mask.Rect.Add(image.Pt(drop, drop))))
	draw.DrawMask(img, mask.Rect.Add(image.Pt(drop, drop)), image.Black, image.Point{}, mask, mask.Rect.Min, draw.Src)
	draw.DrawMask(img, mask.Rect, image.White, image.Point{}, mask, mask.Rect.Min, draw.Over)
	return img
}

func coverageAt(mask *image.Alpha, x, y int) float64 {
	return float64(mask.AlphaAt(x, y).A) / math.MaxUint8
}

func newMask(bounds image.Rectangle, coverage func(x, y int) float64) *image.Alpha {
	mask := image.NewAlpha(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			mask.SetAlpha(x, y, color.Alpha{A: uint8(math.Round(min(coverage(x, y), 1) * math.MaxUint8))})
		}
	}
	return mask
}
