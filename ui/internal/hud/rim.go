package hud

import (
	"image"
	"math"
	"slices"

	"altair/ui/internal/canvas"
)

// pointerSize is the room that one pointer takes: a badge, its distance and an arrow.
const pointerSize = 36

// rim places pointers along the edge of the window, toward things beyond it.
type rim struct {
	window   image.Rectangle
	panels   []image.Rectangle // pointers stand inside of these
	pointers []image.Rectangle // and beside each other
	shelf    image.Rectangle   // the cards; a pointer just above them would be at the hero's feet, so it goes to a side
}

// place is the box for a pointer at a target, and the way that it points. It reports false if the
// target is in view, and behind none of the covers.
func (r *rim) place(target image.Point, covers ...image.Rectangle) (box image.Rectangle, angle float64, unseen bool) {
	const spacing, mostTries = pointerSize * 0.85, 15
	if target.In(r.window) && !slices.ContainsFunc(covers, target.In) {
		return box, 0, false
	}
	offset := target.Sub(canvas.Centre(r.window))
	angle = math.Atan2(float64(offset.Y), float64(offset.X))
	distance := math.Hypot(float64(offset.X), float64(offset.Y))
	box, reach := r.outermost(angle, distance)
	reach = max(reach, float64(r.window.Dy()/2-pointerSize)) // a step from far inside would leap over the nearest gap
	for try := 1; try < mostTries && r.crowded(box); try++ {
		steps := (try + 1) / 2 * (1 - try%2*2) // -1, 1, -2, 2, …
		box, _ = r.outermost(angle+math.Atan2(spacing*float64(steps), reach), distance)
	}
	if box.Overlaps(r.shelf) {
		box = r.aside(offset.X < 0)
	}
	r.pointers = append(r.pointers, box.Inset(8))
	return box, angle, true
}

// crowded reports whether a box is on another pointer, or has been pushed so far in as to hide the hero.
func (r *rim) crowded(box image.Rectangle) bool {
	return slices.ContainsFunc(r.pointers, box.Overlaps) || box.Overlaps(heroBox(r.window).Inset(-pointerSize/2))
}

// aside is the lowest free box above the shelf, at one side of the window.
func (r *rim) aside(left bool) image.Rectangle {
	box := canvas.Box(r.window.Max.X-margin-pointerSize, r.shelf.Min.Y-pointerSize, pointerSize, pointerSize)
	if left {
		box = box.Sub(image.Pt(box.Min.X-margin, 0))
	}
	for slices.ContainsFunc(r.pointers, box.Overlaps) {
		box = box.Sub(image.Pt(0, margin))
	}
	return box
}

// outermost is the last box clear of the panels, going out from the middle of the window up to a
// limit, and how far out it is.
func (r *rim) outermost(angle, limit float64) (image.Rectangle, float64) {
	const stride = 2
	sine, cosine := math.Sincos(angle)
	room := r.window.Inset(pointerSize/2 + margin).Size().Div(2)
	for reach := min(limit, float64(room.X)/math.Abs(cosine), float64(room.Y)/math.Abs(sine)); ; reach -= stride {
		box := canvas.Around(canvas.Centre(r.window).Add(polar(angle, reach)), pointerSize, pointerSize)
		if reach < stride || !slices.ContainsFunc(r.panels, box.Overlaps) {
			return box, reach
		}
	}
}

func polar(angle, length float64) image.Point {
	sine, cosine := math.Sincos(angle)
	return image.Pt(int(math.Round(cosine*length)), int(math.Round(sine*length)))
}
