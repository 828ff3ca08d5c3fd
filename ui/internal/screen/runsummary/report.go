// Package runsummary is the report at the end of a run: a Survival run's chart, teamwork and builds, or a match's scoreboard,
// and one player's damage, coins and stats at a time. Start at Report.Draw, which draws each panel.
package runsummary

import (
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	// inputDelay is how long a report ignores keys, which were probably meant for the fight that just ended.
	inputDelay      = fixed.Second * 2 / 3
	countUpDuration = fixed.Second * 3 / 2
	// playerHeaderHeight is the top part of the player card, where a click selects the next player.
	playerHeaderHeight     = 44
	titleHeight, rowHeight = 15, 11
)

// Report fills the page, except for room for a few buttons, which the caller adds.
type Report struct {
	Voices *widget.VoiceStatus // nil once the session is over

	Outcome
	// NoCoinsReason says why the run earned no coins, if it did not.
	NoCoinsReason msg.ID

	ctx      *menu.Context
	world    *world.World // a copy, because players may join or leave while the report is open
	party    world.SeatSet
	seat     world.SeatID // the viewer's
	selected int          // an index in the party
	openedAt fixed.Ticks
	captions captions
	rewards  rewards

	view          view
	viewIsSettled bool // it will not turn by itself
}

// New reports on a world as it is now, with one seat's hero selected.
func New(ctx *menu.Context, w *world.World, seat world.SeatID) *Report {
	r := &Report{ctx: ctx, world: w.Clone(), party: w.SeatsWithHero(), seat: seat, openedAt: ctx.Canvas.Now}
	r.Outcome = describeOutcome(ctx.Canvas, w)
	if !w.Mode().KeepsScore() {
		r.captions = captions{events: collectEvents(r.world, r.party)}
	}
	if r.party.Has(seat) {
		r.selected = partyIndex(r.party, seat)
	}
	return r
}

type layout struct{ headline, chart, damage, coins, playerCard image.Rectangle }

func (r *Report) layOut() (l layout) {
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
	column := r.layOut().playerCard.Inset(canvas.Padding)
	return canvas.Row(canvas.CutBottom(&column, 2*widget.ButtonHeight+widget.Gap), i, 2, widget.Gap)
}

// SmallButtonRect is ButtonRect for three buttons, or rows of them.
func (r *Report) SmallButtonRect(i, count int) image.Rectangle {
	const height, gap = 15, 1
	column := r.layOut().playerCard.Inset(canvas.Padding)
	return canvas.Row(canvas.CutBottom(&column, count*(height+gap)-gap), i, count, gap)
}

// NoticeArea is where the caller may cover the report for a moment. Its lower right corner is just above the buttons' panel.
func (r *Report) NoticeArea() image.Rectangle {
	l := r.layOut()
	return image.Rect(l.chart.Min.X, l.chart.Min.Y, l.playerCard.Max.X, l.playerCard.Min.Y-1)
}

// Update must run before the screen's form, because it swallows presses during the input delay.
func (r *Report) Update(in *input.State) {
	if r.age() < inputDelay {
		in.Pressed, in.PointerMoved = 0, false
	}
	if r.age() < countUpDuration && in.Pressed.Has(action.Dash) { // a player who died dashing may still be hammering Space
		in.Consume(action.Accept)
	}
	// Ignore key repeats, so that movement keys still held from the fight don't move the focus.
	in.Repeated = in.Pressed
	if r.party == 0 {
		return
	}
	hasViews := !r.world.Mode().KeepsScore()
	turned := hasViews && r.updateView(in)
	chart, before := r.layOutChart(), r.selected
	r.selected = widget.Cycle(r.selected, in.Pressed.Axis(action.PreviousTab, action.NextTab), int(r.party.Count()))
	for i := range int(r.party.Count()) {
		if in.Clicked(chart.rowRect(i)) && hasViews && r.view == timelineView {
			r.selected = i
		}
	}
	if card := r.layOut().playerCard; in.Clicked(canvas.CutTop(&card, canvas.Padding+playerHeaderHeight)) {
		r.selected = widget.Cycle(r.selected, 1, int(r.party.Count()))
	}
	if r.view == timelineView && r.captions.update(in, &chart, r.age()) || turned || r.selected != before {
		r.ctx.Sounds.Play(cue.Move)
	}
}

// Hints are those of the report and its buttons.
func (r *Report) Hints() []widget.Hint {
	hints := []widget.Hint{r.ctx.Hint("hint.choose", action.Up, action.Down), r.ctx.Hint("hint.go", action.Accept)}
	if len(r.captions.events) > 1 && r.view == timelineView {
		hints = append(hints, r.ctx.Hint("summary.hint_event", action.Left, action.Right))
	}
	if r.party.Count() > 1 {
		hints = append(hints, r.ctx.Hint("summary.hint_player", action.PreviousTab, action.NextTab))
	}
	if !r.world.Mode().KeepsScore() && r.party != 0 {
		hints = append(hints, r.viewHint())
	}
	return hints
}

func (r *Report) age() fixed.Ticks { return r.ctx.Canvas.Now - r.openedAt }

// countUpProgress is how far the numbers have counted up, from 0 to 1.
func (r *Report) countUpProgress() float64 {
	left := 1 - min(float64(r.age())/float64(countUpDuration), 1)
	return 1 - left*left
}

// Draw also darkens whatever is behind the report.
func (r *Report) Draw() {
	c, l := r.ctx.Canvas, r.layOut()
	dim := 0.75
	if r.world.Run.Dawn.HasBegun() { // the morning is worth seeing
		dim = 0.25
	}
	c.DimWindow(dim * r.countUpProgress())
	if r.world.Run.Dawn.HasBegun() { // gold text needs more than a gold sky behind it
		c.Fill(l.headline, canvas.Fade(canvas.Dark, 0.45))
	}
	r.drawHeadline(c, l.headline)
	card := r.drawPanel(l.playerCard)
	if r.party == 0 {
		return
	}
	hero := &r.world.Heroes[r.party.Nth(int32(r.selected))]
	r.drawPlayerCard(c, card, hero)
	if r.world.Mode().KeepsScore() {
		r.drawMatch(c, &l, hero)
		return
	}
	switch top := r.drawPanel(l.chart); r.view {
	case togetherView:
		r.drawTogether(c, top, hero)
	case buildView:
		r.drawBuild(c, top, hero)
	default:
		r.drawTimeline(c)
	}
	r.drawViewTabs(c)
	r.drawDamage(c, r.drawPanel(l.damage), hero)
	r.drawCoins(c, r.drawPanel(l.coins), hero)
}

// drawPanel lets a dawn glow through.
func (r *Report) drawPanel(box image.Rectangle) image.Rectangle {
	c := r.ctx.Canvas
	defer func(opacity float64) { c.Opacity = opacity }(c.Opacity)
	if r.world.Run.Dawn.HasBegun() {
		c.Opacity *= 0.78
	}
	return c.DrawPanel(box)
}

func (r *Report) drawTimeline(c *canvas.Canvas) {
	chart := r.layOutChart()
	r.drawParty(c, &chart)
	chart.draw(c, r.countUpProgress())
	if rest := chart.drawLegend(c); r.age() >= countUpDuration {
		r.captions.draw(c, &chart, rest)
	}
}

func (r *Report) drawHeadline(c *canvas.Canvas, box image.Rectangle) {
	const statWidth = 110
	canvas.CutBottom(&box, 3)
	if !r.Reason.IsZero() {
		reason := i18n.Text(r.Reason)
		height := min(c.ParagraphHeight(canvas.Body, box.Dx(), reason), 2*canvas.LineHeight)
		box.Min.Y -= max(height-canvas.LineHeight, 0) // a second line pushes the headline into the page's margin
		c.DrawText(canvas.CutBottom(&box, max(height, 10)), canvas.Body.WithColor(r.Color).Centered(), reason)
	}
	style := canvas.Heading.WithColor(canvas.Bright)
	widget.DrawCenteredIconLabel(c, canvas.CutLeft(&box, statWidth), "glyph/clock", style, r.world.Run.TimeSinceWarmUp().String())
	widget.DrawCenteredIconLabel(c, canvas.CutRight(&box, statWidth), "glyph/skull", style, i18n.Number(r.world.Run.Kills))
	c.DrawText(box, canvas.Display.WithColor(r.Color).Centered(), i18n.Upper(i18n.Text(r.Headline)))
}

// drawPlayerCard shows the selected player, above the buttons.
func (r *Report) drawPlayerCard(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	class := &r.world.Rules.Classes[hero.Class]
	name := canvas.CutTop(&box, 14)
	c.Fill(name, canvas.Fade(widget.HeroColor(c, r.world, hero.Seat), 0.3))
	widget.CutHeroMarker(c, &name, 14, r.world, hero.Seat)
	c.DrawText(name, canvas.Body.WithColor(canvas.Bright), widget.SeatName(&r.world.Seats[hero.Seat]))

	pose, status := canvas.SpriteOptions{Name: "hero/" + class.Look, Frame: int(c.Now / 10)}, msg.ID("summary.alive")
	switch versus := r.world.Mode().Goal == data.Outscore; {
	case hero.State != world.Alive && !versus:
		pose.Name, status = pose.Name+"/down", "summary.fallen"
	case hero.Away && r.world.IsIdleTimedOut(hero):
		status = "summary.idled"
	case hero.Away:
		status = "summary.left"
	case r.world.Run.Winners.Has(hero.Seat):
		status = "summary.won"
	case versus && r.world.Run.Winners != 0:
		status = "summary.lost"
	case versus:
		status = "summary.undecided"
	}
	about := canvas.CutTop(&box, 30)
	c.DrawSpriteWith(canvas.CutLeft(&about, 34), pose)
	about = canvas.Centered(about, about.Dx(), 11+c.ParagraphHeight(canvas.Body, about.Dx(), i18n.T(status)))
	c.DrawText(canvas.CutTop(&about, 10), canvas.Body.WithColor(canvas.Gold), i18n.Content(class.Name))
	c.DrawText(about, canvas.Body.WithColor(canvas.Muted), i18n.T(status))
	switch stats := &hero.RunStats; {
	case r.world.Mode().KeepsScore():
		drawStatRows(c, box, countRow("summary.score", stats.Score), countRow("summary.downs", stats.Downs))
	case r.world.IsSolo():
		drawStatRows(c, box, countRow("summary.level", hero.Level), statRow{msg.New("summary.time_alive"), stats.AliveTicks.String()})
	default:
		drawStatRows(c, box, countRow("summary.rescues", stats.Rescues), countRow("summary.downs", stats.Downs))
	}
}

// drawPanelTitle draws a title, with optional text at its right, and cuts it off the top of the box.
func drawPanelTitle(c *canvas.Canvas, box *image.Rectangle, title msg.ID, sideText string) {
	line := canvas.CutTop(box, titleHeight)
	c.DrawDivider(canvas.CutBottom(&line, 5))
	c.DrawInline(&line, canvas.Heading.WithColor(canvas.Gold), i18n.T(title))
	c.DrawText(line, canvas.Body.WithColor(canvas.Plain).RightAligned(), sideText)
}

// statRow is a label and a value. A zero is faint.
type statRow struct {
	label msg.Message
	value string
}

func countRow(label msg.ID, count int32) statRow { return statRow{msg.New(label), i18n.Number(count)} }

// drawStatRows draws rows from the top of a box.
func drawStatRows(c *canvas.Canvas, box image.Rectangle, rows ...statRow) {
	for _, row := range rows {
		clr, line := canvas.Bright, canvas.CutTop(&box, rowHeight)
		if row.isZero() {
			clr = canvas.Faint
		}
		c.DrawText(line, canvas.Body.WithColor(canvas.Mix(clr, canvas.Muted, 0.4)), i18n.Text(row.label))
		c.DrawText(line, canvas.Body.WithColor(clr).RightAligned(), row.value)
	}
}

func (row statRow) isZero() bool { return row.value == i18n.Number(0) }

// statRowsWidth is the width that the rows need, and at least minWidth.
func statRowsWidth(c *canvas.Canvas, rows []statRow, minWidth int) int {
	for _, row := range rows {
		minWidth = max(minWidth, c.TextWidth(canvas.Body, i18n.Text(row.label)+" "+row.value))
	}
	return minWidth
}
