package atlas

import (
	"cmp"
	"image"
	"image/draw"
	"slices"

	"altair/assets"
)

const (
	atlasWidth = 1020 // leaves room for Ebitengine's own padding within a power of two
	padding    = 2    // keeps a filter from reading a neighbour
)

// packItem is a picture that waits for its place.
type packItem struct {
	image *image.RGBA
	dst   *image.Rectangle
}

func packSprites(drawn []assets.Sprite) (*image.RGBA, map[string]*Sprite) {
	sprites := make(map[string]*Sprite, len(drawn))
	var items []packItem
	for _, source := range drawn {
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

// placeInRows places the pieces in rows, tallest first, and returns the room that they take.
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
