// Package summary is the account of a run: a chart of the party's night or a contest's scoreboard, and
// the damage, coins and deeds of one player at a time. Start at Report.Draw, which calls on a file for
// each panel. A moment is something that happened, a mark shows it on the chart, and the story reads
// the moments out.
package runsummary

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const (
	// inputDelay is how long a report ignores keys, which were meant for the fight that has just ended.
	inputDelay      = fixed.Second * 2 / 3
	countUpDuration = fixed.Second * 3 / 2
	// playerHeaderHeight is the top of the deeds, where a click turns to the next player.
	playerHeaderHeight = 44
)

// Report fills the page, but for the places of two buttons.
type Report struct {
	Voices *widget.VoiceStatus // nil once the session is over

	Outcome
	// NoCoinsReason says why the run earned no coins, if it did not.
	NoCoinsReason string

	ctx      *menu.Context
	world    *world.World // a copy, since seats change hands while it is read
	party    world.SeatSet
	seat     world.SeatID // the reader's
	selected int          // a place in the party
	openedAt fixed.Ticks
	captions captions
	rewards  rewards
}

// New reports on a world as it is now, beginning with one seat's hero.
func New(ctx *menu.Context, w *world.World, seat world.SeatID) *Report {
	r := &Report{ctx: ctx, world: w.Clone(), seat: seat, openedAt: ctx.Canvas.Now, Outcome: describeOutcome(ctx.Canvas, w)}
	r.party = r.world.HeroesWhere(func(h *world.Hero) bool { return h.State != world.NoHero })
	if !w.Mode().KeepsScore() {
		r.captions = captions{events: collectEvents(r.world, r.party)}
	}
	if r.party.Has(seat) {
		r.selected = partyIndex(r.party, seat)
	}
	return r
}

type layout struct{ headline, chart, damage, coins, playerCard image.Rectangle }

func (r *Report) layout() (l layout) {
	page := r.ctx.PageBounds()
	l.headline = canvas.CutTop(&page, 33)
	l.chart = canvas.CutTop(&page, 160)
	canvas.CutTop(&page, menu.PanelGap)
	l.playerCard = canvas.CutRight(&page, 122)
	canvas.CutRight(&page, menu.PanelGap)
	l.coins = canvas.CutRight(&page, 232)
	canvas.CutRight(&page, menu.PanelGap)
	l.damage = page
	return l
}

// ButtonRect is the place of the first or second button.
func (r *Report) ButtonRect(i int) image.Rectangle {
	column := r.layout().playerCard.Inset(canvas.Padding)
	return canvas.Row(canvas.CutBottom(&column, 2*widget.ButtonHeight+widget.Gap), i, 2, widget.Gap)
}

// Update must come before the screen's form, from which it keeps presses during the breather.
func (r *Report) Update(in *input.State) {
	if r.age() < inputDelay {
		in.Pressed, in.PointerMoved = 0, false
	}
	// Keys that are still held from running must not wander through the buttons.
	in.Repeated = in.Pressed
	if r.party == 0 {
		return
	}
	chart, before := r.layOutChart(), r.selected
	r.selected = widget.Cycle(r.selected, in.Pressed.Axis(input.PreviousTab, input.NextTab), int(r.party.Count()))
	for i := range int(r.party.Count()) {
		if in.Clicked(chart.rowRect(i)) && !r.world.Mode().KeepsScore() {
			r.selected = i
		}
	}
	if card := r.layout().playerCard; in.Clicked(canvas.CutTop(&card, canvas.Padding+playerHeaderHeight)) {
		r.selected = widget.Cycle(r.selected, 1, int(r.party.Count()))
	}
	if r.captions.update(in, &chart, r.age()) || r.selected != before {
		r.ctx.Sounds.Play(cue.Move)
	}
}

// Hints are those of the report and its buttons.
func (r *Report) Hints() []widget.Hint {
	hints := []widget.Hint{r.ctx.Hint("Choose", input.Up, input.Down), r.ctx.Hint("Go", input.Accept)}
	if len(r.captions.events) > 1 {
		hints = append(hints, r.ctx.Hint("Moment", input.Left, input.Right))
	}
	if r.party.Count() > 1 {
		hints = append(hints, r.ctx.Hint("Player", input.PreviousTab, input.NextTab))
	}
	return hints
}

func (r *Report) age() fixed.Ticks { return r.ctx.Canvas.Now - r.openedAt }

// countUpProgress is the share of each figure that has been counted up so far.
func (r *Report) countUpProgress() float64 {
	left := 1 - min(float64(r.age())/float64(countUpDuration), 1)
	return 1 - left*left
}

// Draw darkens whatever is beneath.
func (r *Report) Draw() {
	c, l := r.ctx.Canvas, r.layout()
	c.Fill(c.Bounds(), canvas.Fade(canvas.Dark, 0.75*r.countUpProgress()))
	r.drawHeadline(c, l.headline)
	card := c.DrawPanel(l.playerCard)
	if r.party == 0 {
		return
	}
	chart, hero := r.layOutChart(), &r.world.Heroes[r.party.Nth(int32(r.selected))]
	r.drawPlayerCard(c, card, hero)
	if r.world.Mode().KeepsScore() {
		r.drawMatch(c, &l, hero)
		return
	}
	c.DrawPanel(l.chart)
	r.drawParty(c, &chart)
	chart.draw(c, r.countUpProgress())
	if r.age() >= countUpDuration {
		r.captions.draw(c, &chart)
	}
	r.drawDamage(c, c.DrawPanel(l.damage), hero)
	r.drawCoins(c, c.DrawPanel(l.coins), hero)
}

func (r *Report) drawHeadline(c *canvas.Canvas, box image.Rectangle) {
	const statWidth = 110
	canvas.CutBottom(&box, 3)
	if !r.Reason.IsZero() {
		c.DrawText(canvas.CutBottom(&box, 10), canvas.Body.WithColor(r.Ink).Centered(), i18n.Text(r.Reason))
	}
	style := canvas.Heading.WithColor(canvas.Bright)
	widget.DrawCenteredIconLabel(c, canvas.CutLeft(&box, statWidth), "glyph/clock", style, r.world.Run.TimeSinceWarmUp().String())
	widget.DrawCenteredIconLabel(c, canvas.CutRight(&box, statWidth), "glyph/skull", style, words.WithCommas(r.world.Run.Kills))
	c.DrawText(box, canvas.Display.WithColor(r.Ink).Centered(), i18n.Upper(i18n.Text(r.Headline)))
}
