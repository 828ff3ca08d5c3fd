package hud

import (
	"image"
	"strconv"

	"altair/assets"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/aiming"
	"altair/ui/internal/widget"
)

// kitBoxes are the foot of the window for a hero that has no build to show, only its kit: HP, arms
// and a weapon.
func kitBoxes(window image.Rectangle) (vitals, tiles, weapon image.Rectangle) {
	side, height, tilesWidth, tilesHeight := vitalsWidth, 36, 108, 38
	if cramped(window) {
		side, height, tilesWidth, tilesHeight = 96, 22, 78, 30
	}
	room := window.Inset(margin)
	foot := canvas.CutBottom(&room, height)
	tiles = middle(window, tilesWidth, foot.Max.Y-tilesHeight, foot.Max.Y)
	return canvas.CutLeft(&foot, side), tiles, canvas.CutRight(&foot, side*5/6)
}

// showsBuild reports whether the foot is for a build, and not for the kit alone.
func (h *HUD) showsBuild() bool {
	return h.View.World.Mode().Loadout.Cards && !cramped(h.Canvas.Bounds())
}

// footPanels are the parts of the foot that hide the world.
func (h *HUD) footPanels() []image.Rectangle {
	if h.showsBuild() {
		return loadoutBoxes(h.Canvas.Bounds())
	}
	vitals, tiles, weapon := kitBoxes(h.Canvas.Bounds())
	return []image.Rectangle{vitals, tiles, weapon}
}

func (h *HUD) drawKit(hero *world.Hero) {
	c, w := h.Canvas, h.View.World
	vitals, tiles, weapon := kitBoxes(c.Bounds())
	h.drawKitVitals(vitals, hero)
	aiming.DrawTiles(c, tiles, w, hero, h.Keys)
	aiming.DrawWeapon(c, weapon, w, hero)
}

// drawKitVitals has HP over the shield. Without shields, the second line is for coins or a name.
func (h *HUD) drawKitVitals(box image.Rectangle, hero *world.Hero) {
	c, w := h.Canvas, h.View.Confirmed
	hero = &w.Heroes[hero.Seat]
	c.Shade(box)
	if cramped(c.Bounds()) {
		box = box.Inset(1)
	} else {
		widget.Portrait(c, canvas.CutLeft(&box, box.Dy()), &w.Rules.Classes[hero.Class], widget.HeroInk(c, w, hero.Seat))
		box = box.Inset(3)
	}
	h.drawHP(canvas.Row(box, 0, 2, box.Dy()/15), hero)
	switch line := canvas.Row(box, 1, 2, box.Dy()/15); {
	case w.Run.Modifiers.Shields > 0:
		c.Sprite(canvas.CutLeft(&line, widget.GlyphSize+1), "glyph/shield")
		c.Bar(line, hero.Shield.Div(w.Run.Modifiers.Shields).Float(), assets.Frost[1])
		c.Text(line, canvas.Body.In(canvas.Bright).Centred(), strconv.Itoa(int(hero.Shield.Ceil())))
	case w.Pays():
		widget.Figure(c, &line, "glyph/coin", canvas.Heading.In(canvas.Gold), strconv.Itoa(int(w.Payout(hero))))
	default:
		drawName(c, line, w, hero.Seat)
	}
}

// drawName puts a seat's mark and name on a line.
func drawName(c *canvas.Canvas, line image.Rectangle, w *world.World, id world.SeatID) {
	widget.HeroMark(c, canvas.CutLeft(&line, widget.GlyphSize+1), w, id)
	c.Text(line, canvas.Body.In(widget.NameInk(c, w, id)), w.Seats[id].Name.String())
}
