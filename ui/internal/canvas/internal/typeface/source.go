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

// stencil is a character as its font drew it, with the left end of the baseline at the origin.
type stencil struct {
	*image.Alpha
	advance int
}

// source looks a character up in one font at one size.
type source func(r rune) (s stencil, found bool)

// ink is the part that is drawn on.
func (s stencil) ink() (ink image.Rectangle) {
	for y := s.Rect.Min.Y; y < s.Rect.Max.Y; y++ {
		for x := s.Rect.Min.X; x < s.Rect.Max.X; x++ {
			if s.AlphaAt(x, y).A > 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

// fromFace takes a blank for a missing character, since that is how bitmapfont marks one.
func fromFace(face font.Face) source {
	return func(r rune) (stencil, bool) {
		place, mask, corner, advance, found := face.Glyph(fixed.Point26_6{}, r)
		if !found {
			return stencil{}, false
		}
		s := stencil{image.NewAlpha(place), advance.Round()}
		draw.Draw(s.Alpha, place, mask, corner, draw.Src)
		return s, !s.ink().Empty()
	}
}

// fromStrike reads the bitmaps of one height that a monospaced font carries beside its outlines.
func fromStrike(file *bitmaps.Font, height int) source {
	face := bitmaps.NewFace(file)
	face.SetPpem(uint16(height), uint16(height))
	inPixels := func(units float32) int {
		return int(math.Round(float64(units) * float64(height) / float64(face.Upem())))
	}
	return func(r rune) (stencil, bool) {
		id, mapped := face.NominalGlyph(r)
		bits, drawn := face.GlyphDataBitmap(id)
		extents, measured := face.GlyphExtents(id)
		if !mapped || !drawn || !measured {
			return stencil{}, false
		}
		corner, stride := image.Pt(inPixels(extents.XBearing), -inPixels(extents.YBearing)), bits.Width
		if bits.Format == bitmaps.BlackAndWhiteByteAligned {
			stride = (stride + 7) &^ 7
		}
		s := stencil{image.NewAlpha(image.Rect(0, 0, bits.Width, bits.Height).Add(corner)), height / 2}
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
