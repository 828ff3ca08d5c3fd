package summary

import (
	"image"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/words"
)

type item struct{ label, value string }

// itemise lists where a hero's coins came from, and what multiplied them.
func itemise(w *world.World, hero *world.Hero) []item {
	purse := &hero.Purse
	items := []item{
		{"Time survived", words.Grouped(purse.Survival)}, {"Picked up", words.Grouped(purse.Gathered)},
		{"Chests", words.Grouped(purse.Chests)}, {"Bosses", words.Grouped(purse.Bosses)},
		{"Kill milestones", words.Grouped(purse.Milestones)}, {"Lasting until dawn", words.Grouped(purse.Clear)},
	}
	if w.Mode().IsContest() { // it has no dawn, and seldom more than time and kills
		items = append(items[:1], slices.DeleteFunc(items[1:], func(i item) bool { return i.value == "0" })...)
	}
	if purse.FirstClear > 0 {
		items = append(items, item{"Class's first clear", words.Grouped(purse.FirstClear)})
	}
	if !w.Pays() || w.IsAFK(hero) {
		return items
	}
	tier := w.Tier()
	if tier.Coins != fixed.One {
		items = append(items, item{tier.Name + " tier", "x" + tier.Coins.String()})
	}
	factor := hero.Stats.Greed
	if w.Run.DoubleTime {
		factor = factor.Mul(w.Rules.DoubleTime.Coins)
	}
	if factor != fixed.One {
		items = append(items, item{factorName(hero.Stats.Greed, w.Run.DoubleTime), "x" + factor.String()})
	}
	return items
}

// factorName says what multiplies a purse, given that something does.
func factorName(greed fixed.Num, doubleTime bool) string {
	switch {
	case !doubleTime:
		return "Greed"
	case greed == fixed.One:
		return "Double Time"
	}
	return "Greed, Double Time"
}

func (r *Report) drawCoins(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	items := canvas.CutLeft(&box, 108)
	drawTitle(c, &items, "Coins", "")
	for _, item := range itemise(r.world, hero) {
		drawItem(c, &items, item.label, item.value)
	}
	canvas.CutLeft(&box, 8)
	c.Plate(box, canvas.Mix(canvas.Dark, canvas.Amber, 0.08), canvas.Mix(canvas.Dark, canvas.Amber, 0.4))
	box = box.Inset(4)
	payout := r.world.Payout(hero)
	line := canvas.CutTop(&box, 24)
	line = canvas.Centred(line, min(20+c.Measure(canvas.Display, words.Grouped(payout)), line.Dx()), line.Dy())
	c.Sprite(canvas.CutLeft(&line, 16), "icon/coins")
	c.Text(line, canvas.Display.In(canvas.Gold).Right(), words.Grouped(int32(float64(payout)*r.counted())))
	if r.Unpaid != "" {
		c.Paragraph(&box, canvas.Body.In(canvas.Amber).Centred(), r.Unpaid)
	} else if r.world.IsAFK(hero) {
		c.Paragraph(&box, canvas.Body.In(canvas.Amber).Centred(), "Nothing was earned while idle.")
	}
	if hero.Seat == r.seat && r.Unpaid == "" {
		r.drawBank(c, box, payout)
	}
}
