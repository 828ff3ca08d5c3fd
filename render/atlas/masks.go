package atlas

import (
	"image"
	"image/color"
	"math"

	"altair/assets"
)

// newWhiteMask makes a white picture, given how opaque each pixel is.
func newWhiteMask(bounds image.Rectangle, opacity func(x, y int) uint8) *image.RGBA {
	picture := image.NewRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			a := opacity(x, y)
			picture.SetRGBA(x, y, color.RGBA{R: a, G: a, B: a, A: a})
		}
	}
	return picture
}

func silhouetteMask(art *image.RGBA) *image.RGBA {
	return newWhiteMask(art.Rect, func(x, y int) uint8 { return art.RGBAAt(x, y).A })
}

func dangerMask(art *image.RGBA) *image.RGBA {
	return newWhiteMask(art.Rect, func(x, y int) uint8 {
		if art.RGBAAt(x, y) == assets.Danger {
			return math.MaxUint8
		}
		return 0
	})
}

func outlineMask(art *image.RGBA) *image.RGBA {
	return newWhiteMask(art.Rect.Inset(-1), func(x, y int) uint8 {
		if art.RGBAAt(x, y).A > 0 {
			return 0
		}
		return max(art.RGBAAt(x-1, y).A, art.RGBAAt(x+1, y).A, art.RGBAAt(x, y-1).A, art.RGBAAt(x, y+1).A)
	})
}

func opaqueBounds(art *image.RGBA) (opaque image.Rectangle) {
	for y := range art.Rect.Dy() {
		for x := range art.Rect.Dx() {
			if art.RGBAAt(x, y).A > 0 {
				opaque = opaque.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return opaque
}

// solidSprite is three pixels wide, so that no filter dims the middle one.
func solidSprite() assets.Sprite {
	picture := newWhiteMask(image.Rect(0, 0, 3, 3), func(_, _ int) uint8 { return math.MaxUint8 })
	return assets.Sprite{Name: Solid, Frames: []*image.RGBA{picture}}
}

func glowSprite() assets.Sprite {
	const radius = 48
	picture := newWhiteMask(image.Rect(0, 0, 2*radius, 2*radius), func(x, y int) uint8 {
		nearness := max(1-math.Hypot(float64(x-radius)+0.5, float64(y-radius)+0.5)/radius, 0)
		return uint8(math.MaxUint8 * nearness * nearness * (2 - nearness))
	})
	return assets.Sprite{Name: Glow, Frames: []*image.RGBA{picture}}
}
