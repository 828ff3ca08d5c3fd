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
	if hasBoss(w) {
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
			note = fmt.Sprintf(", %ds", w.SecondsLeft(hero.DownedFor))
			badge.Name, ink = "glyph/downed", canvas.Mix(ink, canvas.Bright, c.Pulse(fixed.Second/2))
		}
		h.point(r, h.View.HeroPos(id), badge, ink, note, covers...)
	}
	h.pointAtGoals(r, covers)
	for boss := range bosses(w) {
		h.point(r, boss.Pos, canvas.Picture{Name: "face/" + w.KindOf(boss).Look}, canvas.Bad, "")
	}
	for id, ping := range pings(w, h.Seat) {
		badge := canvas.Picture{Name: pingKinds[ping.Kind].mark}
		if ping.Kind != world.PingDanger {
			badge.Tint = widget.HeroInk(c, w, id)
		}
		h.point(r, ping.Pos, badge, pingInk(c, w, id, ping), "")
	}
}

// darkLand is what a very wide window shows to either side of the view, where no creature is drawn.
func (h *HUD) darkLand() []image.Rectangle {
	window, seen := h.Canvas.Bounds(), h.seen()
	centre, half := h.inWorld(canvas.Centre(window)), fixed.Vec{X: h.View.World.Rules.Camera.Width.Mul(seen.Zoom) / 2}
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
