package hud

import (
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// drawSteppedAway tells a player who has stepped away how long they have, and how to come back. It reads the predicted world, so
// that it goes at the touch of a key.
func drawSteppedAway(ctx context, f *drawSpace) {
	w := ctx.View.World
	switch away := w.SteppedAwaySeats(); {
	case ctx.UnderMenu:
	case ctx.sharesView(): // others may still be playing in this view, so each gets only a line
		for id := range (away & ctx.sharedViewSeats()).All() {
			banner := newBanner("glyph/mug", canvas.Info, "notice.away_on_couch", ctx.seatName(id), StepAwayTimeLeft(w, id))
			ctx.stackBanner(banner, &f.notices, canvas.AlignCenter)
		}
	case away.Has(ctx.Seat):
		detail, clr := msg.ID("notice.away_detail"), canvas.Info
		if w.PaysCoins() {
			detail = "notice.away_unpaid_detail"
		}
		if w.RemainingStepAway(&w.Heroes[ctx.Seat]) < fixed.Minute {
			clr = canvas.Amber
		}
		drawAnnouncement(ctx, f, i18n.T("notice.away", StepAwayTimeLeft(w, ctx.Seat)), i18n.T(detail), clr, 1)
		ctx.stackBanner(newBanner("glyph/mug", canvas.Gold, "notice.come_back"), &f.notices, canvas.AlignCenter)
	}
}

// StepAwayTimeLeft is the time for which a seat may still step away, rounded up to a second.
func StepAwayTimeLeft(w *world.World, id world.SeatID) string {
	return (fixed.Ticks(w.RemainingStepAway(&w.Heroes[id]).Seconds().Ceil()) * fixed.Second).String()
}
