package atlas

import (
	"cmp"
	"image"
	"image/draw"
	"slices"

	"altair/assets"
)

const (
	sheetWidth = 1020 // leaves room for Ebitengine's own padding within a power of two
	gutter     = 2    // keeps a filter from reading a neighbour
)

// piece is a picture that waits for its place.
type piece struct {
	picture *image.RGBA
	place   *image.Rectangle
}

func pack(drawn []assets.Sprite) (*image.RGBA, map[string]*Sprite) {
	sprites := make(map[string]*Sprite, len(drawn))
	var pieces []piece
	for _, source := range drawn {
		first := source.Frames[0]
		sprite := &Sprite{Frames: make([]Frame, len(source.Frames)), Size: first.Rect.Size(), Ink: inkOf(first)}
		sprites[source.Name] = sprite
		for i, art := range source.Frames {
			frame := &sprite.Frames[i]
			pieces = append(pieces,
				piece{art, &frame.Art}, piece{silhouette(art), &frame.Silhouette}, piece{outline(art), &frame.Outline})
			if mask := dangerOf(art); !inkOf(mask).Empty() {
				pieces = append(pieces, piece{mask, &frame.Danger})
			}
		}
	}
	sheet := image.NewRGBA(shelve(pieces))
	for _, p := range pieces {
		draw.Draw(sheet, *p.place, p.picture, p.picture.Rect.Min, draw.Src)
	}
	return sheet, sprites
}

// shelve places the pieces in rows, tallest first, and returns the room that they take.
func shelve(pieces []piece) (room image.Rectangle) {
	slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(b.picture.Rect.Dy(), a.picture.Rect.Dy()) })
	next := image.Pt(gutter, gutter)
	for _, p := range pieces {
		size := p.picture.Rect.Size()
		if next.X+size.X+gutter > sheetWidth {
			next = image.Pt(gutter, room.Max.Y)
		}
		*p.place = image.Rectangle{Min: next, Max: next.Add(size)}
		room = room.Union(p.place.Inset(-gutter))
		next.X += size.X + gutter
	}
	return room
}
