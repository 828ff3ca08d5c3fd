package runsummary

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

// buildRow is a weapon, ability, perk or other source of damage in the build view.
type buildRow struct {
	world.DamageSource
	talent *data.Perk
}

// buildColumn is a title over at most data.WeaponSlots rows.
type buildColumn struct {
	title, whenEmpty msg.ID
	rows             []buildRow
}

// buildColumns lists all that a hero holds but passives and masteries, whether or not it dealt damage.
func buildColumns(w *world.World, hero *world.Hero) [3]buildColumn {
	weapons, relics := buildColumn{title: "summary.weapons_and_talents"}, buildColumn{title: "summary.relics", whenEmpty: "summary.no_relics"}
	class := buildColumn{title: "summary.abilities_and_cards"}
	add := func(column *buildColumn, slot world.Slot, row *data.Entry, talent *data.Perk) {
		column.rows = append(column.rows, buildRow{world.DamageSource{Slot: slot, Row: row, Dealt: *hero.DamageBy(slot)}, talent})
	}
	for slot := range world.FirstPerkSlot {
		if held := &hero.AutoWeapons[slot]; held.Level > 0 && slot < data.WeaponSlots {
			add(&weapons, slot, &w.Rules.AutoWeapons[held.ID].Entry, w.TalentOf(hero, held))
		} else if held.Level > 0 {
			add(&class, slot, &w.Rules.AutoWeapons[held.ID].Entry, nil)
		}
	}
	for i, held := range hero.HeldPerks() {
		if perk, slot := &w.Rules.Perks[held.ID], world.FirstPerkSlot+world.Slot(i); perk.Kind == data.Relic {
			add(&relics, slot, &perk.Entry, nil)
		} else if perk.Kind == data.ClassCard {
			add(&class, slot, &perk.Entry, nil)
		}
	}
	if hero.DamageDealt > 0 {
		add(&class, world.OtherSlot, nil, nil)
	}
	return [...]buildColumn{weapons, relics, class}
}

func (r *Report) drawBuild(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	canvas.CutTop(&box, 2)
	most := int64(1)
	if sources := r.world.DamageSources(hero); len(sources) > 0 {
		most = max(most, sources[0].Dealt)
	}
	columns := buildColumns(r.world, hero)
	for i, column := range columns {
		area := canvas.Column(box, i, len(columns), 10)
		drawPanelTitle(c, &area, column.title, "")
		if len(column.rows) == 0 {
			widget.DrawCenteredParagraph(c, area, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T(column.whenEmpty))
		}
		for n, row := range column.rows[:min(len(column.rows), data.WeaponSlots)] {
			r.drawBuildRow(c, canvas.Row(area, n, data.WeaponSlots, 1), hero, row, most)
		}
	}
}

// drawBuildRow draws a name and its damage over a bar. Under a weapon's name is its talent.
func (r *Report) drawBuildRow(c *canvas.Canvas, box image.Rectangle, hero *world.Hero, row buildRow, most int64) {
	name, icon := ruletext.DamageSource(row.DamageSource)
	clr, level := weaponLabel(hero, row.Slot)
	bar := box
	c.Fill(bar, canvas.Fade(assets.Night[2], 0.6))
	c.Fill(canvas.CutLeft(&bar, int(float64(box.Dx())*float64(row.Dealt)/float64(most))), canvas.Fade(widget.SeatColor(c, hero.Seat), 0.25))
	c.DrawSprite(canvas.CutLeft(&box, iconSize+4), icon)
	title := canvas.Centered(box, box.Dx()-4, 2*canvas.LineHeight)
	if row.talent != nil {
		c.DrawSprite(canvas.CutLeft(&title, iconSize), "icon/"+row.talent.Look)
		canvas.CutLeft(&title, 3)
		c.DrawText(canvas.CutBottom(&title, canvas.LineHeight), canvas.Body.WithColor(canvas.Info), i18n.Content(row.talent.Name))
	}
	if row.Dealt > 0 {
		c.DrawInlineRight(&title, canvas.Body.WithColor(canvas.Amber), r.animatedDamageText(row.Dealt))
	}
	c.DrawInline(&title, canvas.Body.WithColor(clr), name)
	c.DrawText(title, canvas.Body.WithColor(canvas.Muted), c.FirstTextThatFits(title, level, ""))
}
