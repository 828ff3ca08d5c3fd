package hud

import (
	"image"
	"math"
	"slices"
	"testing"

	"altair/data"
	"altair/ui/internal/canvas"
)

var windows = []image.Rectangle{image.Rect(0, 0, 640, 360), image.Rect(0, 0, 640, 480), image.Rect(0, 0, 860, 360)}

func fullHUD(window image.Rectangle) []image.Rectangle {
	panels := []image.Rectangle{clockBox(window), bossBox(window), minimapBox(window), footBox(window), netStatsBox(window)}
	for i := range data.MaxSeats {
		panels = append(panels, teamBarBox(i, data.MaxSeats))
	}
	return panels
}

func TestNothingInViewGetsAPointer(t *testing.T) {
	r := rim{window: windows[0]}
	if _, _, beyond := r.place(image.Pt(5, 5)); beyond {
		t.Error("a target in view got a pointer")
	}
}

func TestATargetBehindAPanelGetsAPointerOnItsNearSide(t *testing.T) {
	window := windows[0]
	for _, panel := range append(loadoutBoxes(window), teamBarBox(0, 4), bossBox(window), minimapBox(window)) {
		r, target := rim{window: window, panels: fullHUD(window)}, canvas.Centre(panel)
		box, angle, unseen := r.place(target, panel)
		ahead, way := target.Sub(canvas.Centre(box)), polar(angle, 100)
		if !unseen || slices.ContainsFunc(r.panels, box.Overlaps) || ahead.X*way.X+ahead.Y*way.Y <= 0 {
			t.Errorf("the pointer for %v is at %v and aims at %.2f", target, box, angle)
		}
	}
}

func TestPointersAimAtTheirTargetsFromClearOfTheHUD(t *testing.T) {
	for _, window := range windows {
		for want := -3.1; want < math.Pi; want += 0.1 {
			r := rim{window: window, panels: fullHUD(window)}
			box, angle, _ := r.place(canvas.Centre(window).Add(polar(want, 5000)))
			if math.Abs(angle-want) > 0.01 || !box.In(window) || slices.ContainsFunc(r.panels, box.Overlaps) {
				t.Errorf("in %v, the pointer for %.1f is at %v and aims at %.2f", window, want, box, angle)
			}
		}
	}
}

func TestAPointerStepsAsideRatherThanHideTheHero(t *testing.T) {
	window := image.Rect(0, 0, 512, 288)
	r := rim{window: window, panels: append(fullHUD(window), noticeBox(window))}
	box, angle, _ := r.place(image.Pt(400, -2000))
	if box.Overlaps(heroBox(window)) || slices.ContainsFunc(r.panels, box.Overlaps) || box.Min.X < 256 || math.Sin(angle) > -0.99 {
		t.Errorf("the pointer is at %v and aims at %.2f", box, angle)
	}
}

func TestPointersAtOnePlaceStandSideBySide(t *testing.T) {
	r := rim{window: windows[0], panels: []image.Rectangle{footBox(windows[0])}}
	var placed []image.Rectangle
	for range data.MaxSeats - 1 {
		box, _, _ := r.place(image.Pt(320, 2000))
		if badge := canvas.Centred(box, 18, 18); slices.ContainsFunc(placed, badge.Overlaps) || badge.Min.Y < 270 {
			t.Fatalf("%v is not at the edge beside %v", badge, placed)
		}
		placed = append(placed, canvas.Centred(box, 18, 18))
	}
}

func TestPointersKeepToTheSidesWhileCardsAreUp(t *testing.T) {
	window := windows[0]
	r := rim{window: window, shelf: image.Rect(0, 230, 640, 360)}
	for _, x := range []int{310, 320, 330} {
		box, angle, _ := r.place(image.Pt(x, 2000))
		if box.Overlaps(r.shelf) || box.Overlaps(window.Inset(2*pointerSize)) || math.Sin(angle) < 0.99 {
			t.Errorf("the pointer for x = %d is at %v and aims at %.2f", x, box, angle)
		}
	}
}
