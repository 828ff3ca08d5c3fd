package atlas

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"altair/assets"
)

const (
	atlasWidth = 1020 // leaves room for Ebitengine's own padding within a power of two
	padding    = 2    // keeps a filter from reading a neighbour
)

// packItem is an image waiting to be placed.
type packItem struct {
	image *image.RGBA
	dst   *image.Rectangle
}

func packSprites(sources []assets.Sprite) (*image.RGBA, map[string]*Sprite) {
	sprites := make(map[string]*Sprite, len(sources))
	var items []packItem
	for _, source := range sources {
		first := source.Frames[0]
		sprite := &Sprite{Frames: make([]Frame, len(source.Frames)), Size: first.Rect.Size(), OpaqueBounds: opaqueBounds(first)}
		sprites[source.Name] = sprite
		for i, art := range source.Frames {
			frame := &sprite.Frames[i]
			items = append(items,
				packItem{art, &frame.Art}, packItem{silhouetteMask(art), &frame.Silhouette}, packItem{outlineMask(art), &frame.Outline})
			if mask := dangerMask(art); !opaqueBounds(mask).Empty() {
				items = append(items, packItem{mask, &frame.DangerMask})
			}
		}
	}
	sheet := image.NewRGBA(placeInRows(items))
	for _, p := range items {
		draw.Draw(sheet, *p.dst, p.image, p.image.Rect.Min, draw.Src)
	}
	return sheet, sprites
}

// placeInRows places the items in rows, tallest first, and returns their bounds.
func placeInRows(items []packItem) (bounds image.Rectangle) {
	slices.SortStableFunc(items, func(a, b packItem) int { return cmp.Compare(b.image.Rect.Dy(), a.image.Rect.Dy()) })
	next := image.Pt(padding, padding)
	for _, p := range items {
		size := p.image.Rect.Size()
		if next.X+size.X+padding > atlasWidth {
			next = image.Pt(padding, bounds.Max.Y)
		}
		*p.dst = image.Rectangle{Min: next, Max: next.Add(size)}
		bounds = bounds.Union(p.dst.Inset(-padding))
		next.X += size.X + padding
	}
	return bounds
}

// newWhiteMask makes a white image with the given opacity at each pixel.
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

// solidSprite is three pixels wide, so that filtering doesn't dim the middle one.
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
