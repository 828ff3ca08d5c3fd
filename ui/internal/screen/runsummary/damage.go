package runsummary

import (
	"image"
	"image/color"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

const iconSize = 16

// topSources is a hero's damage table in at most count lines. Those that don't fit are summed in the last.
func topSources(w *world.World, hero *world.Hero, count int) []world.DamageSource {
	sources := w.DamageSources(hero)
	if len(sources) <= count {
		return sources
	}
	top := slices.DeleteFunc(sources, func(s world.DamageSource) bool { return s.Slot == world.OtherSlot })[:count-1]
	rest := world.DamageSource{Slot: world.OtherSlot, Dealt: hero.TotalDamage()}
	for _, source := range top {
		rest.Dealt -= source.Dealt
	}
	return append(top, rest)
}

func (r *Report) animatedDamageText(dealt int64) string {
	return i18n.Number(int64(float64(dealt)*r.countUpProgress()) / int64(fixed.One))
}

func (r *Report) drawDamage(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	const maxColumns = 2
	drawPanelTitle(c, &box, "summary.damage", i18n.T("summary.damage_total", r.animatedDamageText(hero.TotalDamage())))
	r.drawItems(c, canvas.CutBottom(&box, widget.SlotSize), hero)
	canvas.CutBottom(&box, 2)
	rows := 4
	if hero.RunStats.Wisp != (world.WispStats{}) {
		rows--
		r.drawWispLine(c, canvas.CutBottom(&box, iconSize), hero)
	}
	sources, most := topSources(r.world, hero, rows*maxColumns), int64(1)
	for _, source := range sources {
		most = max(most, source.Dealt)
	}
	for i, source := range sources {
		cell := canvas.Column(canvas.Row(box, i%rows, rows, 1), i/rows, (len(sources)+rows-1)/rows, 3)
		r.drawSource(c, cell, hero, source, most)
	}
}

// drawItems draws a hero's relics, and then their passives.
func (r *Report) drawItems(c *canvas.Canvas, line image.Rectangle, hero *world.Hero) {
	for _, passive := range slices.Backward(hero.Passives[:]) {
		widget.DrawPassiveSlot(c, canvas.CutRight(&line, widget.SlotSize), r.world.Rules, passive)
		canvas.CutRight(&line, 2)
	}
	relics := r.world.PerksOf(hero, data.Relic)
	for _, relic := range relics {
		c.DrawSprite(canvas.CutLeft(&line, iconSize+2), "icon/"+relic.Look)
	}
	if len(relics) == 0 {
		c.DrawText(line, canvas.Body.WithColor(canvas.Muted), i18n.T("summary.passives"))
	}
}

// weaponLabel is the colour of a slot's name, and the level that follows it if it is a weapon that has not evolved.
func weaponLabel(hero *world.Hero, slot world.Slot) (clr color.RGBA, level string) {
	switch {
	case slot >= data.WeaponSlots:
		return canvas.Bright, ""
	case hero.AutoWeapons[slot].Evolved:
		return canvas.Gold, ""
	}
	return canvas.Bright, " " + i18n.T("summary.weapon_level", hero.AutoWeapons[slot].Level)
}

// drawSource draws a name over a bar of its damage. A name that needs two lines takes the bar's place.
func (r *Report) drawSource(c *canvas.Canvas, cell image.Rectangle, hero *world.Hero, source world.DamageSource, most int64) {
	name, icon := ruletext.DamageSource(source)
	clr, level := weaponLabel(hero, source.Slot)
	c.DrawSprite(canvas.CutLeft(&cell, iconSize), icon)
	canvas.CutLeft(&cell, 3)
	bar, dealt := cell, r.animatedDamageText(source.Dealt)
	label := canvas.CutTop(&bar, canvas.LineHeight)
	c.DrawText(canvas.CutRight(&bar, max(36, c.TextWidth(canvas.Body, dealt))), canvas.Body.WithColor(canvas.Plain), dealt)
	if c.TextWidth(canvas.Body, name)+c.TextWidth(canvas.Body, level) > label.Dx() {
		c.DrawParagraph(&cell, canvas.Body.WithColor(clr), name+level)
		return
	}
	c.DrawInline(&label, canvas.Body.WithColor(clr), name)
	c.DrawText(label, canvas.Body.WithColor(canvas.Muted), level)
	canvas.CutRight(&bar, 3)
	c.DrawBar(canvas.Centered(bar, bar.Dx(), 6), float64(source.Dealt)*r.countUpProgress()/float64(most), widget.SeatColor(c, hero.Seat))
}
