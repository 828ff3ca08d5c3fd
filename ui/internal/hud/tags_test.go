package hud

import (
	"image"
	"slices"
	"testing"

	"altair/ui/internal/canvas"
)

func TestTagsInAHuddleKeepOffOneAnotherAndTheOwnHero(t *testing.T) {
	hero := image.Pt(320, 180)
	var room tagRoom
	placed := []image.Rectangle{room.claim(figureBox(hero))}
	for _, offset := range []image.Point{{0, 19}, {5, 19}, {-8, -10}, {0, 0}} {
		want := canvas.Around(hero.Add(offset), 40, 10)
		got := room.claim(want)
		if slices.ContainsFunc(placed, got.Overlaps) || got.Min.X != want.Min.X || got.Min.Y < want.Min.Y {
			t.Errorf("the tag for %v is at %v, among %v", want, got, placed)
		}
		placed = append(placed, got)
	}
	if apart := canvas.Box(10, 10, 40, 10); room.claim(apart) != apart {
		t.Error("a tag with room of its own was moved")
	}
}
