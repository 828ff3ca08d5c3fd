package runsummary

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/words"
)

type coinRow struct{ label, value string }

// coinBreakdown lists where a hero's coins came from, and what multiplied them.
func coinBreakdown(w *world.World, hero *world.Hero) []coinRow {
	earnings := &hero.Earnings
	items := []coinRow{
		{"Time survived", words.WithCommas(earnings.Survival)}, {"Picked up", words.WithCommas(earnings.Collected)},
		{"Chests", words.WithCommas(earnings.Chests)}, {"Bosses", words.WithCommas(earnings.Bosses)},
		{"Kill milestones", words.WithCommas(earnings.Milestones)}, {"Lasting until dawn", words.WithCommas(earnings.Clear)},
	}
	if w.Mode().Goal != data.Survive { // it has no dawn, and seldom more than time and kills
		items = append(items[:1], slices.DeleteFunc(items[1:], func(i coinRow) bool { return i.value == "0" })...)
	}
	if earnings.FirstClear > 0 {
		items = append(items, coinRow{"Class's first clear", words.WithCommas(earnings.FirstClear)})
	}
	if !w.PaysCoins() || w.IsAFK(hero) {
		return items
	}
	tier := w.Tier()
	if tier.Coins != fixed.One {
		items = append(items, coinRow{tier.Name + " tier", "x" + tier.Coins.String()})
	}
	factor := hero.Stats.Greed
	if w.Run.DoubleTime {
		factor = factor.Mul(w.Rules.DoubleTime.Coins)
	}
	if factor != fixed.One {
		items = append(items, coinRow{multiplierLabel(hero.Stats.Greed, w.Run.DoubleTime), "x" + factor.String()})
	}
	return items
}

// multiplierLabel says what multiplies a purse, given that something does.
func multiplierLabel(greed fixed.Num, doubleTime bool) string {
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
	drawPanelTitle(c, &items, "Coins", "")
	for _, item := range coinBreakdown(r.world, hero) {
		drawStatRow(c, &items, item.label, item.value)
	}
	canvas.CutLeft(&box, 8)
	c.DrawPlate(box, canvas.Mix(canvas.Dark, canvas.Amber, 0.08), canvas.Mix(canvas.Dark, canvas.Amber, 0.4))
	box = box.Inset(4)
	payout := r.world.Payout(hero)
	line := canvas.CutTop(&box, 24)
	line = canvas.Centered(line, min(20+c.TextWidth(canvas.Display, words.WithCommas(payout)), line.Dx()), line.Dy())
	c.DrawSprite(canvas.CutLeft(&line, 16), "icon/coins")
	c.DrawText(line, canvas.Display.WithColor(canvas.Gold).RightAligned(), words.WithCommas(int32(float64(payout)*r.countUpProgress())))
	if r.NoCoinsReason != "" {
		c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Amber).Centered(), r.NoCoinsReason)
	} else if r.world.IsAFK(hero) {
		c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Amber).Centered(), "Nothing was earned while idle.")
	}
	if hero.Seat == r.seat && r.NoCoinsReason == "" {
		r.drawRewards(c, box, payout)
	}
}
