package summary

import (
	"cmp"
	"image"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// ranked is a hero's weapons, and the abilities that did harm, from the deadliest down.
func ranked(w *world.World, hero *world.Hero) []world.Power {
	powers := slices.DeleteFunc(slices.Clone(hero.Powers[:]), func(p world.Power) bool {
		return p.Level == 0 || p.Dealt == 0 && !w.Rules.Powers[p.ID].IsWeapon
	})
	slices.SortStableFunc(powers, func(a, b world.Power) int { return cmp.Compare(b.Dealt, a.Dealt) })
	return powers
}

func (r *Report) countedDamage(dealt int64) string {
	return words.Grouped(int64(float64(dealt)*r.counted()) / int64(fixed.One))
}

func (r *Report) drawDamage(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	const rows = 4
	powers := ranked(r.world, hero)
	var total int64
	for _, power := range powers {
		total += power.Dealt
	}
	drawTitle(c, &box, "Damage", r.countedDamage(total)+" in all")
	passives := canvas.CutBottom(&box, widget.SlotSize)
	for _, passive := range slices.Backward(hero.Passives[:]) {
		widget.PassiveSlot(c, canvas.CutRight(&passives, widget.SlotSize), r.world.Rules, passive)
		canvas.CutRight(&passives, 2)
	}
	c.Text(passives, canvas.Body.In(canvas.Muted), "Passives")
	canvas.CutBottom(&box, 2)

	for i, power := range powers {
		cell := canvas.Column(canvas.Row(box, i%rows, rows, 1), i/rows, (len(powers)+rows-1)/rows, 3)
		row := &r.world.Rules.Powers[power.ID]
		c.Sprite(canvas.CutLeft(&cell, 16), "icon/"+row.Look)
		canvas.CutLeft(&cell, 3)
		label := canvas.CutTop(&cell, canvas.LineHeight)
		if power.Evolved {
			c.Text(label, canvas.Body.In(canvas.Gold), row.Name)
		} else if c.Flow(&label, canvas.Body.In(canvas.Bright), row.Name); row.IsWeapon {
			c.Text(label, canvas.Body.In(canvas.Muted), " Lv"+words.Grouped(int32(power.Level)))
		}
		c.Text(canvas.CutRight(&cell, 36), canvas.Body.In(canvas.Plain), r.countedDamage(power.Dealt))
		canvas.CutRight(&cell, 3)
		share := float64(power.Dealt) * r.counted() / float64(max(powers[0].Dealt, 1))
		c.Bar(canvas.Centred(cell, cell.Dx(), 6), share, widget.SeatInk(c, hero.Seat))
	}
}

func dealtBy(hero *world.Hero) int64 {
	dealt := hero.Dealt
	for i := range hero.Powers {
		dealt += hero.Powers[i].Dealt
	}
	return dealt
}
