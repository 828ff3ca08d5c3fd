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
	window image.Rectangle
	taken  []image.Rectangle // by the HUD, and by earlier pointers
}

// place is the free box nearest the edge on the line from the middle of the window to a target, and
// that line's angle. It reports false if the target is in view.
func (r *rim) place(target image.Point) (box image.Rectangle, angle float64, beyond bool) {
	if target.In(r.window) {
		return box, 0, false
	}
	centre := canvas.Centre(r.window)
	angle = math.Atan2(float64(target.Y-centre.Y), float64(target.X-centre.X))
	for reach := float64(r.window.Dx()+r.window.Dy()) / 2; reach > 0; reach-- {
		box = canvas.Around(centre.Add(polar(angle, reach)), pointerSize, pointerSize)
		if box.In(r.window) && !slices.ContainsFunc(r.taken, box.Overlaps) {
			break
		}
	}
	r.taken = append(r.taken, box.Inset(4))
	return box, angle, true
}

func polar(angle, length float64) image.Point {
	sine, cosine := math.Sincos(angle)
	return image.Pt(int(math.Round(cosine*length)), int(math.Round(sine*length)))
}

// drawPointers points at the teammates, bosses and pings that are out of view.
func (h *HUD) drawPointers() {
	c, w := h.Canvas, h.View.World
	window := c.Bounds()
	r := &rim{window, []image.Rectangle{clockBox(window), minimapBox(window).Inset(-14), footBox(window), h.cards.lowBox()}}
	for _, bar := range h.teamBars() {
		r.taken = append(r.taken, bar)
	}
	for range bosses(w) {
		r.taken = append(r.taken, bossBox(window))
	}

	for id := range (w.OnMap() & w.TeamOf(h.Seat)).All() {
		badge, ink := canvas.Picture{Name: "face/" + w.Rules.Classes[w.Heroes[id].Class].Look}, widget.SeatInk(id)
		if h.View.Confirmed.Heroes[id].Downed() {
			badge.Name, ink = "glyph/downed", canvas.Mix(ink, canvas.Bright, c.Pulse(fixed.Second/2))
		}
		h.point(r, h.View.HeroPos(id), badge, ink)
	}
	for boss := range bosses(w) {
		h.point(r, boss.Pos, canvas.Picture{Name: "face/" + w.KindOf(boss).Look}, canvas.Bad)
	}
	for id, ping := range pings(w) {
		badge := canvas.Picture{Name: pingMarks[ping.Kind]}
		if ping.Kind != world.PingDanger {
			badge.Tint = widget.SeatInk(id)
		}
		h.point(r, ping.Pos, badge, pingInk(id, ping))
	}
}

func (h *HUD) point(r *rim, place fixed.Vec, badge canvas.Picture, ink color.RGBA) {
	box, angle, beyond := r.place(h.onCanvas(place))
	if !beyond {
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
	metres := place.Sub(h.View.HeroPos(h.focus.Follow)).Len().Div(h.View.World.Rules.Camera.PixelsPerMetre)
	c.Text(box.Add(caption), canvas.Body.In(canvas.Bright).Centred(), fmt.Sprintf("%d m", metres.Floor()))
}
