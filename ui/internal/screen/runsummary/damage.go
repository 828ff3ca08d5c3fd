package runsummary

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// weaponsByDamage is a hero's weapons, and the abilities that dealt damage, highest first.
func weaponsByDamage(w *world.World, hero *world.Hero) []world.WeaponState {
	weapons := slices.DeleteFunc(slices.Clone(hero.AutoWeapons[:]), func(p world.WeaponState) bool {
		return p.Level == 0 || p.DamageDealt == 0 && !w.Rules.AutoWeapons[p.ID].IsWeapon
	})
	slices.SortStableFunc(weapons, func(a, b world.WeaponState) int { return cmp.Compare(b.DamageDealt, a.DamageDealt) })
	return weapons
}

func (r *Report) animatedDamageText(dealt int64) string {
	return i18n.Number(int64(float64(dealt)*r.countUpProgress()) / int64(fixed.One))
}

func (r *Report) drawDamage(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	const rows = 4
	weapons := weaponsByDamage(r.world, hero)
	var total int64
	for _, weapon := range weapons {
		total += weapon.DamageDealt
	}
	drawPanelTitle(c, &box, "summary.damage", i18n.T("summary.damage_total", r.animatedDamageText(total)))
	passives := canvas.CutBottom(&box, widget.SlotSize)
	for _, passive := range slices.Backward(hero.Passives[:]) {
		widget.DrawPassiveSlot(c, canvas.CutRight(&passives, widget.SlotSize), r.world.Rules, passive)
		canvas.CutRight(&passives, 2)
	}
	c.DrawText(passives, canvas.Body.WithColor(canvas.Muted), i18n.T("summary.passives"))
	canvas.CutBottom(&box, 2)

	for i, weapon := range weapons {
		cell := canvas.Column(canvas.Row(box, i%rows, rows, 1), i/rows, (len(weapons)+rows-1)/rows, 3)
		r.drawWeapon(c, cell, weapon, weapons[0].DamageDealt, widget.SeatColor(c, hero.Seat))
	}
}

// drawWeapon draws a weapon's name over a bar of its damage. A name that needs two lines takes the bar's place.
func (r *Report) drawWeapon(c *canvas.Canvas, cell image.Rectangle, weapon world.WeaponState, maxDamage int64, barColor color.RGBA) {
	row := &r.world.Rules.AutoWeapons[weapon.ID]
	c.DrawSprite(canvas.CutLeft(&cell, 16), "icon/"+row.Look)
	canvas.CutLeft(&cell, 3)
	style, name, level, bar := canvas.Body.WithColor(canvas.Bright), i18n.Content(row.Name), "", cell
	if weapon.Evolved {
		style.Color = canvas.Gold
	} else if row.IsWeapon {
		level = " " + i18n.T("summary.weapon_level", weapon.Level)
	}
	label := canvas.CutTop(&bar, canvas.LineHeight)
	c.DrawText(canvas.CutRight(&bar, 36), canvas.Body.WithColor(canvas.Plain), r.animatedDamageText(weapon.DamageDealt))
	if c.TextWidth(canvas.Body, name)+c.TextWidth(canvas.Body, level) > label.Dx() {
		c.DrawParagraph(&cell, style, name+level)
		return
	}
	c.DrawInline(&label, style, name)
	c.DrawText(label, canvas.Body.WithColor(canvas.Muted), level)
	canvas.CutRight(&bar, 3)
	c.DrawBar(canvas.Centered(bar, bar.Dx(), 6), float64(weapon.DamageDealt)*r.countUpProgress()/float64(max(maxDamage, 1)), barColor)
}
