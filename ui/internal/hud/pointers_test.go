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
	panels := []image.Rectangle{clockBox(window), bossBarBox(window), minimapBox(window), footerBox(window), netStatsBox(window)}
	for i := range data.MaxSeats {
		panels = append(panels, teamBarBox(i, data.MaxSeats))
	}
	return panels
}

func TestNothingInViewGetsAPointer(t *testing.T) {
	r := pointerLayout{window: windows[0]}
	if _, _, beyond := r.placePointer(image.Pt(5, 5)); beyond {
		t.Error("a target in view got a pointer")
	}
}

func TestATargetBehindAPanelGetsAPointerOnItsNearSide(t *testing.T) {
	window := windows[0]
	for _, panel := range append(loadoutBoxes(window), teamBarBox(0, 4), bossBarBox(window), minimapBox(window)) {
		r, target := pointerLayout{window: window, panels: fullHUD(window)}, canvas.Center(panel)
		box, angle, hidden := r.placePointer(target, panel)
		ahead, direction := target.Sub(canvas.Center(box)), polarToPoint(angle, 100)
		if !hidden || slices.ContainsFunc(r.panels, box.Overlaps) || ahead.X*direction.X+ahead.Y*direction.Y <= 0 {
			t.Errorf("the pointer for %v is at %v and aims at %.2f", target, box, angle)
		}
	}
}

func TestPointersAimAtTheirTargetsFromClearOfTheHUD(t *testing.T) {
	for _, window := range windows {
		for want := -3.1; want < math.Pi; want += 0.1 {
			r := pointerLayout{window: window, panels: fullHUD(window)}
			box, angle, _ := r.placePointer(canvas.Center(window).Add(polarToPoint(want, 5000)))
			if math.Abs(angle-want) > 0.01 || !box.In(window) || slices.ContainsFunc(r.panels, box.Overlaps) {
				t.Errorf("in %v, the pointer for %.1f is at %v and aims at %.2f", window, want, box, angle)
			}
		}
	}
}

func TestAPointerStepsAsideRatherThanHideTheHero(t *testing.T) {
	window := image.Rect(0, 0, 512, 288)
	r := pointerLayout{window: window, panels: append(fullHUD(window), noticeBox(window))}
	box, angle, _ := r.placePointer(image.Pt(400, -2000))
	if box.Overlaps(heroBox(window)) || slices.ContainsFunc(r.panels, box.Overlaps) || box.Min.X < 256 || math.Sin(angle) > -0.99 {
		t.Errorf("the pointer is at %v and aims at %.2f", box, angle)
	}
}

func TestPointersAtOnePlaceStandSideBySide(t *testing.T) {
	r := pointerLayout{window: windows[0], panels: []image.Rectangle{footerBox(windows[0])}}
	var placed []image.Rectangle
	for range data.MaxSeats - 1 {
		box, _, _ := r.placePointer(image.Pt(320, 2000))
		if badge := canvas.Centered(box, 18, 18); slices.ContainsFunc(placed, badge.Overlaps) || badge.Min.Y < 270 {
			t.Fatalf("%v is not at the edge beside %v", badge, placed)
		}
		placed = append(placed, canvas.Centered(box, 18, 18))
	}
}

func TestPointersKeepToTheSidesWhileCardsAreUp(t *testing.T) {
	window := windows[0]
	r := pointerLayout{window: window, cardArea: image.Rect(0, 230, 640, 360)}
	for _, x := range []int{310, 320, 330} {
		box, angle, _ := r.placePointer(image.Pt(x, 2000))
		if box.Overlaps(r.cardArea) || box.Overlaps(window.Inset(2*pointerSize)) || math.Sin(angle) < 0.99 {
			t.Errorf("the pointer for x = %d is at %v and aims at %.2f", x, box, angle)
		}
	}
}

func TestTheFeedMovesAPointerAlongTheEdgeAndNotIntoTheField(t *testing.T) {
	for _, window := range windows {
		for _, height := range []int{16, 64, 140} {
			feed := feedBox(window, window.Max.Y)
			feed.Max.Y = feed.Min.Y + height
			for want := -0.6; want < 0.6; want += 0.05 {
				r := pointerLayout{window: window, panels: fullHUD(window), columns: []image.Rectangle{feed}}
				box, angle, _ := r.placePointer(canvas.Center(window).Add(polarToPoint(want, 5000)))
				isBesideFeed := box.Max.Y > feed.Min.Y && box.Min.Y < feed.Max.Y
				if isBesideFeed || math.Abs(angle-want) > 0.01 || !box.In(window) || slices.ContainsFunc(r.panels, box.Overlaps) {
					t.Errorf("in %v with the feed at %v, the pointer for %.2f is at %v", window, feed, want, box)
				}
			}
		}
	}
}
