package hud

import (
	"image"
	"slices"
	"testing"

	"altair/ui/internal/canvas"
)

func TestCrowdedNameTagsAvoidEachOtherAndOwnHero(t *testing.T) {
	hero := image.Pt(320, 180)
	var area tagLayout
	placed := []image.Rectangle{area.reserve(heroSpriteBox(hero))}
	for _, offset := range []image.Point{{0, 19}, {5, 19}, {-8, -10}, {0, 0}} {
		want := canvas.BoxAround(hero.Add(offset), 40, 10)
		got := area.reserve(want)
		if slices.ContainsFunc(placed, got.Overlaps) || got.Min.X != want.Min.X || got.Min.Y < want.Min.Y {
			t.Errorf("the tag for %v is at %v, among %v", want, got, placed)
		}
		placed = append(placed, got)
	}
	if apart := canvas.Box(10, 10, 40, 10); area.reserve(apart) != apart {
		t.Error("a tag with room of its own was moved")
	}
}
