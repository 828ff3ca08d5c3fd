package hud

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/aiming"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// lowHPFraction is the fraction below which the HP bar flashes.
const lowHPFraction = 0.3

// showsBuild reports whether the footer shows a build, and not only the aimed weapons.
func showsBuild(ctx context) bool {
	return ctx.View.World.Mode().Loadout.Cards && !isCompact(ctx.Canvas.Bounds())
}

// drawLoadout draws the footer. A spectator sees the footer of the hero they are watching.
func drawLoadout(ctx context, _ *drawSpace) {
	c, w := ctx.Canvas, ctx.View.World
	hero, footer := &w.Heroes[ctx.displayedHero().Seat], footerBox(c.Bounds())
	vitals, tiles, weapon := weaponFooterBoxes(c.Bounds())
	if ctx.displayedHero().State == world.NoHero {
		return
	}
	if ctx.showsWisp() {
		drawWispFooter(ctx)
		return
	}
	if !showsBuild(ctx) {
		drawAimedVitals(ctx, vitals, hero)
		aiming.DrawWeaponTiles(c, tiles, w, hero, ctx.Keys)
		aiming.DrawWeaponPanel(c, weapon, w, hero)
		return
	}
	if ctx.cards.area.Empty() {
		aiming.DrawWeaponTiles(c, tiles.Sub(image.Pt(0, footerHeight)), w, hero, ctx.Keys)
	}
	drawXPBar(c, canvas.CutBottom(&footer, 6), w, hero)
	footer = image.Rect(footer.Min.X+margin, footer.Min.Y+2, footer.Max.X-margin, footer.Max.Y-2)
	vitalsWidth, dashWidth := buildVitalsWidths(c.Bounds())
	drawBuildVitals(ctx, canvas.CutLeft(&footer, vitalsWidth), hero)

	canvas.CutLeft(&footer, margin)
	for i := range w.Rules.Classes[hero.Class].Abilities {
		box := canvas.CutLeft(&footer, abilityWidth)
		drawAbility(c, canvas.Centered(canvas.CutBottom(&box, 26), 26, 26), w, hero, i)
	}
	if w.HasHeroDash() {
		drawDashTile(ctx, canvas.CutLeft(&footer, dashWidth), hero)
	}

	row := canvas.CutBottom(&footer, widget.SlotSize).Add(image.Pt(0, 2))
	passives := canvas.CutRight(&row, data.PassiveSlots*slotPitch)
	for i, passive := range hero.Passives {
		widget.DrawPassiveSlot(c, canvas.Column(passives, i, data.PassiveSlots, 1), w.Rules, passive)
	}
	canvas.CutRight(&row, slotsGap)
	weapons := canvas.CutRight(&row, data.WeaponSlots*slotPitch)
	for i, weapon := range hero.Weapons() {
		box := canvas.Column(weapons, i, data.WeaponSlots, 1)
		widget.DrawWeaponSlot(c, box, w.Rules, weapon)
		drawWeaponMarks(c, box, w, hero, world.Slot(i))
		markIfResisted(c, box, w, &weapon)
	}
}

// drawVitalsPanel draws the background, with a portrait if there is room, and returns the area that is left.
func drawVitalsPanel(ctx context, box image.Rectangle, hero *world.Hero) image.Rectangle {
	c, w := ctx.Canvas, ctx.View.Confirmed
	c.Darken(box)
	if isCompact(c.Bounds()) {
		return box.Inset(1)
	}
	widget.DrawPortrait(c, canvas.CutLeft(&box, box.Dy()), &w.Rules.Classes[hero.Class], widget.HeroColor(c, w, hero.Seat))
	return box.Inset(3)
}

// drawBuildVitals shows HP above the level and the coins.
func drawBuildVitals(ctx context, box image.Rectangle, hero *world.Hero) {
	c, w := ctx.Canvas, ctx.View.Confirmed
	box = drawVitalsPanel(ctx, box, hero)
	drawHP(ctx, canvas.CutTop(&box, 14), hero)
	canvas.CutTop(&box, 3)
	c.DrawText(canvas.CutLeft(&box, min(52, box.Dx()*9/20)), canvas.Heading.WithColor(canvas.Info), i18n.T("hud.hero_level", hero.Level))
	if w.PaysCoins() {
		drawCoins(c, box, canvas.Heading, w, hero.Seat)
	} else if w.Mode().PaysCoins {
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).RightAligned(), i18n.T("hud.no_coins"))
	}
}

// drawAimedVitals shows HP above the shield. Without shields, the second line has the coins or the name.
func drawAimedVitals(ctx context, box image.Rectangle, hero *world.Hero) {
	c, w := ctx.Canvas, ctx.View.Confirmed
	hero, box = &w.Heroes[hero.Seat], drawVitalsPanel(ctx, box, hero)
	drawHP(ctx, canvas.Row(box, 0, 2, box.Dy()/15), hero)
	switch line := canvas.Row(box, 1, 2, box.Dy()/15); {
	case w.Run.Modifiers.Shields > 0:
		drawShield(c, line, w, hero, i18n.Number(hero.Shield.Ceil()))
	case w.PaysCoins():
		drawCoins(c, line, canvas.Heading, w, hero.Seat)
	default:
		drawName(c, line, w, hero.Seat)
	}
}

func drawHP(ctx context, bar image.Rectangle, hero *world.Hero) {
	c, w, clr := ctx.Canvas, ctx.View.Confirmed, assets.Blood[2]
	c.DrawSprite(canvas.CutLeft(&bar, widget.GlyphSize+1), "glyph/heart")
	fraction, text := healthBarState(w, &w.Heroes[hero.Seat])
	if !hero.Alive() {
		clr = canvas.Faint
	} else if fraction < lowHPFraction {
		clr = canvas.Mix(clr, canvas.Bright, 0.6*c.Pulse(fixed.Second/2))
	}
	c.DrawBar(bar, fraction, clr)
	if shield := w.StatusShield(hero); shield > 0 {
		c.DrawOutline(bar, canvas.Info)
		text = c.FirstTextThatFits(bar, i18n.T("hud.hp_with_shield", text, shield.Ceil()), text)
	}
	c.DrawText(bar, canvas.Body.WithColor(canvas.Bright).Centered(), c.Shorten(bar, text))
}

func drawLabeledBar(c *canvas.Canvas, box image.Rectangle, fraction float64, clr color.RGBA, text string) {
	c.DrawBar(box, fraction, clr)
	c.DrawText(box, canvas.Body.WithColor(canvas.Bright).Centered(), text)
}

func drawShield(c *canvas.Canvas, line image.Rectangle, w *world.World, hero *world.Hero, text string) {
	c.DrawSprite(canvas.CutLeft(&line, widget.GlyphSize+1), "glyph/shield")
	drawLabeledBar(c, line, hero.Shield.Div(w.Run.Modifiers.Shields).Float(), assets.Frost[1], text)
}

func drawXPBar(c *canvas.Canvas, box image.Rectangle, w *world.World, hero *world.Hero) {
	c.DrawBar(box, hero.XP.Div(w.XPToNextLevel(hero)).Float(), assets.Frost[1])
}

func drawCoins(c *canvas.Canvas, line image.Rectangle, font canvas.Font, w *world.World, id world.SeatID) {
	widget.DrawIconLabel(c, &line, "glyph/coin", font.WithColor(canvas.Gold), i18n.Number(w.Payout(&w.Heroes[id])))
}

// drawName draws a seat's marker and name.
func drawName(c *canvas.Canvas, line image.Rectangle, w *world.World, id world.SeatID) {
	widget.CutHeroMarker(c, &line, widget.GlyphSize+1, w, id)
	c.DrawText(line, canvas.Body.WithColor(widget.NameColor(c, w, id)), widget.SeatName(&w.Seats[id]))
}

func drawAbility(c *canvas.Canvas, box image.Rectangle, w *world.World, hero *world.Hero, i int) {
	held, row := &hero.Abilities()[i], &w.Rules.AutoWeapons[w.Rules.Classes[hero.Class].Abilities[i].ID]
	icon := canvas.SpriteOptions{Name: "icon/" + row.Look}
	switch {
	case held.Level == 0:
		c.Darken(box)
		icon.Tint = assets.Night[3]
		c.DrawSpriteWith(box, icon)
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("hud.level", row.UnlockLevel))
	case row.Cooldown < fixed.Second: // always on, or too short a cooldown to be worth showing
		c.DrawRaisedTile(box, assets.Night[2], canvas.Good)
		c.DrawSpriteWith(box, icon)
	case held.Cooldown > 0:
		widget.DrawTile(c, box, false)
		inner, charged := box.Inset(1), 1-tickFraction(held.Cooldown, held.CooldownTotal)
		c.Fill(canvas.CutBottom(&inner, int(charged*float64(inner.Dy()))), assets.Frost[0])
		c.DrawSpriteWith(box, icon)
		widget.DrawCountBadge(c, box, canvas.Faint, canvas.Bright, int(w.RealSeconds(held.Cooldown)))
	default:
		c.DrawRaisedTile(box, assets.Night[3], canvas.Gold)
		c.DrawSpriteWith(box, icon)
	}
}

// drawCornerPanel is a couch player's part of the footer: their name and HP, and their aimed weapons or build.
func drawCornerPanel(ctx context, _ *drawSpace) {
	c, w, box, hero := ctx.Canvas, ctx.View.Confirmed, ctx.corner, ctx.ownHero()
	clr := widget.HeroColor(c, w, ctx.Seat)
	c.Opacity = ctx.panelOpacity(box)
	c.Darken(box)
	if hero.Downed() {
		clr = canvas.Mix(clr, canvas.Bad, c.Pulse(fixed.Second/2))
	}
	c.DrawOutline(box, clr)
	box = box.Inset(2)
	if w.Mode().HasAimedWeapons() && hero.State != world.NoHero {
		aiming.DrawWeaponTiles(c, canvas.Centered(canvas.CutRight(&box, 78), 78, 31), ctx.View.World, &ctx.View.World.Heroes[ctx.Seat], ctx.Keys)
		canvas.CutRight(&box, 2)
	}
	drawCornerTitle(ctx, canvas.CutTop(&box, 11), hero)
	if hero.State == world.NoHero {
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("hud.plays_next_run"))
		return
	}
	if ctx.hasWisp() {
		drawWispCorner(ctx, box)
		return
	}
	drawHP(ctx, canvas.CutTop(&box, 11), hero)
	if w.Mode().Loadout.Cards {
		drawXPBar(c, canvas.CutTop(&box, 4), w, hero)
		drawCornerBuild(c, box, w.Rules, hero)
	} else if w.Run.Modifiers.Shields > 0 {
		drawShield(c, canvas.Centered(box, box.Dx(), 9).Add(image.Pt(0, 1)), w, hero, "")
	} else if id, armed := w.AimedWeaponInSlot(hero, data.ShootSlot); armed {
		canvas.CutLeft(&box, 2)
		c.DrawText(box, canvas.Body.WithColor(canvas.Plain), c.Shorten(box, i18n.Content(w.Rules.AimedWeapons[id].Name)))
	}
}

// drawCornerTitle leaves out the coins, and then the level, if the aimed weapons leave too little room.
func drawCornerTitle(ctx context, line image.Rectangle, hero *world.Hero) {
	const coinsWidth, levelWidth, minNameWidth = 34, 24, 36
	c, w := ctx.Canvas, ctx.View.Confirmed
	if hero.State != world.NoHero && w.Mode().Loadout.Cards {
		if w.PaysCoins() && line.Dx() >= coinsWidth+levelWidth+minNameWidth {
			drawCoins(c, canvas.CutRight(&line, coinsWidth), canvas.Body, w, ctx.Seat)
		}
		if line.Dx() >= levelWidth+minNameWidth {
			c.DrawText(canvas.CutRight(&line, levelWidth), canvas.Body.WithColor(canvas.Info), i18n.T("hud.hero_level", hero.Level))
		}
	}
	ctx.Voices.DrawIcon(c, &line, ctx.Seat)
	drawName(c, line, w, ctx.Seat)
}

// drawCornerBuild draws a build without icons, for lack of room. Abilities are bars, and a slot shows only its level.
func drawCornerBuild(c *canvas.Canvas, line image.Rectangle, rules *data.Rules, hero *world.Hero) {
	line = canvas.Centered(line, line.Dx(), 9).Add(image.Pt(0, 1))
	abilities := canvas.CutLeft(&line, line.Dx()*2/5)
	for i := range rules.Classes[hero.Class].Abilities {
		held, clr := &hero.Abilities()[i], canvas.Gold
		charged := min(float64(held.Level), 1-tickFraction(held.Cooldown, held.CooldownTotal))
		if charged < 1 {
			clr = canvas.Muted
		}
		c.DrawBar(canvas.Column(abilities, i, data.AbilitySlots, 1).Inset(1), charged, clr)
	}
	canvas.CutLeft(&line, margin)
	drawSlot := func(i int, level uint8, clr color.RGBA) {
		box := canvas.Column(line, i, data.WeaponSlots+data.PassiveSlots, 0)
		c.DrawRaisedTile(box, assets.Night[2], canvas.Dark)
		if level > 0 {
			c.DrawText(box, canvas.Body.WithColor(clr).Centered(), c.FirstTextThatFits(box, i18n.Number(level), ""))
		}
	}
	for i, weapon := range hero.Weapons() {
		drawSlot(i, weapon.Level, canvas.Amber)
	}
	for i, passive := range hero.Passives {
		drawSlot(data.WeaponSlots+i, passive.Level, canvas.Info)
	}
}

// drawWeaponMarks puts a weapon's element on one corner of its slot, and a diamond for its talent on the other.
func drawWeaponMarks(c *canvas.Canvas, box image.Rectangle, w *world.World, hero *world.Hero, slot world.Slot) {
	drawElementPip(c, box, w.ElementOf(hero, slot))
	if w.TalentOf(hero, &hero.AutoWeapons[slot]) != nil {
		c.Fill(canvas.Box(box.Min.X, box.Min.Y, 7, 7), canvas.Fade(canvas.Dark, 0.8))
		drawDiamond(c, box.Min.Add(image.Pt(3, 3)), 3, perkStyles[data.Talent].color)
	}
}
