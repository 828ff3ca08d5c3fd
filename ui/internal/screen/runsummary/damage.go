package runsummary

import (
	"cmp"
	"image"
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
		row := &r.world.Rules.AutoWeapons[weapon.ID]
		c.DrawSprite(canvas.CutLeft(&cell, 16), "icon/"+row.Look)
		canvas.CutLeft(&cell, 3)
		label, name := canvas.CutTop(&cell, canvas.LineHeight), i18n.Content(row.Name)
		if weapon.Evolved {
			c.DrawText(label, canvas.Body.WithColor(canvas.Gold), name)
		} else if c.DrawInline(&label, canvas.Body.WithColor(canvas.Bright), name); row.IsWeapon {
			c.DrawText(label, canvas.Body.WithColor(canvas.Muted), " "+i18n.T("summary.weapon_level", weapon.Level))
		}
		c.DrawText(canvas.CutRight(&cell, 36), canvas.Body.WithColor(canvas.Plain), r.animatedDamageText(weapon.DamageDealt))
		canvas.CutRight(&cell, 3)
		fraction := float64(weapon.DamageDealt) * r.countUpProgress() / float64(max(weapons[0].DamageDealt, 1))
		c.DrawBar(canvas.Centered(cell, cell.Dx(), 6), fraction, widget.SeatColor(c, hero.Seat))
	}
}

func totalDamage(hero *world.Hero) int64 {
	dealt := hero.DamageDealt
	for i := range hero.AutoWeapons {
		dealt += hero.AutoWeapons[i].DamageDealt
	}
	return dealt
}
