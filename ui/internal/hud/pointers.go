package hud

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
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

// drawPointers points at the teammates, bosses and pings that are out of view, and at teammates
// whom a panel hides. It keeps off the words that are showing.
func (h *HUD) drawPointers(words ...image.Rectangle) {
	c, w := h.Canvas, h.View.World
	window := c.Bounds()
	r := &rim{window: window, shelf: h.cards.shelf()}
	top := append(h.contestPanels(), clockBox(window))
	for _, bar := range h.teamBars() {
		top = append(top, bar)
	}
	for range bosses(w) {
		top = append(top, bossBox(window))
	}
	if h.boss.showing(c.Now) {
		top = append(top, warningBox(window))
	}
	r.panels = slices.Concat(top, words, []image.Rectangle{mapBox(w, window).Inset(-14), footBox(window)})
	covers := slices.Concat(top, []image.Rectangle{mapBox(w, window)}, h.footPanels(), h.darkLand())

	for id := range (w.OnMap() & w.TeamOf(h.Seat)).All() {
		badge, ink := canvas.Picture{Name: "face/" + w.Rules.Classes[w.Heroes[id].Class].Look}, widget.HeroInk(c, w, id)
		var note string
		if hero := &h.View.Confirmed.Heroes[id]; hero.Downed() {
			note = fmt.Sprintf(", %ds", secondsLeft(w, hero.DownedFor))
			badge.Name, ink = "glyph/downed", canvas.Mix(ink, canvas.Bright, c.Pulse(fixed.Second/2))
		}
		h.point(r, h.View.HeroPos(id), badge, ink, note, covers...)
	}
	h.pointAtGoals(r, covers)
	for boss := range bosses(w) {
		h.point(r, boss.Pos, canvas.Picture{Name: "face/" + w.KindOf(boss).Look}, canvas.Bad, "")
	}
	for id, ping := range pings(w, h.Seat) {
		badge := canvas.Picture{Name: pingMarks[ping.Kind]}
		if ping.Kind != world.PingDanger {
			badge.Tint = widget.HeroInk(c, w, id)
		}
		h.point(r, ping.Pos, badge, pingInk(c, w, id, ping), "")
	}
}

// darkLand is what a very wide window shows to either side of the view, where no creature is drawn.
func (h *HUD) darkLand() []image.Rectangle {
	window, seen := h.Canvas.Bounds(), h.seen()
	centre, half := seen.Centre, fixed.Vec{X: h.View.World.Rules.Camera.Width.Mul(seen.Zoom) / 2}
	left, right := window, window
	left.Max.X, right.Min.X = h.onCanvas(centre.Sub(half)).X, h.onCanvas(centre.Add(half)).X
	return []image.Rectangle{left, right}
}

// point writes the note after the distance.
func (h *HUD) point(r *rim, place fixed.Vec, badge canvas.Picture, ink color.RGBA, note string, covers ...image.Rectangle) {
	box, angle, unseen := r.place(h.onCanvas(place), covers...)
	if !unseen {
		return
	}
	c, centre := h.Canvas, canvas.Centre(box)
	c.Picture(box.Add(polar(angle, 14)), canvas.Picture{Name: "mark/arrow", Tint: ink, Turn: angle})
	c.Plate(canvas.Around(centre, 18, 18), canvas.Fade(canvas.Dark, 0.85), ink)
	c.Picture(canvas.Around(centre, 18, 18), badge)

	caption := image.Pt(0, 14)
	if math.Sin(angle) > 0.5 { // the arrow is underneath
		caption.Y = -caption.Y
	}
	words := fmt.Sprintf("%d m%s", metres(h.View.World, place.Sub(h.centre())), note)
	line := canvas.Around(centre.Add(caption), c.Measure(canvas.Body, words), canvas.LineHeight)
	c.Text(canvas.Within(line, r.window), canvas.Body.In(canvas.Bright), words)
}
