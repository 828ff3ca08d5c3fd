package typeface

import (
	"image"
	"image/color"
	"math"
)

// scaledFont is a font, and how it is brought to size.
type scaledFont struct {
	source glyphSource
	zoom   float64 // the window's pixels to one of the font's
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

// embolden smears a mask to the right. A part of a pixel is a paler one.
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

// resize gives each new pixel the mean of the area that it covers. A whole zoom thus stays sharp,
// and any other keeps every stroke at the same weight.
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

// addShadow is a mask in white over itself in black, so that one tinted quad draws both.
func addShadow(mask *image.Alpha, drop int) *image.RGBA {
	img := image.NewRGBA(mask.Rect.Union(mask.Rect.Add(image.Pt(drop, drop))))
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			white := mask.AlphaAt(x, y).A
			black := uint8(coverageAt(mask, x-drop, y-drop) * float64(math.MaxUint8-white))
			img.SetRGBA(x, y, color.RGBA{R: white, G: white, B: white, A: white + black})
		}
	}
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
