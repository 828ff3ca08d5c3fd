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

const (
	titleHeight = 15
	itemHeight  = 11
)

// drawTitle heads a panel, with a remark to the right.
func drawTitle(c *canvas.Canvas, box *image.Rectangle, title, remark string) {
	line := canvas.CutTop(box, titleHeight)
	c.Rule(canvas.CutBottom(&line, 5))
	c.Flow(&line, canvas.Heading.In(canvas.Gold), title)
	c.Text(line, canvas.Body.In(canvas.Plain).Right(), remark)
}

func drawItem(c *canvas.Canvas, box *image.Rectangle, label, value string) {
	ink, line := canvas.Bright, canvas.CutTop(box, itemHeight)
	if value == "0" {
		ink = canvas.Faint
	}
	c.Text(line, canvas.Body.In(canvas.Mix(ink, canvas.Muted, 0.4)), label)
	c.Text(line, canvas.Body.In(ink).Right(), value)
}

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

// drawDeeds says whose figures these are, in the room over the buttons.
func (r *Report) drawDeeds(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	class := &r.world.Rules.Classes[hero.Class]
	name := canvas.CutTop(&box, 14)
	c.Fill(name, canvas.Fade(widget.HeroInk(c, r.world, hero.Seat), 0.3))
	widget.HeroMark(c, canvas.CutLeft(&name, 14), r.world, hero.Seat)
	c.Text(name, canvas.Body.In(canvas.Bright), r.world.Seats[hero.Seat].Name.String())

	pose, fate := canvas.Picture{Name: "hero/" + class.Look, Frame: int(c.Now / 10)}, "Still standing"
	switch versus := r.world.Mode().Versus(); {
	case hero.State != world.Alive && !versus:
		pose.Name, fate = pose.Name+"/down", "Fallen"
	case hero.Away:
		fate = "Left early"
	case r.world.Run.Winners.Has(hero.Seat):
		fate = "Won"
	case versus && r.world.Run.Winners != 0:
		fate = "Lost"
	case versus:
		fate = "Undecided"
	}
	about := canvas.CutTop(&box, 30)
	c.Picture(canvas.CutLeft(&about, 30), pose)
	about = canvas.Centred(about, about.Dx(), 20)
	c.Text(canvas.CutTop(&about, 10), canvas.Body.In(canvas.Gold), class.Name)
	c.Text(about, canvas.Body.In(canvas.Muted), fate)
	if r.world.Mode().IsContest() {
		drawItem(c, &box, "Score", words.Grouped(hero.Tally.Score))
	} else {
		drawItem(c, &box, "Friends rescued", words.Grouped(hero.Tally.Rescues))
	}
	drawItem(c, &box, "Times down", words.Grouped(hero.Tally.Downs))
}
