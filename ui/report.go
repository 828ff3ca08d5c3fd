package ui

import (
	"fmt"
	"image"
	"image/color"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/cue"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const (
	// breather is how long a report ignores keys, which were meant for the fight that has just ended.
	breather   = fixed.Second * 2 / 3
	countUpFor = fixed.Second
)

// report is the account of a run: a card for each player, and the damage and coins of one of them.
type report struct {
	app   *app
	visit *visit
	world *world.World // a copy, since seats change hands while it is read
	party world.SeatSet

	headline, reason string
	ink              color.RGBA
	chosen           int // a place in the party
	since            fixed.Ticks
}

func newReport(a *app, v *visit) report {
	r := report{app: a, visit: v, world: v.view.Confirmed.Clone(), since: a.Canvas.Now}
	r.party = r.world.HeroesWhere(func(h *world.Hero) bool { return h.State != world.NoHero })
	if r.party.Has(v.seat) {
		r.chosen = int((r.party & (v.seat.Only() - 1)).Count())
	}
	return r
}

type reportLayout struct{ headline, cards, damage, coins, buttons image.Rectangle }

func (r *report) layout() (l reportLayout) {
	page := r.app.Page()
	l.headline = canvas.CutTop(&page, 54)
	l.cards = canvas.CutTop(&page, 70)
	canvas.CutTop(&page, menu.PanelGap)
	l.buttons = canvas.CutRight(&page, 130)
	canvas.CutRight(&page, menu.PanelGap)
	l.coins = canvas.CutRight(&page, 190)
	canvas.CutRight(&page, menu.PanelGap)
	l.damage = page
	return l
}

func (r *report) card(i int) image.Rectangle {
	const widest = 156
	row, count := r.layout().cards, int(r.party.Count())
	return canvas.Column(canvas.Centred(row, min(count*widest, row.Dx()), row.Dy()), i, count, menu.PanelGap-count/4)
}

// button is the place of the first or second button, under the player's portrait.
func (r *report) button(i int) image.Rectangle {
	column := r.layout().buttons.Inset(canvas.Padding)
	return canvas.Row(canvas.CutBottom(&column, 2*widget.ButtonHeight+widget.Gap), i, 2, widget.Gap)
}

// update must come before the screen's form, from which it keeps presses during the breather.
func (r *report) update(in *input.State) {
	if r.app.Canvas.Now < r.since+breather {
		in.Pressed = 0
	}
	// Keys that are still held from running must not wander through the buttons.
	in.Repeated = in.Pressed
	before, count := r.chosen, int(r.party.Count())
	r.chosen = widget.Cycle(r.chosen, in.Pressed.Axis(input.Left, input.Right), max(count, 1))
	for i := range count {
		if in.Clicked(r.card(i)) {
			r.chosen = i
		}
	}
	if r.chosen != before {
		r.app.Sounds.Cue(cue.Move)
	}
}

func (r *report) hints() []widget.Hint {
	hints := []widget.Hint{r.app.Hint("Choose", input.Up, input.Down), r.app.Hint("Go", input.Accept)}
	if r.party.Count() > 1 {
		hints = append(hints, r.app.Hint("Player", input.Left, input.Right))
	}
	return hints
}

// counted is the share of each figure that has been counted up so far.
func (r *report) counted() float64 {
	left := 1 - min(float64(r.app.Canvas.Now-r.since)/float64(countUpFor), 1)
	return 1 - left*left
}

func (r *report) draw(f frame) {
	if r.visit.scene != nil {
		r.visit.drawScene(f)
	}
	f.Fill(f.Bounds(), canvas.Fade(canvas.Dark, 0.75*r.counted()))
	l := r.layout()
	r.drawHeadline(f.Canvas, l.headline)
	buttons := f.Panel(l.buttons)
	if r.party == 0 {
		return
	}
	for i := range r.party.Count() {
		r.drawCard(f.Canvas, r.card(int(i)), &r.world.Heroes[r.party.Nth(i)], int(i) == r.chosen)
	}
	hero := &r.world.Heroes[r.party.Nth(int32(r.chosen))]
	r.drawDamage(f.Canvas, f.Panel(l.damage), hero)
	r.drawCoins(f.Canvas, f.Panel(l.coins), hero)
	r.drawDeeds(f.Canvas, buttons, hero)
}

func (r *report) drawHeadline(c *canvas.Canvas, box image.Rectangle) {
	c.Text(canvas.CutTop(&box, 22), canvas.Display.In(r.ink).Centred(), r.headline)
	if r.reason != "" {
		c.Text(canvas.CutTop(&box, 11), canvas.Body.In(r.ink).Centred(), r.reason)
	}
	figures, style := canvas.Centred(box, 220, 16), canvas.Heading.In(canvas.Bright)
	widget.CentredFigure(c, canvas.Column(figures, 0, 2, 0), "glyph/clock", style, r.world.Run.Clock.String())
	widget.CentredFigure(c, canvas.Column(figures, 1, 2, 0), "glyph/skull", style, words.Grouped(r.world.Run.Kills))
}

func (r *report) drawCard(c *canvas.Canvas, box image.Rectangle, hero *world.Hero, chosen bool) {
	ink := widget.SeatInk(c, hero.Seat)
	c.Panel(box)
	if c.Corners(box.Inset(1), ink); chosen && r.party.Count() > 1 {
		c.Outline(box.Inset(1), canvas.Gold)
	}
	inside := box.Inset(5)
	drawNameplate(c, canvas.CutTop(&inside, 15), r.world, hero.Seat)
	canvas.CutTop(&inside, 3)
	const roomyWidth = 90
	if inside.Dx() > roomyWidth {
		widget.Portrait(c, canvas.CutLeft(&inside, inside.Dy()), &r.world.Rules.Classes[hero.Class], ink)
		canvas.CutLeft(&inside, 6)
	}
	for i, figure := range []struct{ glyph, text string }{
		{"glyph/buffed", fmt.Sprintf("Level %d", hero.Level)},
		{"glyph/skull", words.Counting(hero.Tally.Kills, "kill")},
		{"glyph/coin", words.Counting(r.world.Payout(hero), "coin")},
	} {
		line := canvas.Row(inside, i, 3, 0)
		widget.Figure(c, &line, figure.glyph, canvas.Body.In(canvas.Bright), figure.text)
	}
}
