package ui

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

func drawPanelTitle(c *canvas.Canvas, box *image.Rectangle, title string) {
	c.Text(canvas.CutTop(box, 11), canvas.Heading.In(canvas.Gold), title)
	c.Rule(canvas.CutTop(box, 7))
}

func drawItem(c *canvas.Canvas, line image.Rectangle, label, value string) {
	ink := canvas.Bright
	if value == "0" {
		ink = canvas.Faint
	}
	c.Text(line, canvas.Body.In(canvas.Mix(ink, canvas.Muted, 0.4)), label)
	c.Text(line, canvas.Body.In(ink).Right(), value)
}

// drawDamage ranks a hero's weapons, and the abilities that did harm.
func (r *report) drawDamage(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	drawPanelTitle(c, &box, "Damage")
	passives := canvas.CutBottom(&box, widget.SlotSize)
	c.Rule(canvas.CutBottom(&box, 5))
	c.Text(canvas.CutLeft(&passives, 117), canvas.Body.In(canvas.Muted), "Passives")
	for _, passive := range hero.Passives {
		widget.PassiveSlot(c, canvas.CutLeft(&passives, widget.SlotSize), r.world.Rules, passive)
		canvas.CutLeft(&passives, 2)
	}

	powers := slices.DeleteFunc(slices.Clone(hero.Powers[:]), func(p world.Power) bool {
		return p.Level == 0 || p.Dealt == 0 && !r.world.Rules.Powers[p.ID].IsWeapon
	})
	slices.SortStableFunc(powers, func(a, b world.Power) int { return cmp.Compare(b.Dealt, a.Dealt) })
	height := min(box.Dy()/max(len(powers), 1), 26)
	for _, power := range powers {
		line, row := canvas.CutTop(&box, height), &r.world.Rules.Powers[power.ID]
		dealt := float64(power.Dealt) * r.counted()
		c.Sprite(canvas.CutLeft(&line, 16), "icon/"+row.Look)
		canvas.CutLeft(&line, 5)
		label := canvas.CutLeft(&line, 96)
		if power.Evolved {
			c.Text(label, canvas.Body.In(canvas.Gold), row.Name)
		} else if c.Flow(&label, canvas.Body.In(canvas.Bright), row.Name); row.IsWeapon {
			c.Text(label, canvas.Body.In(canvas.Muted), " Lv"+words.Grouped(int32(power.Level)))
		}
		c.Text(canvas.CutRight(&line, 40), canvas.Body.In(canvas.Bright).Right(), words.Grouped(int64(dealt)/int64(fixed.One)))
		c.Bar(canvas.Centred(line, line.Dx(), 9), dealt/float64(max(powers[0].Dealt, 1)), widget.SeatInk(c, hero.Seat))
	}
}

func (r *report) drawCoins(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	w, purse := r.world, &hero.Purse
	drawPanelTitle(c, &box, "Coins")
	total := canvas.CutBottom(&box, 30)
	c.Rule(canvas.CutBottom(&box, 5))
	c.Picture(canvas.CutLeft(&total, 32), canvas.Picture{Name: "icon/coins", Zoom: 2})
	c.Text(total, canvas.Display.In(canvas.Gold).Right(), words.Grouped(int32(float64(w.Payout(hero))*r.counted())))

	const lineHeight = 15
	for _, item := range []struct {
		label string
		coins int32
	}{
		{"Time survived", purse.Survival}, {"Picked up", purse.Gathered}, {"Chests", purse.Chests},
		{"Bosses", purse.Bosses}, {"Kill milestones", purse.Milestones}, {"Lasting until dawn", purse.Clear},
	} {
		drawItem(c, canvas.CutTop(&box, lineHeight), item.label, words.Grouped(item.coins))
	}
	if purse.FirstClear > 0 {
		drawItem(c, canvas.CutTop(&box, lineHeight), "First clear with this class", words.Grouped(purse.FirstClear))
	}
	switch reason, factor := whyUnpaid(w, &w.Run.Settings), w.CoinFactor(hero); {
	case reason != "":
		canvas.CutTop(&box, widget.Gap)
		c.Paragraph(&box, canvas.Body.In(canvas.Amber), reason)
	case w.IsAFK(hero):
		c.Text(box, canvas.Body.In(canvas.Amber), "Nothing was earned while idle.")
	case factor != fixed.One:
		drawItem(c, canvas.CutTop(&box, lineHeight), factorName(hero.Stats.Greed, w.Run.DoubleTime), "x"+factor.String())
	}
}

// factorName says what multiplies a purse, given that something does.
func factorName(greed fixed.Num, doubleTime bool) string {
	switch {
	case !doubleTime:
		return "Greed"
	case greed == fixed.One:
		return "Double Time"
	}
	return "Greed and Double Time"
}

// drawDeeds fills the room over the buttons.
func (r *report) drawDeeds(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	class := &r.world.Rules.Classes[hero.Class]
	drawPanelTitle(c, &box, class.Name)
	pose := canvas.Picture{Name: "hero/" + class.Look, Zoom: 2, Frame: int(c.Now / 10)}
	if hero.State != world.Alive {
		pose.Name += "/down"
	}
	c.Picture(canvas.CutTop(&box, 60), pose)
	drawItem(c, canvas.CutTop(&box, 15), "Friends revived", words.Grouped(hero.Tally.Rescues))
	drawItem(c, canvas.CutTop(&box, 15), "Times down", words.Grouped(hero.Tally.Downs))
}
