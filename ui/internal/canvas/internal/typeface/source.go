package typeface

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	bitmaps "github.com/go-text/typesetting/font"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// glyphMask is a character as its font drew it, with the left end of the baseline at the origin.
type glyphMask struct {
	*image.Alpha
	advance int
}

// glyphSource looks a character up in one font at one size.
type glyphSource func(r rune) (s glyphMask, found bool)

// inkBounds is the part that is drawn on.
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

// sourceFromFace takes a blank for a missing character, since that is how bitmapfont marks one.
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
