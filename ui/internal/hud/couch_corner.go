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

// drawCornerPanel is one player's foot of a shared view: their name and HP, and then their arms or their build.
func (h *HUD) drawCornerPanel(opacity float64) {
	c, w, box := h.Canvas, h.View.Confirmed, h.corner
	hero, clr := &w.Heroes[h.Seat], widget.HeroColor(c, w, h.Seat)
	c.Opacity = opacity
	defer func() { c.Opacity = 1 }()
	c.DrawShade(box)
	if hero.Downed() {
		clr = canvas.Mix(clr, canvas.Bad, c.Pulse(fixed.Second/2))
	}
	c.DrawOutline(box, clr)
	box = box.Inset(2)
	aimed := w.Mode().HasAimedWeapons() && hero.State != world.NoHero
	if aimed {
		aiming.DrawWeaponTiles(c, canvas.Centered(canvas.CutRight(&box, 78), 78, 31), h.View.World, &h.View.World.Heroes[h.Seat], h.Keys)
		canvas.CutRight(&box, 2)
	}
	h.drawCornerTitle(canvas.CutTop(&box, 11), hero)
	if hero.State == world.NoHero {
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), "Plays the next run")
		return
	}
	h.drawHP(canvas.CutTop(&box, 11), hero)
	if w.Mode().Loadout.Cards {
		c.DrawBar(canvas.CutTop(&box, 4), hero.XP.Div(w.XPToNextLevel(hero)).Float(), assets.Frost[1])
		h.drawCornerBuild(box, hero)
	} else if shields := w.Run.Modifiers.Shields; shields > 0 {
		canvas.CutTop(&box, 2)
		c.DrawSprite(canvas.CutLeft(&box, widget.GlyphSize+1), "glyph/shield")
		c.DrawBar(canvas.Centered(box, box.Dx(), 9), hero.Shield.Div(shields).Float(), assets.Frost[1])
	} else if id, armed := w.AimedWeaponInSlot(hero, data.ShootSlot); armed {
		c.DrawText(box.Add(image.Pt(2, 0)), canvas.Body.WithColor(canvas.Plain), w.Rules.AimedWeapons[id].Name)
	}
}

// drawCornerTitle leaves out the figures where arms have taken their room.
func (h *HUD) drawCornerTitle(line image.Rectangle, hero *world.Hero) {
	const coinsWidth, levelWidth, minNameWidth = 34, 24, 36
	c, w := h.Canvas, h.View.Confirmed
	if hero.State != world.NoHero && w.Mode().Loadout.Cards {
		if w.PaysCoins() && line.Dx() >= coinsWidth+levelWidth+minNameWidth {
			coins := canvas.CutRight(&line, coinsWidth)
			widget.DrawIconLabel(c, &coins, "glyph/coin", canvas.Body.WithColor(canvas.Gold), strconv.Itoa(int(w.Payout(hero))))
		}
		if line.Dx() >= levelWidth+minNameWidth {
			c.DrawText(canvas.CutRight(&line, levelWidth), canvas.Body.WithColor(canvas.Info), fmt.Sprintf("LV%d", hero.Level))
		}
	}
	h.Voices.DrawIcon(c, &line, h.Seat)
	drawName(c, line, w, h.Seat)
}

// drawCornerBuild has no room for icons. Abilities are gauges, and a slot shows only its level.
func (h *HUD) drawCornerBuild(line image.Rectangle, hero *world.Hero) {
	c, rules := h.Canvas, h.View.Confirmed.Rules
	line = canvas.Centered(line, line.Dx(), 9).Add(image.Pt(0, 1))
	abilities := canvas.CutLeft(&line, line.Dx()*2/5)
	for i := range rules.Classes[hero.Class].Abilities {
		held, charged, clr := &hero.Abilities()[i], 0.0, canvas.Gold
		if held.Level > 0 {
			charged = 1
		}
		if held.Level > 0 && held.Cooldown > 0 {
			charged, clr = 1-tickFraction(held.Cooldown, held.CooldownTotal), canvas.Muted
		}
		c.DrawBar(canvas.Column(abilities, i, data.AbilitySlots, 1).Inset(1), charged, clr)
	}
	canvas.CutLeft(&line, margin)
	pip := func(i int, level uint8, style canvas.Style) {
		box := canvas.Column(line, i, data.WeaponSlots+data.PassiveSlots, 0)
		if c.DrawPlate(box, assets.Night[2], canvas.Dark); level > 0 {
			c.DrawText(box, style.Centered(), strconv.Itoa(int(level)))
		}
	}
	for i, weapon := range hero.Weapons() {
		pip(i, weapon.Level, canvas.Body.WithColor(canvas.Amber))
	}
	for i, passive := range hero.Passives {
		pip(data.WeaponSlots+i, passive.Level, canvas.Body.WithColor(canvas.Info))
	}
}
