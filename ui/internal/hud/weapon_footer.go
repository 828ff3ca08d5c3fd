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

// weaponFooterBoxes are the foot of the window for a hero that has no build to show, only its kit: HP, arms
// and a weapon.
func weaponFooterBoxes(window image.Rectangle) (vitals, tiles, weapon image.Rectangle) {
	side, height, tilesWidth, tilesHeight := vitalsWidth, 36, 108, 38
	if isCompact(window) {
		side, height, tilesWidth, tilesHeight = 96, 22, 78, 30
	}
	area := window.Inset(margin)
	footer := canvas.CutBottom(&area, height)
	tiles = centeredBox(window, tilesWidth, footer.Max.Y-tilesHeight, footer.Max.Y)
	return canvas.CutLeft(&footer, side), tiles, canvas.CutRight(&footer, side*5/6)
}

// showsBuild reports whether the foot is for a build, and not for the kit alone.
func (h *HUD) showsBuild() bool {
	return h.View.World.Mode().Loadout.Cards && !isCompact(h.Canvas.Bounds())
}

// footerPanels are the parts of the foot that hide the world.
func (h *HUD) footerPanels() []image.Rectangle {
	if h.showsBuild() {
		return loadoutBoxes(h.Canvas.Bounds())
	}
	vitals, tiles, weapon := weaponFooterBoxes(h.Canvas.Bounds())
	return []image.Rectangle{vitals, tiles, weapon}
}

func (h *HUD) drawWeaponFooter(hero *world.Hero) {
	c, w := h.Canvas, h.View.World
	vitals, tiles, weapon := weaponFooterBoxes(c.Bounds())
	h.drawWeaponFooterVitals(vitals, hero)
	aiming.DrawWeaponTiles(c, tiles, w, hero, h.Keys)
	aiming.DrawWeaponPanel(c, weapon, w, hero)
}

// drawWeaponFooterVitals has HP over the shield. Without shields, the second line is for coins or a name.
func (h *HUD) drawWeaponFooterVitals(box image.Rectangle, hero *world.Hero) {
	c, w := h.Canvas, h.View.Confirmed
	hero = &w.Heroes[hero.Seat]
	c.DrawShade(box)
	if isCompact(c.Bounds()) {
		box = box.Inset(1)
	} else {
		widget.DrawPortrait(c, canvas.CutLeft(&box, box.Dy()), &w.Rules.Classes[hero.Class], widget.HeroColor(c, w, hero.Seat))
		box = box.Inset(3)
	}
	h.drawHP(canvas.Row(box, 0, 2, box.Dy()/15), hero)
	switch line := canvas.Row(box, 1, 2, box.Dy()/15); {
	case w.Run.Modifiers.Shields > 0:
		c.DrawSprite(canvas.CutLeft(&line, widget.GlyphSize+1), "glyph/shield")
		c.DrawBar(line, hero.Shield.Div(w.Run.Modifiers.Shields).Float(), assets.Frost[1])
		c.DrawText(line, canvas.Body.WithColor(canvas.Bright).Centered(), strconv.Itoa(int(hero.Shield.Ceil())))
	case w.PaysCoins():
		widget.DrawIconLabel(c, &line, "glyph/coin", canvas.Heading.WithColor(canvas.Gold), strconv.Itoa(int(w.Payout(hero))))
	default:
		drawName(c, line, w, hero.Seat)
	}
}

// drawName puts a seat's mark and name on a line.
func drawName(c *canvas.Canvas, line image.Rectangle, w *world.World, id world.SeatID) {
	widget.DrawHeroMarker(c, canvas.CutLeft(&line, widget.GlyphSize+1), w, id)
	c.DrawText(line, canvas.Body.WithColor(widget.NameColor(c, w, id)), w.Seats[id].Name.String())
}
