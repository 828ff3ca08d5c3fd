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

// lowHPFraction is the share under which the bar flashes.
const lowHPFraction = 0.3

const (
	vitalsWidth  = 156
	abilityWidth = 28
	slotPitch    = widget.SlotSize + 1
	slotsGap     = 8 // between weapons and passives
)

// loadoutBoxes are the two ends of the foot, between which the world shows.
func loadoutBoxes(window image.Rectangle) []image.Rectangle {
	footer := footerBox(window)
	left := canvas.CutLeft(&footer, 2*margin+vitalsWidth+data.AbilitySlots*abilityWidth)
	right := canvas.CutRight(&footer, margin+slotsGap+(data.WeaponSlots+data.PassiveSlots)*slotPitch)
	return []image.Rectangle{left, right}
}

// drawLoadout shows a spectator the hero that they watch, so that they have something to study.
func (h *HUD) drawLoadout() {
	c, w := h.Canvas, h.View.World
	hero, footer := &w.Heroes[h.displayedHero().Seat], footerBox(c.Bounds())
	if h.displayedHero().State == world.NoHero {
		return
	}
	if !h.showsBuild() {
		h.drawWeaponFooter(hero)
		return
	}
	if _, tiles, _ := weaponFooterBoxes(c.Bounds()); h.cards.occupiedArea().Empty() {
		aiming.DrawWeaponTiles(c, tiles.Sub(image.Pt(0, footerHeight)), w, hero, h.Keys)
	}
	c.DrawBar(canvas.CutBottom(&footer, 6), hero.XP.Div(w.XPToNextLevel(hero)).Float(), assets.Frost[1])
	footer = image.Rect(footer.Min.X+margin, footer.Min.Y+2, footer.Max.X-margin, footer.Max.Y-2)
	h.drawVitals(canvas.CutLeft(&footer, vitalsWidth), hero)

	canvas.CutLeft(&footer, margin)
	for i := range w.Rules.Classes[hero.Class].Abilities {
		h.drawAbility(canvas.Centered(canvas.CutLeft(&footer, abilityWidth), 26, 26), hero, i)
	}

	row := canvas.CutBottom(&footer, widget.SlotSize)
	passives := canvas.CutRight(&row, data.PassiveSlots*slotPitch)
	for i, passive := range hero.Passives {
		widget.DrawPassiveSlot(c, canvas.Column(passives, i, data.PassiveSlots, 1), w.Rules, passive)
	}
	canvas.CutRight(&row, slotsGap)
	weapons := canvas.CutRight(&row, data.WeaponSlots*slotPitch)
	for i, weapon := range hero.Weapons() {
		widget.DrawWeaponSlot(c, canvas.Column(weapons, i, data.WeaponSlots, 1), w.Rules, weapon)
	}
}

func (h *HUD) drawVitals(box image.Rectangle, hero *world.Hero) {
	c, confirmed := h.Canvas, h.View.Confirmed
	c.DrawShade(box)
	widget.DrawPortrait(c, canvas.CutLeft(&box, box.Dy()), &confirmed.Rules.Classes[hero.Class], widget.HeroColor(c, confirmed, hero.Seat))
	box = box.Inset(3)

	h.drawHP(canvas.CutTop(&box, 14), hero)
	canvas.CutTop(&box, 3)
	c.DrawText(canvas.CutLeft(&box, 52), canvas.Heading.WithColor(canvas.Info), fmt.Sprintf("LV%d", hero.Level))
	if confirmed.PaysCoins() {
		coins := strconv.Itoa(int(confirmed.Payout(&confirmed.Heroes[hero.Seat])))
		widget.DrawIconLabel(c, &box, "glyph/coin", canvas.Heading.WithColor(canvas.Gold), coins)
	} else if confirmed.Mode().PaysCoins {
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).RightAligned(), "no coins")
	}
}

func (h *HUD) drawHP(bar image.Rectangle, hero *world.Hero) {
	c, confirmed := h.Canvas, h.View.Confirmed
	c.DrawSprite(canvas.CutLeft(&bar, widget.GlyphSize+1), "glyph/heart")
	fraction, text := healthBarState(confirmed, &confirmed.Heroes[hero.Seat])
	clr := assets.Blood[2]
	if !hero.Alive() {
		clr = canvas.Faint
	} else if fraction < lowHPFraction {
		clr = canvas.Mix(clr, canvas.Bright, 0.6*c.Pulse(fixed.Second/2))
	}
	c.DrawBar(bar, fraction, clr)
	if shield := hero.Buffs[world.ShieldBuff].Amount; shield > 0 {
		c.DrawOutline(bar, canvas.Info)
		text += fmt.Sprintf(" +%d", shield.Ceil())
	}
	c.DrawText(bar, canvas.Body.WithColor(canvas.Bright).Centered(), text)
}

func (h *HUD) drawAbility(box image.Rectangle, hero *world.Hero, i int) {
	c, w := h.Canvas, h.View.World
	held, row := &hero.Abilities()[i], &w.Rules.AutoWeapons[w.Rules.Classes[hero.Class].Abilities[i].ID]
	icon := canvas.SpriteOptions{Name: "icon/" + row.Look}
	switch {
	case held.Level == 0:
		c.DrawShade(box)
		icon.Tint = assets.Night[3]
		c.DrawSpriteWith(box, icon)
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), fmt.Sprintf("Lv%d", row.UnlockLevel))
	case row.Cooldown < fixed.Second: // always on, or too quick to wait for
		c.DrawPlate(box, assets.Night[2], canvas.Good)
		c.DrawSpriteWith(box, icon)
	case held.Cooldown > 0:
		widget.DrawTile(c, box, false)
		inner, charged := box.Inset(1), 1-min(tickFraction(held.Cooldown, held.CooldownTotal), 1)
		c.Fill(canvas.CutBottom(&inner, int(charged*float64(inner.Dy()))), assets.Frost[0])
		c.DrawSpriteWith(box, icon)
		widget.DrawCountBadge(c, box, canvas.Faint, canvas.Bright, int(w.RealSeconds(held.Cooldown)))
	default:
		c.DrawPlate(box, assets.Night[3], canvas.Gold)
		c.DrawSpriteWith(box, icon)
	}
}
