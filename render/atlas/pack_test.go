package atlas

import (
	"image"
	"testing"

	"altair/assets"
)

func packBuiltIn(t *testing.T) ([]assets.Sprite, *image.RGBA, map[string]*Sprite) {
	t.Helper()
	sources, err := assets.Sprites()
	if err != nil {
		t.Fatal(err)
	}
	sheet, sprites := packSprites(sources)
	return sources, sheet, sprites
}

func TestEveryFrameIsCopiedWhole(t *testing.T) {
	sources, sheet, sprites := packBuiltIn(t)
	for _, source := range sources {
		for i, art := range source.Frames {
			corner := sprites[source.Name].Frames[i].Art.Min
			for n := range art.Rect.Dx() * art.Rect.Dy() {
				if x, y := n%art.Rect.Dx(), n/art.Rect.Dx(); sheet.RGBAAt(corner.X+x, corner.Y+y) != art.RGBAAt(x, y) {
					t.Fatalf("%s, frame %d, differs at %d,%d", source.Name, i, x, y)
				}
			}
		}
	}
}

func TestPackedImagesDoNotTouch(t *testing.T) {
	_, sheet, sprites := packBuiltIn(t)
	var placed []image.Rectangle
	for _, sprite := range sprites {
		for _, frame := range sprite.Frames {
			placed = append(placed, frame.Art, frame.Silhouette, frame.Outline)
		}
	}
	for i, place := range placed {
		bounds := place.Inset(-padding)
		if !bounds.In(sheet.Rect) {
			t.Fatalf("%v is off the sheet", place)
		}
		for _, other := range placed[:i] {
			if bounds.Overlaps(other) {
				t.Fatalf("%v touches %v", place, other)
			}
		}
	}
}

func TestAnOutlineSurroundsTheArtAndLeavesItClear(t *testing.T) {
	dot := image.NewRGBA(image.Rect(0, 0, 1, 1))
	dot.SetRGBA(0, 0, assets.Danger)
	ring := outlineMask(dot)
	if ring.RGBAAt(0, 0).A != 0 || ring.RGBAAt(-1, 0) != assets.White || ring.RGBAAt(0, 1) != assets.White {
		t.Errorf("outlined as %v", ring.Pix)
	}
}
