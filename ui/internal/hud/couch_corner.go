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

// drawCorner is one player's foot of a shared view: their name and HP, and then their arms or their build.
func (h *HUD) drawCorner(opacity float64) {
	c, w, box := h.Canvas, h.View.Confirmed, h.corner
	hero, ink := &w.Heroes[h.Seat], widget.HeroInk(c, w, h.Seat)
	c.Opacity = opacity
	defer func() { c.Opacity = 1 }()
	c.Shade(box)
	if hero.Downed() {
		ink = canvas.Mix(ink, canvas.Bad, c.Pulse(fixed.Second/2))
	}
	c.Outline(box, ink)
	box = box.Inset(2)
	aimed := w.Mode().Aimed() && hero.State != world.NoHero
	if aimed {
		aiming.DrawTiles(c, canvas.Centred(canvas.CutRight(&box, 78), 78, 31), h.View.World, &h.View.World.Heroes[h.Seat], h.Keys)
		canvas.CutRight(&box, 2)
	}
	h.drawCornerTitle(canvas.CutTop(&box, 11), hero)
	if hero.State == world.NoHero {
		c.Text(box, canvas.Body.In(canvas.Muted).Centred(), "Plays the next run")
		return
	}
	h.drawHP(canvas.CutTop(&box, 11), hero)
	if w.Mode().Loadout.Cards {
		c.Bar(canvas.CutTop(&box, 4), hero.XP.Div(w.XPToLevel(hero)).Float(), assets.Frost[1])
		h.drawCornerBuild(box, hero)
	} else if shields := w.Run.Modifiers.Shields; shields > 0 {
		canvas.CutTop(&box, 2)
		c.Sprite(canvas.CutLeft(&box, widget.GlyphSize+1), "glyph/shield")
		c.Bar(canvas.Centred(box, box.Dx(), 9), hero.Shield.Div(shields).Float(), assets.Frost[1])
	} else if id, armed := w.ArmIn(hero, data.ShootSlot); armed {
		c.Text(box.Add(image.Pt(2, 0)), canvas.Body.In(canvas.Plain), w.Rules.Arms[id].Name)
	}
}

// drawCornerTitle leaves out the figures where arms have taken their room.
func (h *HUD) drawCornerTitle(line image.Rectangle, hero *world.Hero) {
	const purseWidth, levelWidth, leastName = 34, 24, 36
	c, w := h.Canvas, h.View.Confirmed
	if hero.State != world.NoHero && w.Mode().Loadout.Cards {
		if w.Pays() && line.Dx() >= purseWidth+levelWidth+leastName {
			purse := canvas.CutRight(&line, purseWidth)
			widget.Figure(c, &purse, "glyph/coin", canvas.Body.In(canvas.Gold), strconv.Itoa(int(w.Payout(hero))))
		}
		if line.Dx() >= levelWidth+leastName {
			c.Text(canvas.CutRight(&line, levelWidth), canvas.Body.In(canvas.Info), fmt.Sprintf("LV%d", hero.Level))
		}
	}
	h.Voices.Mark(c, &line, h.Seat)
	drawName(c, line, w, h.Seat)
}

// drawCornerBuild has no room for icons. Abilities are gauges, and a slot shows only its level.
func (h *HUD) drawCornerBuild(line image.Rectangle, hero *world.Hero) {
	c, rules := h.Canvas, h.View.Confirmed.Rules
	line = canvas.Centred(line, line.Dx(), 9).Add(image.Pt(0, 1))
	abilities := canvas.CutLeft(&line, line.Dx()*2/5)
	for i := range rules.Classes[hero.Class].Abilities {
		held, charged, ink := &hero.Abilities()[i], 0.0, canvas.Gold
		if held.Level > 0 {
			charged = 1
		}
		if held.Level > 0 && held.Cooldown > 0 {
			charged, ink = 1-shareOf(held.Cooldown, held.Recharge), canvas.Muted
		}
		c.Bar(canvas.Column(abilities, i, data.AbilitySlots, 1).Inset(1), charged, ink)
	}
	canvas.CutLeft(&line, margin)
	pip := func(i int, level uint8, style canvas.Style) {
		box := canvas.Column(line, i, data.WeaponSlots+data.PassiveSlots, 0)
		if c.Plate(box, assets.Night[2], canvas.Dark); level > 0 {
			c.Text(box, style.Centred(), strconv.Itoa(int(level)))
		}
	}
	for i, weapon := range hero.Weapons() {
		pip(i, weapon.Level, canvas.Body.In(canvas.Amber))
	}
	for i, passive := range hero.Passives {
		pip(data.WeaponSlots+i, passive.Level, canvas.Body.In(canvas.Info))
	}
}
