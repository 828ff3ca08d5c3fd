package hud

import (
	"image"

	"altair/assets"
	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

// drawBossDefence says under a boss's bar what protects it, which weapons suffer, and what to do. It may be wider than the bar.
func drawBossDefence(ctx context, line image.Rectangle, boss *world.Enemy) {
	c, w := ctx.Canvas, ctx.View.World
	banner, brief := bossDefenceBanner(w, boss)
	if banner.Text == "" {
		return
	}
	const padding = widget.GlyphSize + 9
	icons := resistedIcons(ctx, w.BossFightOf(boss))
	icons = icons[:min(len(icons), max(line.Dx()-padding-c.TextWidth(canvas.Body, brief), 0)/(smallIconSize+1))]
	iconsWidth := len(icons) * (smallIconSize + 1)
	text := c.FirstTextThatFits(canvas.Box(0, 0, line.Dx()-padding-iconsWidth, 1), banner.Text, brief)
	line = canvas.Centered(line, min(padding+iconsWidth+c.TextWidth(canvas.Body, text), line.Dx()), line.Dy())
	c.Fill(line, canvas.Fade(canvas.Dark, 0.85))
	for _, icon := range icons {
		box := canvas.Centered(canvas.CutLeft(&line, smallIconSize+1), smallIconSize, smallIconSize)
		c.DrawSprite(box, icon)
		c.DrawOutline(box, canvas.Bad)
	}
	widget.DrawCenteredIconLabel(c, line, banner.Glyph, canvas.Body.WithColor(banner.Color), text)
}

// bossDefenceBanner is empty if nothing protects a boss or exposes it. The brief text is for when the banner's does not fit.
func bossDefenceBanner(w *world.World, boss *world.Enemy) (banner widget.Banner, brief string) {
	fight, kind := w.BossFightOf(boss), w.KindOf(boss)
	withAdvice := func(state widget.Banner, advice msg.ID) (widget.Banner, string) {
		state.Text, state.Color = i18n.T("hud.boss_advice", state.Text, i18n.T(advice)), canvas.Gold
		return state, i18n.T(advice)
	}
	switch standing := fight.StandingPhylacteries(); {
	case w.IsStaggered(boss):
		banner = newBanner("glyph/buffed", canvas.Gold, "hud.boss_staggered")
	case standing > 0:
		banner = newBanner("glyph/shield", canvas.Good, "hud.boss_warded", len(kind.Phylacteries), standing)
		if ringedPhylactery(w, fight) != nil {
			return withAdvice(banner, "hud.enter_ring")
		}
	case fight.Shield > 0:
		banner = newBanner("glyph/shield", canvas.Info, "hud.boss_shield", fight.Shield.Ceil())
	case w.GuardOf(boss).Arc > 0:
		return withAdvice(newBanner("glyph/shield", canvas.Info, "hud.boss_guarded"), "hud.get_behind")
	case fight.Adapted:
		banner = newBanner("glyph/shield", canvas.Amber, "hud.boss_resists", ruletext.DamageType(fight.Resists))
		if fight.WeakPoint.IsOpen {
			return withAdvice(banner, "hud.hold_ring")
		}
	}
	return banner, banner.Text
}

// ringedPhylactery is the one that a hero must go near next, or nil.
func ringedPhylactery(w *world.World, fight *world.BossFight) *world.Enemy {
	if e := w.Enemy(fight.OpenPhylactery); e != nil && w.KindOf(e).ExposedWithin > 0 {
		return e
	}
	return nil
}

func resists(w *world.World, fight *world.BossFight, weapon *world.WeaponState) bool {
	return fight.IsActive() && fight.Adapted && weapon.Level > 0 && w.Rules.AutoWeapons[weapon.ID].Type == fight.Resists
}

// resistedIcons are those of the resisted weapons of everyone who shares the view, each once.
func resistedIcons(ctx context, fight *world.BossFight) (icons []string) {
	w, seen := ctx.View.World, map[data.AutoWeaponID]bool{}
	for id := range (ctx.sharedViewSeats() | ctx.displayedHero().Seat.AsSet()).All() {
		for _, weapon := range w.Heroes[id].Weapons() {
			if resists(w, fight, &weapon) && !seen[weapon.ID] {
				icons, seen[weapon.ID] = append(icons, "icon/"+w.Rules.AutoWeapons[weapon.ID].Look), true
			}
		}
	}
	return icons
}

// markIfResisted greys out a weapon's slot while a boss resists it.
func markIfResisted(c *canvas.Canvas, slot image.Rectangle, w *world.World, weapon *world.WeaponState) {
	if world.Find(w.Run.BossFights[:], func(f *world.BossFight) bool { return resists(w, f, weapon) }) != nil {
		c.Fill(slot, canvas.Fade(assets.Night[1], 0.55))
		c.DrawOutline(slot, canvas.Bad)
		c.DrawSprite(canvas.Box(slot.Min.X, slot.Max.Y-widget.GlyphSize-1, widget.GlyphSize+2, widget.GlyphSize), "glyph/shield")
	}
}

// pointAtBossRings leads the players to a weak point or a phylactery that is off screen.
func pointAtBossRings(ctx context, layout *pointerLayout) {
	w := ctx.View.World
	for _, boss := range activeBosses(w) {
		fight := w.BossFightOf(boss)
		if e := ringedPhylactery(w, fight); e != nil {
			pointer{pos: e.Pos, icon: "glyph/shield", color: canvas.Gold}.draw(ctx, layout)
		}
		if fight.WeakPoint.IsOpen {
			pointer{pos: fight.WeakPoint.Pos, icon: "glyph/heart", color: canvas.Gold}.draw(ctx, layout)
		}
	}
}

// phylacteryNews says what is left to do after one has been broken.
func phylacteryNews(left int32) (title, detail msg.Message) {
	if left == 0 {
		return msg.New("feed.last_phylactery_title"), msg.New("feed.last_phylactery_detail")
	}
	return msg.New("feed.phylactery_title"), msg.New("feed.phylacteries_left", left)
}
