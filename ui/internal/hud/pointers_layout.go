package hud

import (
	"image"
	"math"
	"slices"

	"altair/ui/internal/canvas"
)

// pointerSize is the room that one pointer takes: a badge, its distance and an arrow.
const pointerSize = 36

// pointerLayout places pointers along the edge of the window, toward things beyond it.
type pointerLayout struct {
	window   image.Rectangle
	panels   []image.Rectangle // pointers stand inside of these
	pointers []image.Rectangle // and beside each other
	cardArea image.Rectangle   // the cards; a pointer just above them would be at the hero's feet, so it goes to a side
}

// placePointer is the box for a pointer at a target, and the way that it points. It reports false if the
// target is in view, and behind none of the covers.
func (l *pointerLayout) placePointer(target image.Point, occluders ...image.Rectangle) (box image.Rectangle, angle float64, hidden bool) {
	const spacing, maxTries = pointerSize * 0.85, 15
	if target.In(l.window) && !slices.ContainsFunc(occluders, target.In) {
		return box, 0, false
	}
	offset := target.Sub(canvas.Center(l.window))
	angle = math.Atan2(float64(offset.Y), float64(offset.X))
	distance := math.Hypot(float64(offset.X), float64(offset.Y))
	box, reach := l.outermostClearBox(angle, distance)
	reach = max(reach, float64(l.window.Dy()/2-pointerSize)) // a step from far inside would leap over the nearest gap
	for try := 1; try < maxTries && l.isBlocked(box); try++ {
		steps := (try + 1) / 2 * (1 - try%2*2) // -1, 1, -2, 2, …
		box, _ = l.outermostClearBox(angle+math.Atan2(spacing*float64(steps), reach), distance)
	}
	if box.Overlaps(l.cardArea) {
		box = l.sideBox(offset.X < 0)
	}
	l.pointers = append(l.pointers, box.Inset(8))
	return box, angle, true
}

// isBlocked reports whether a box is on another pointer, or has been pushed so far in as to hide the hero.
func (l *pointerLayout) isBlocked(box image.Rectangle) bool {
	return slices.ContainsFunc(l.pointers, box.Overlaps) || box.Overlaps(heroBox(l.window).Inset(-pointerSize/2))
}

// sideBox is the lowest free box above the shelf, at one side of the window.
func (l *pointerLayout) sideBox(left bool) image.Rectangle {
	box := canvas.Box(l.window.Max.X-margin-pointerSize, l.cardArea.Min.Y-pointerSize, pointerSize, pointerSize)
	if left {
		box = box.Sub(image.Pt(box.Min.X-margin, 0))
	}
	for slices.ContainsFunc(l.pointers, box.Overlaps) {
		box = box.Sub(image.Pt(0, margin))
	}
	return box
}

// outermostClearBox is the last box clear of the panels, going out from the middle of the window up to a
// limit, and how far out it is.
func (l *pointerLayout) outermostClearBox(angle, limit float64) (image.Rectangle, float64) {
	const stride = 2
	sine, cosine := math.Sincos(angle)
	area := l.window.Inset(pointerSize/2 + margin).Size().Div(2)
	for reach := min(limit, float64(area.X)/math.Abs(cosine), float64(area.Y)/math.Abs(sine)); ; reach -= stride {
		box := canvas.BoxAround(canvas.Center(l.window).Add(polarToPoint(angle, reach)), pointerSize, pointerSize)
		if reach < stride || !slices.ContainsFunc(l.panels, box.Overlaps) {
			return box, reach
		}
	}
}

func polarToPoint(angle, length float64) image.Point {
	sine, cosine := math.Sincos(angle)
	return image.Pt(int(math.Round(cosine*length)), int(math.Round(sine*length)))
}
