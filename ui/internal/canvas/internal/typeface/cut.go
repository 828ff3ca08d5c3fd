package typeface

import (
	"image"
	"image/color"
	"math"
)

// cut is a font, and how it is brought to size.
type cut struct {
	source source
	zoom   float64 // the window's pixels to one of the font's
	weight float64 // how many of the font's pixels its strokes are widened by
}

func (c cut) glyph(r rune) (Glyph, bool) {
	s, found := c.source(r)
	if !found {
		return Glyph{}, false
	}
	model, _ := c.source('H')
	capital := model.ink()
	middle := int(math.Round(float64(capital.Min.Y+capital.Max.Y) / 2 * c.zoom))
	picture := shadowed(resized(widened(s.Alpha, c.weight), c.zoom), int(math.Ceil(float64(capital.Dy())*c.zoom/10)))
	picture.Rect = picture.Rect.Sub(image.Pt(0, middle))
	return Glyph{Picture: picture, Advance: int(math.Round(float64(s.advance) * c.zoom))}, true
}

// widened smears a mask to the right. A part of a pixel is a paler one.
func widened(mask *image.Alpha, by float64) *image.Alpha {
	reach, bounds := int(math.Ceil(by)), mask.Rect
	bounds.Max.X += reach
	return masked(bounds, func(x, y int) (cover float64) {
		for back := range reach + 1 {
			cover = max(cover, coverAt(mask, x-back, y)*min(by-float64(back-1), 1))
		}
		return cover
	})
}

// resized gives each new pixel the mean of the area that it covers. A whole zoom thus stays sharp,
// and any other keeps every stroke at the same weight.
func resized(mask *image.Alpha, zoom float64) *image.Alpha {
	down := func(n int, by float64) int { return int(math.Floor(float64(n) * by)) }
	up := func(n int, by float64) int { return int(math.Ceil(float64(n) * by)) }
	overlap := func(pixel, from int) float64 {
		return max(min(float64(pixel+1), float64(from+1)*zoom)-max(float64(pixel), float64(from)*zoom), 0)
	}
	was := mask.Rect
	bounds := image.Rect(down(was.Min.X, zoom), down(was.Min.Y, zoom), up(was.Max.X, zoom), up(was.Max.Y, zoom))
	return masked(bounds, func(x, y int) (cover float64) {
		for fromY := down(y, 1/zoom); fromY < up(y+1, 1/zoom); fromY++ {
			for fromX := down(x, 1/zoom); fromX < up(x+1, 1/zoom); fromX++ {
				cover += coverAt(mask, fromX, fromY) * overlap(x, fromX) * overlap(y, fromY)
			}
		}
		return cover / min(zoom, 1) // a stroke that is now less than a pixel wide would be dim
	})
}

// shadowed is a mask in white over itself in black, so that one tinted quad draws both.
func shadowed(mask *image.Alpha, drop int) *image.RGBA {
	picture := image.NewRGBA(mask.Rect.Union(mask.Rect.Add(image.Pt(drop, drop))))
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			white := mask.AlphaAt(x, y).A
			black := uint8(coverAt(mask, x-drop, y-drop) * float64(math.MaxUint8-white))
			picture.SetRGBA(x, y, color.RGBA{R: white, G: white, B: white, A: white + black})
		}
	}
	return picture
}

func coverAt(mask *image.Alpha, x, y int) float64 {
	return float64(mask.AlphaAt(x, y).A) / math.MaxUint8
}

func masked(bounds image.Rectangle, cover func(x, y int) float64) *image.Alpha {
	mask := image.NewAlpha(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			mask.SetAlpha(x, y, color.Alpha{A: uint8(math.Round(min(cover(x, y), 1) * math.MaxUint8))})
		}
	}
	return mask
}
