// Package summary is the account of a run: a chart of the party's night or a contest's scoreboard, and
// the damage, coins and deeds of one player at a time. Start at Report.Draw, which calls on a file for
// each panel. A moment is something that happened, a mark shows it on the chart, and the story reads
// the moments out.
package summary

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const (
	// breather is how long a report ignores keys, which were meant for the fight that has just ended.
	breather   = fixed.Second * 2 / 3
	countUpFor = fixed.Second * 3 / 2
	// whoHeight is the top of the deeds, where a click turns to the next player.
	whoHeight = 44
)

// Report fills the page, but for the places of two buttons.
type Report struct {
	Voices *widget.Voices // nil once the session is over

	Verdict
	// Unpaid says why the run earned no coins, if it did not.
	Unpaid string

	kit    *menu.Kit
	world  *world.World // a copy, since seats change hands while it is read
	party  world.SeatSet
	seat   world.SeatID // the reader's
	chosen int          // a place in the party
	since  fixed.Ticks
	story  story
	bank   bank
}

// New reports on a world as it is now, beginning with one seat's hero.
func New(kit *menu.Kit, w *world.World, seat world.SeatID) *Report {
	r := &Report{kit: kit, world: w.Clone(), seat: seat, since: kit.Canvas.Now}
	r.party = r.world.HeroesWhere(func(h *world.Hero) bool { return h.State != world.NoHero })
	if !w.Mode().IsContest() {
		r.story = story{moments: tell(r.world, r.party)}
	}
	if r.party.Has(seat) {
		r.chosen = placeIn(r.party, seat)
	}
	return r
}

type layout struct{ headline, chart, damage, coins, deeds image.Rectangle }

func (r *Report) layout() (l layout) {
	page := r.kit.Page()
	l.headline = canvas.CutTop(&page, 33)
	l.chart = canvas.CutTop(&page, 160)
	canvas.CutTop(&page, menu.PanelGap)
	l.deeds = canvas.CutRight(&page, 122)
	canvas.CutRight(&page, menu.PanelGap)
	l.coins = canvas.CutRight(&page, 232)
	canvas.CutRight(&page, menu.PanelGap)
	l.damage = page
	return l
}

// Button is the place of the first or second button.
func (r *Report) Button(i int) image.Rectangle {
	column := r.layout().deeds.Inset(canvas.Padding)
	return canvas.Row(canvas.CutBottom(&column, 2*widget.ButtonHeight+widget.Gap), i, 2, widget.Gap)
}

// Update must come before the screen's form, from which it keeps presses during the breather.
func (r *Report) Update(in *input.State) {
	if r.age() < breather {
		in.Pressed, in.PointerMoved = 0, false
	}
	// Keys that are still held from running must not wander through the buttons.
	in.Repeated = in.Pressed
	if r.party == 0 {
		return
	}
	chart, before := r.chart(), r.chosen
	r.chosen = widget.Cycle(r.chosen, in.Pressed.Axis(input.PreviousTab, input.NextTab), int(r.party.Count()))
	for i := range int(r.party.Count()) {
		if in.Clicked(chart.row(i)) && !r.world.Mode().IsContest() {
			r.chosen = i
		}
	}
	if deeds := r.layout().deeds; in.Clicked(canvas.CutTop(&deeds, canvas.Padding+whoHeight)) {
		r.chosen = widget.Cycle(r.chosen, 1, int(r.party.Count()))
	}
	if r.story.update(in, &chart, r.age()) || r.chosen != before {
		r.kit.Sounds.Cue(cue.Move)
	}
}

// Hints are those of the report and its buttons.
func (r *Report) Hints() []widget.Hint {
	hints := []widget.Hint{r.kit.Hint("Choose", input.Up, input.Down), r.kit.Hint("Go", input.Accept)}
	if len(r.story.moments) > 1 {
		hints = append(hints, r.kit.Hint("Moment", input.Left, input.Right))
	}
	if r.party.Count() > 1 {
		hints = append(hints, r.kit.Hint("Player", input.PreviousTab, input.NextTab))
	}
	return hints
}

func (r *Report) age() fixed.Ticks { return r.kit.Canvas.Now - r.since }

// counted is the share of each figure that has been counted up so far.
func (r *Report) counted() float64 {
	left := 1 - min(float64(r.age())/float64(countUpFor), 1)
	return 1 - left*left
}

// Draw darkens whatever is beneath.
func (r *Report) Draw() {
	c, l := r.kit.Canvas, r.layout()
	c.Fill(c.Bounds(), canvas.Fade(canvas.Dark, 0.75*r.counted()))
	r.drawHeadline(c, l.headline)
	deeds := c.Panel(l.deeds)
	if r.party == 0 {
		return
	}
	chart, hero := r.chart(), &r.world.Heroes[r.party.Nth(int32(r.chosen))]
	r.drawDeeds(c, deeds, hero)
	if r.world.Mode().IsContest() {
		r.drawContest(c, &l, hero)
		return
	}
	c.Panel(l.chart)
	r.drawParty(c, &chart)
	chart.draw(c, r.counted())
	if r.age() >= countUpFor {
		r.story.draw(c, &chart)
	}
	r.drawDamage(c, c.Panel(l.damage), hero)
	r.drawCoins(c, c.Panel(l.coins), hero)
}

func (r *Report) drawHeadline(c *canvas.Canvas, box image.Rectangle) {
	const figureWidth = 110
	canvas.CutBottom(&box, 3)
	if r.Reason != "" {
		c.Text(canvas.CutBottom(&box, 10), canvas.Body.In(r.Ink).Centred(), r.Reason)
	}
	style := canvas.Heading.In(canvas.Bright)
	widget.CentredFigure(c, canvas.CutLeft(&box, figureWidth), "glyph/clock", style, r.world.Run.InPlay().String())
	widget.CentredFigure(c, canvas.CutRight(&box, figureWidth), "glyph/skull", style, words.Grouped(r.world.Run.Kills))
	c.Text(box, canvas.Display.In(r.Ink).Centred(), r.Headline)
}
