package hud

import (
	"image"
	"image/color"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// trackerUrgency is the time left, in real seconds, from which a deadline turns red.
const trackerUrgency = 10

// tracker is a panel above the feed, for an event or a boon: its name and time left, what to do, and how far along it is.
type tracker struct {
	icon, name, task string // the name is a row's, not yet translated
	color            color.RGBA
	isUrgent         bool

	hasClock, isDeadline bool
	timeLeft             fixed.Ticks

	hasBar        bool
	progress      float64
	pips, litPips int32 // at the end of the bar
}

// draw leaves the panel out if there is no room for it.
func (t tracker) draw(ctx context, f *drawSpace) {
	const maxWidth, iconWidth, padding, barHeight = 160, 21, 2, 5
	c, width := ctx.Canvas, min(f.feed.Dx(), maxWidth)
	height := canvas.LineHeight + c.ParagraphHeight(canvas.Body, width-iconWidth-2*padding, t.task) + 2*padding
	if t.hasBar {
		height += barHeight + 1
	}
	if height >= f.feed.Dy() {
		return
	}
	line := canvas.CutTop(&f.feed, height+1)
	box := canvas.Box(line.Max.X-width, line.Min.Y, width, height)
	c.Opacity = ctx.panelOpacity(box)
	c.DrawRaisedTile(box, canvas.Fade(canvas.Dark, 0.85), canvas.Mix(canvas.Dark, t.color, 0.7))
	box = box.Inset(padding)
	c.DrawSprite(canvas.CutLeft(&box, iconWidth-padding), t.icon)
	canvas.CutLeft(&box, padding)

	title, seconds, clock, text := canvas.CutTop(&box, canvas.LineHeight), ctx.View.World.RealSeconds(t.timeLeft), canvas.Plain, canvas.Bright
	alarm := canvas.Mix(canvas.Bad, canvas.Bright, c.Pulse(fixed.Second/2))
	if seconds <= trackerUrgency && t.isDeadline {
		clock = alarm
	}
	if t.isUrgent {
		text = alarm
	}
	if t.hasClock {
		c.DrawInlineRight(&title, canvas.Body.WithColor(clock), i18n.T("hud.seconds", seconds))
	}
	c.DrawText(title, canvas.Body.WithColor(t.color), c.Shorten(title, i18n.Content(t.name)))
	if t.hasBar {
		t.drawBar(c, canvas.CutBottom(&box, barHeight))
	}
	c.DrawParagraph(&box, canvas.Body.WithColor(text), t.task)
}

func (t tracker) drawBar(c *canvas.Canvas, bar image.Rectangle) {
	for i := t.pips; i > 0; i-- {
		pip, clr := canvas.CutRight(&bar, bar.Dy()), canvas.Faint
		if i <= t.litPips {
			clr = canvas.Amber
		}
		c.Fill(pip, clr)
		canvas.CutRight(&bar, 2)
	}
	c.DrawBar(bar, t.progress, canvas.Gold)
}

// drawBoonTrackers follows the challenges and trials of this view's players. Those who share a challenge share its panel.
func drawBoonTrackers(ctx context, f *drawSpace) {
	w, seats := ctx.View.World, ctx.focus.Follow.AsSet()
	if ctx.sharesView() {
		seats = ctx.sharedViewSeats()
	}
	var shown world.ID
	for id := range seats.All() {
		visit := &w.Heroes[id].Shrine
		if alive, summoned := w.ChallengersLeft(visit); alive > 0 && visit.Challengers[0] != shown {
			shown = visit.Challengers[0]
			row := &w.Rules.StageEvents[w.Run.StageEvents.Record(visit.ChallengeNumber).Kind]
			tracker{
				icon: stageEventSprite(ctx.Canvas, "icon/", row), name: row.Name, task: i18n.T("event.elites_left", alive), color: canvas.Gold,
				hasBar: true, progress: 1 - float64(alive)/float64(summoned),
			}.draw(ctx, f)
		}
	}
	for id := range seats.All() {
		if w.Heroes[id].Shrine.TrialTicks > 0 {
			newTrialTracker(ctx, id).draw(ctx, f)
		}
	}
}

func newTrialTracker(ctx context, id world.SeatID) tracker {
	w := ctx.View.World
	visit := &w.Heroes[id].Shrine
	boon := &w.Rules.Boons[visit.Trial]
	elapsed := min(visit.TrialTicks-1, boon.Do.Duration)
	paid := world.TrialCoins(boon, elapsed)
	t := tracker{
		icon: "icon/" + boon.Look, name: boon.Name, task: i18n.T("event.trial_coins", paid, boon.Coins), color: canvas.Gold,
		hasClock: true, timeLeft: boon.Do.Duration - elapsed, hasBar: true, progress: tickFraction(elapsed, max(boon.Do.Duration, 1)),
	}
	if ctx.sharesView() {
		t.task = i18n.T("event.trial_coins_of", ctx.seatName(id), paid, boon.Coins)
	}
	return t
}
