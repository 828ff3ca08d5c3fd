package summary

import (
	"image"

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
	if purse.FirstClear > 0 {
		items = append(items, item{"Class's first clear", words.Grouped(purse.FirstClear)})
	}
	if factor := w.CoinFactor(hero); factor != fixed.One && w.Pays() && !w.IsAFK(hero) {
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
	drawTitle(c, &box, "Coins", "")
	items := canvas.CutLeft(&box, 108)
	for _, item := range itemise(r.world, hero) {
		drawItem(c, &items, item.label, item.value)
	}
	canvas.CutLeft(&box, 8)
	c.Plate(box, canvas.Mix(canvas.Dark, canvas.Amber, 0.08), canvas.Mix(canvas.Dark, canvas.Amber, 0.4))
	box = box.Inset(3)
	c.Picture(canvas.CutTop(&box, 34), canvas.Picture{Name: "icon/coins", Zoom: 2})
	payout := words.Grouped(int32(float64(r.world.Payout(hero)) * r.counted()))
	c.Text(canvas.CutTop(&box, 22), canvas.Display.In(canvas.Gold).Centred(), payout)
	if r.Unpaid != "" {
		c.Paragraph(&box, canvas.Body.In(canvas.Amber).Centred(), r.Unpaid)
	} else if r.world.IsAFK(hero) {
		c.Paragraph(&box, canvas.Body.In(canvas.Amber).Centred(), "Nothing was earned while idle.")
	}
}
