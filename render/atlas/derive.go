package atlas

import (
	"image"
	"image/color"
	"math"

	"altair/assets"
)

// whiteness makes a white picture, given how opaque each pixel is.
func whiteness(bounds image.Rectangle, opacity func(x, y int) uint8) *image.RGBA {
	picture := image.NewRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			a := opacity(x, y)
			picture.SetRGBA(x, y, color.RGBA{R: a, G: a, B: a, A: a})
		}
	}
	return picture
}

func silhouette(art *image.RGBA) *image.RGBA {
	return whiteness(art.Rect, func(x, y int) uint8 { return art.RGBAAt(x, y).A })
}

func dangerOf(art *image.RGBA) *image.RGBA {
	return whiteness(art.Rect, func(x, y int) uint8 {
		if art.RGBAAt(x, y) == assets.Danger {
			return math.MaxUint8
		}
		return 0
	})
}

func outline(art *image.RGBA) *image.RGBA {
	return whiteness(art.Rect.Inset(-1), func(x, y int) uint8 {
		if art.RGBAAt(x, y).A > 0 {
			return 0
		}
		return max(art.RGBAAt(x-1, y).A, art.RGBAAt(x+1, y).A, art.RGBAAt(x, y-1).A, art.RGBAAt(x, y+1).A)
	})
}

func inkOf(art *image.RGBA) (ink image.Rectangle) {
	for y := range art.Rect.Dy() {
		for x := range art.Rect.Dx() {
			if art.RGBAAt(x, y).A > 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

// solid is three pixels wide, so that no filter dims the middle one.
func solid() assets.Sprite {
	picture := whiteness(image.Rect(0, 0, 3, 3), func(_, _ int) uint8 { return math.MaxUint8 })
	return assets.Sprite{Name: Solid, Frames: []*image.RGBA{picture}}
}

func glow() assets.Sprite {
	const radius = 48
	picture := whiteness(image.Rect(0, 0, 2*radius, 2*radius), func(x, y int) uint8 {
		nearness := max(1-math.Hypot(float64(x-radius)+0.5, float64(y-radius)+0.5)/radius, 0)
		return uint8(math.MaxUint8 * nearness * nearness * (2 - nearness))
	})
	return assets.Sprite{Name: Glow, Frames: []*image.RGBA{picture}}
}
