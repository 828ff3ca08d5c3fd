package hud

import (
	"image/color"
	"iter"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// stageEventSprite is a row's "icon/" or "glyph/", or the one that all rows without art share.
func stageEventSprite(c *canvas.Canvas, prefix string, row *data.StageEvent) string {
	return c.SpriteOr(prefix+row.Look, prefix+"event")
}

func stageEventColor(w *world.World, e *world.StageEvent) color.RGBA {
	switch {
	case w.HasAlly(e):
		return canvas.Good
	case e.Phase == world.UnderWay:
		return canvas.Gold
	}
	return canvas.Info
}

// stageEventTargets yields each place where an event needs a player of this view.
func stageEventTargets(ctx context) iter.Seq2[*world.StageEvent, fixed.Vec] {
	return func(yield func(*world.StageEvent, fixed.Vec) bool) {
		w := ctx.View.World
		for i := range w.Run.StageEvents.Active {
			e := &w.Run.StageEvents.Active[i]
			targets, count := w.StageEventTargets(e, stageEventSeat(ctx, e))
			for _, pos := range targets[:count] {
				if !yield(e, pos) {
					return
				}
			}
		}
	}
}

// stageEventSeat is the player for whom an event is shown. In a shared view, that is a flame's carrier, or whoever has yet to visit
// a shrine.
func stageEventSeat(ctx context, e *world.StageEvent) world.SeatID {
	w, seats := ctx.View.World, ctx.sharedViewSeats()
	if w.StageEventRow(e).IsShrine() {
		seats &= w.SeatsOnMap() &^ e.Visited
	} else {
		seats &= e.Carrier
	}
	if seats == 0 {
		return ctx.focus.Follow
	}
	return seats.Nth(0)
}

func pointAtStageEvents(ctx context, layout *pointerLayout) {
	w := ctx.View.World
	for e, pos := range stageEventTargets(ctx) {
		pointer{pos: pos, icon: stageEventSprite(ctx.Canvas, "icon/", w.StageEventRow(e)), color: stageEventColor(w, e)}.draw(ctx, layout)
	}
}

func (m minimap) drawStageEvents(ctx context) {
	c, w := ctx.Canvas, ctx.View.World
	for e, pos := range stageEventTargets(ctx) {
		row := w.StageEventRow(e)
		if row.Behaviour.HasDestination() && pos != e.Destination {
			c.DrawOutline(m.markerBox(e.Destination, 5), stageEventColor(w, e))
		}
		c.DrawSprite(m.markerBox(pos, widget.GlyphSize), stageEventSprite(c, "glyph/", row))
	}
}

// drawStageEventTrackers lists what there is to do, above the feed. Those that are under way come first.
func drawStageEventTrackers(ctx context, f *drawSpace) {
	w := ctx.View.World
	drawBoonTrackers(ctx, f)
	for _, phase := range [...]world.StageEventPhase{world.UnderWay, world.Waiting, world.Won} {
		for i := range w.Run.StageEvents.Active {
			e := &w.Run.StageEvents.Active[i]
			if _, targets := w.StageEventTargets(e, stageEventSeat(ctx, e)); e.Phase == phase && (targets > 0 || w.HasAlly(e)) {
				newStageEventTracker(ctx, e).draw(ctx, f)
			}
		}
	}
}

func newStageEventTracker(ctx context, e *world.StageEvent) tracker {
	const maxPips = 8
	w := ctx.View.World
	row := w.StageEventRow(e)
	t := tracker{
		icon: stageEventSprite(ctx.Canvas, "icon/", row), name: row.Name, color: stageEventColor(w, e),
		hasClock: true, timeLeft: e.Timer, isDeadline: e.IsOpen(), hasBar: e.Phase == world.UnderWay, progress: e.Progress.Float(),
	}
	if t.task, t.isUrgent = stageEventTask(ctx, e); row.Behaviour == data.Carry {
		t.pips, t.litPips = min(row.Count, maxPips), e.Lives
	}
	return t
}

// stageEventTask says what to do now. It is urgent if the event has stalled.
func stageEventTask(ctx context, e *world.StageEvent) (task string, isUrgent bool) {
	const findPrefix, doPrefix, returnPrefix msg.ID = "event.find_", "event.do_", "event.return_"
	behaviour := ctx.View.World.StageEventRow(e).Behaviour
	name := msg.ID(data.StageEventBehaviourNames[behaviour])
	switch {
	case e.Phase == world.Won:
		return i18n.T("event.ally"), false
	case e.Phase == world.Waiting || behaviour == data.Shrine:
		return i18n.T(findPrefix + name), false
	case e.Present == 0 && (behaviour == data.HoldCircle || behaviour == data.Escort):
		return i18n.T(returnPrefix + name), true
	case behaviour == data.Carry && e.Carrier == 0:
		return i18n.T("event.dropped"), true
	case behaviour == data.Carry && !e.Carrier.Has(stageEventSeat(ctx, e)):
		return i18n.T("event.protect", ctx.seatName(e.Carrier.Nth(0))), false
	}
	return i18n.T(doPrefix + name), false
}

// stageEventNews announces an event's arrival or its outcome.
func stageEventNews(ctx context, e *world.Event) news {
	const wonPrefix msg.ID = "event.won_"
	row := &ctx.View.Confirmed.Rules.StageEvents[e.StageEvent]
	icon, name := stageEventSprite(ctx.Canvas, "icon/", row), msg.Content(row.Name)
	switch {
	case e.Kind == world.StageEventAppeared:
		return newNews(routineNews, icon, canvas.Info, msg.New("common.verbatim", name), msg.New("common.verbatim", msg.Content(row.Description)))
	case e.Kind == world.StageEventWon:
		detail := msg.New(wonPrefix+msg.ID(data.StageEventRewardNames[row.Reward]), name)
		return newNews(routineNews, icon, canvas.Good, msg.New("event.won"), detail)
	case e.Amount > 0:
		return newNews(routineNews, icon, canvas.Bad, msg.New("event.lost"), msg.New("event.went_out", name))
	}
	return newNews(routineNews, icon, canvas.Bad, msg.New("event.lost"), msg.New("event.out_of_time", name))
}
