package hud

import (
	"fmt"
	"image"
	"strconv"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/aiming"
	"altair/ui/internal/widget"
)

// lowHP is the share under which the bar flashes.
const lowHP = 0.3

const (
	vitalsWidth  = 156
	abilityWidth = 28
	slotPitch    = widget.SlotSize + 1
	slotsGap     = 8 // between weapons and passives
)

// loadoutBoxes are the two ends of the foot, between which the world shows.
func loadoutBoxes(window image.Rectangle) []image.Rectangle {
	foot := footBox(window)
	left := canvas.CutLeft(&foot, 2*margin+vitalsWidth+data.AbilitySlots*abilityWidth)
	right := canvas.CutRight(&foot, margin+slotsGap+(data.WeaponSlots+data.PassiveSlots)*slotPitch)
	return []image.Rectangle{left, right}
}

// drawLoadout shows a spectator the hero that they watch, so that they have something to study.
func (h *HUD) drawLoadout() {
	c, w := h.Canvas, h.View.World
	hero, foot := &w.Heroes[h.studied().Seat], footBox(c.Bounds())
	if h.studied().State == world.NoHero {
		return
	}
	if !h.showsBuild() {
		h.drawKit(hero)
		return
	}
	if _, tiles, _ := kitBoxes(c.Bounds()); h.cards.shelf().Empty() {
		aiming.DrawTiles(c, tiles.Sub(image.Pt(0, footHeight)), w, hero, h.Keys)
	}
	c.Bar(canvas.CutBottom(&foot, 6), hero.XP.Div(w.XPToLevel(hero)).Float(), assets.Frost[1])
	foot = image.Rect(foot.Min.X+margin, foot.Min.Y+2, foot.Max.X-margin, foot.Max.Y-2)
	h.drawVitals(canvas.CutLeft(&foot, vitalsWidth), hero)

	canvas.CutLeft(&foot, margin)
	for i := range w.Rules.Classes[hero.Class].Abilities {
		h.drawAbility(canvas.Centred(canvas.CutLeft(&foot, abilityWidth), 26, 26), hero, i)
	}

	row := canvas.CutBottom(&foot, widget.SlotSize)
	passives := canvas.CutRight(&row, data.PassiveSlots*slotPitch)
	for i, passive := range hero.Passives {
		widget.PassiveSlot(c, canvas.Column(passives, i, data.PassiveSlots, 1), w.Rules, passive)
	}
	canvas.CutRight(&row, slotsGap)
	weapons := canvas.CutRight(&row, data.WeaponSlots*slotPitch)
	for i, weapon := range hero.Weapons() {
		widget.WeaponSlot(c, canvas.Column(weapons, i, data.WeaponSlots, 1), w.Rules, weapon)
	}
}

func (h *HUD) drawVitals(box image.Rectangle, hero *world.Hero) {
	c, confirmed := h.Canvas, h.View.Confirmed
	c.Shade(box)
	widget.Portrait(c, canvas.CutLeft(&box, box.Dy()), &confirmed.Rules.Classes[hero.Class], widget.HeroInk(c, confirmed, hero.Seat))
	box = box.Inset(3)

	h.drawHP(canvas.CutTop(&box, 14), hero)
	canvas.CutTop(&box, 3)
	c.Text(canvas.CutLeft(&box, 52), canvas.Heading.In(canvas.Info), fmt.Sprintf("LV%d", hero.Level))
	if confirmed.Pays() {
		coins := strconv.Itoa(int(confirmed.Payout(&confirmed.Heroes[hero.Seat])))
		widget.Figure(c, &box, "glyph/coin", canvas.Heading.In(canvas.Gold), coins)
	} else if confirmed.Mode().PaysCoins {
		c.Text(box, canvas.Body.In(canvas.Muted).Right(), "no coins")
	}
}

func (h *HUD) drawHP(gauge image.Rectangle, hero *world.Hero) {
	c, confirmed := h.Canvas, h.View.Confirmed
	c.Sprite(canvas.CutLeft(&gauge, widget.GlyphSize+1), "glyph/heart")
	share, text := condition(confirmed, &confirmed.Heroes[hero.Seat])
	ink := assets.Blood[2]
	if !hero.Alive() {
		ink = canvas.Faint
	} else if share < lowHP {
		ink = canvas.Mix(ink, canvas.Bright, 0.6*c.Pulse(fixed.Second/2))
	}
	c.Bar(gauge, share, ink)
	if shield := hero.Buffs[world.ShieldBuff].Amount; shield > 0 {
		c.Outline(gauge, canvas.Info)
		text += fmt.Sprintf(" +%d", shield.Ceil())
	}
	c.Text(gauge, canvas.Body.In(canvas.Bright).Centred(), text)
}

func (h *HUD) drawAbility(box image.Rectangle, hero *world.Hero, i int) {
	c, w := h.Canvas, h.View.World
	held, row := &hero.Abilities()[i], &w.Rules.Powers[w.Rules.Classes[hero.Class].Abilities[i].ID]
	icon := canvas.Picture{Name: "icon/" + row.Look}
	switch {
	case held.Level == 0:
		c.Shade(box)
		icon.Tint = assets.Night[3]
		c.Picture(box, icon)
		c.Text(box, canvas.Body.In(canvas.Muted).Centred(), fmt.Sprintf("Lv%d", row.Level))
	case row.Cooldown < fixed.Second: // always on, or too quick to wait for
		c.Plate(box, assets.Night[2], canvas.Good)
		c.Picture(box, icon)
	case held.Cooldown > 0:
		widget.Tile(c, box, false)
		well, charged := box.Inset(1), 1-min(shareOf(held.Cooldown, held.Recharge), 1)
		c.Fill(canvas.CutBottom(&well, int(charged*float64(well.Dy()))), assets.Frost[0])
		c.Picture(box, icon)
		widget.Count(c, box, canvas.Faint, canvas.Bright, int(w.SecondsLeft(held.Cooldown)))
	default:
		c.Plate(box, assets.Night[3], canvas.Gold)
		c.Picture(box, icon)
	}
}
