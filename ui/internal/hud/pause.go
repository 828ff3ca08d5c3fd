package hud

import (
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// PauseVoteText says who asked for a pause and whose votes are missing, to the player in a seat. It is empty if nobody is voting.
func PauseVoteText(w *world.World, own world.SeatID) string {
	if w.PauseVoters() == 0 {
		return ""
	}
	couch, asker, missing := w.SeatsOf(w.Seats[own].Machine), w.PauseAsker(), w.MissingPauseVotes()
	asked := i18n.T("notice.pause_asked", widget.SeatName(&w.Seats[asker]))
	if couch.Has(asker) {
		asked = i18n.T("notice.pause_you_asked")
	}
	if missing == 0 {
		return asked
	}
	var names []string
	if missing&couch != 0 {
		names = append(names, i18n.T("notice.pause_you"))
	}
	const maxNames = 3
	for id := range (missing &^ couch).All() {
		names = append(names, widget.SeatName(&w.Seats[id]))
	}
	if len(names) > maxNames {
		names = append(names[:maxNames-1], i18n.T("notice.pause_others", len(names)-maxNames+1))
	}
	return i18n.Sentences(asked, i18n.T("notice.pause_missing", i18n.And(names...)))
}

// drawPauseVote tells a player who is not in the menu about a vote, and how to agree if theirs is needed.
func drawPauseVote(ctx context, f *drawSpace) {
	w := ctx.View.Confirmed
	couch := w.SeatsOf(w.Seats[ctx.Seat].Machine)
	if voters := w.PauseVoters(); voters == 0 || voters&couch != 0 || ctx.UnderMenu {
		return
	}
	banner := widget.Banner{Glyph: "glyph/pause", Color: canvas.Info, Text: PauseVoteText(w, ctx.Seat)}
	if missing := w.MissingPauseVotes(); missing == 0 {
		banner.Text = i18n.Sentences(i18n.T("notice.paused"), banner.Text)
	} else if missing&couch != 0 {
		banner.Text = i18n.Sentences(banner.Text, i18n.T("notice.pause_agree", ctx.Keys.Prompt(action.Menu)))
	}
	ctx.stackBanner(banner, &f.notices, canvas.AlignCenter)
}

// drawResumeCountdown reads the predicted world, so that it ends just as the scene starts to move.
func drawResumeCountdown(ctx context, f *drawSpace) {
	if w := ctx.View.World; w.IsResuming() && !ctx.UnderMenu {
		title := i18n.T("notice.resumes_in", w.Run.Pause.ResumeTimer.Seconds().Ceil())
		drawAnnouncement(ctx, f, title, i18n.T("notice.get_ready"), canvas.Gold, 1)
	}
}
