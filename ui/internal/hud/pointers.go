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
func (h *HUD) drawPointers(label ...image.Rectangle) {
	c, w := h.Canvas, h.View.World
	window := c.Bounds()
	layout := &pointerLayout{window: window, cardArea: h.cards.occupiedArea()}
	top := append(h.matchPanels(), clockBox(window))
	for _, bar := range h.teamBars() {
		top = append(top, bar)
	}
	if hasBoss(w) {
		top = append(top, bossBarBox(window))
	}
	if h.bossWarning.isVisible(c.Now) {
		top = append(top, bossWarningBox(window))
	}
	layout.panels = slices.Concat(top, label, []image.Rectangle{minimapBounds(w, window).Inset(-14), footerBox(window)})
	occluders := slices.Concat(top, []image.Rectangle{minimapBounds(w, window)}, h.footerPanels(), h.outOfViewAreas())

	for id := range (w.SeatsOnMap() & w.TeamSeats(h.Seat)).All() {
		badge, clr := canvas.SpriteOptions{Name: "face/" + w.Rules.Classes[w.Heroes[id].Class].Look}, widget.HeroColor(c, w, id)
		var note string
		if hero := &h.View.Confirmed.Heroes[id]; hero.Downed() {
			note = fmt.Sprintf(", %ds", w.RealSeconds(hero.DownedTimer))
			badge.Name, clr = "glyph/downed", canvas.Mix(clr, canvas.Bright, c.Pulse(fixed.Second/2))
		}
		h.drawPointer(layout, h.View.HeroPos(id), badge, clr, note, occluders...)
	}
	h.drawObjectivePointers(layout, occluders)
	for boss := range activeBosses(w) {
		h.drawPointer(layout, boss.Pos, canvas.SpriteOptions{Name: "face/" + w.KindOf(boss).Look}, canvas.Bad, "")
	}
	for id, ping := range teamPings(w, h.Seat) {
		badge := canvas.SpriteOptions{Name: pingKinds[ping.Kind].mark}
		if ping.Kind != world.PingDanger {
			badge.Tint = widget.HeroColor(c, w, id)
		}
		h.drawPointer(layout, ping.Pos, badge, pingColor(c, w, id, ping), "")
	}
}

// outOfViewAreas is what a very wide window shows to either side of the view, where no creature is drawn.
func (h *HUD) outOfViewAreas() []image.Rectangle {
	window, camera := h.Canvas.Bounds(), h.cameraView()
	center, half := h.canvasToWorld(canvas.Center(window)), fixed.Vec{X: h.View.World.Rules.Camera.Width.Mul(camera.Zoom) / 2}
	left, right := window, window
	left.Max.X, right.Min.X = h.worldToCanvas(center.Sub(half)).X, h.worldToCanvas(center.Add(half)).X
	return []image.Rectangle{left, right}
}

// drawPointer writes the note after the distance.
func (h *HUD) drawPointer(layout *pointerLayout, pos fixed.Vec, badge canvas.SpriteOptions, clr color.RGBA, note string, occluders ...image.Rectangle) {
	box, angle, hidden := layout.placePointer(h.worldToCanvas(pos), occluders...)
	if !hidden {
		return
	}
	c, center := h.Canvas, canvas.Center(box)
	c.DrawSpriteWith(box.Add(polarToPoint(angle, 14)), canvas.SpriteOptions{Name: "mark/arrow", Tint: clr, Rotation: angle})
	c.DrawPlate(canvas.BoxAround(center, 18, 18), canvas.Fade(canvas.Dark, 0.85), clr)
	c.DrawSpriteWith(canvas.BoxAround(center, 18, 18), badge)

	caption := image.Pt(0, 14)
	if math.Sin(angle) > 0.5 { // the arrow is underneath
		caption.Y = -caption.Y
	}
	label := fmt.Sprintf("%d m%s", distanceInMeters(h.View.World, pos.Sub(h.cameraCenter())), note)
	line := canvas.BoxAround(center.Add(caption), c.TextWidth(canvas.Body, label), canvas.LineHeight)
	c.DrawText(canvas.ClampBox(line, layout.window), canvas.Body.WithColor(canvas.Bright), label)
}
