package results

import (
	"slices"
	"strings"
	"testing"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/screentest"
)

func TestTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		view := screentest.NewSession(t, ctx, 0, 0)
		check := func(s menu.Screen) {
			t.Helper()
			s.Update(&input.State{})
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
		}
		view.Status.Online, view.Status.OthersFinished = true, true
		for reason := range session.EndReason(32) {
			view.Status.EndReason = reason
			if view.Status.Failure = sessionrunner.FailureFromStatus(view.Status); reason == 0 || view.Status.Failure != nil {
				s := NewSessionEnded(ctx, view, nil)
				check(s)
				shown := strings.Join(menutest.DrawnText(ctx.Canvas, s.Draw), " ")
				if failure := view.Status.Failure; failure != nil && !strings.Contains(shown, i18n.Text(failure.Advice)) {
					t.Errorf("the advice %v is missing", failure.Advice)
				}
			}
		}
		view.World().Run.Outcome = world.Wiped
		check(New(ctx, view))

		w := view.World()
		w.Seats[1], w.Seats[0].Signals.ChatUntil = w.Seats[0], w.Tick+1
		w.Seats[1].Machine = world.Key{1}
		for _, w.Host = range []world.Key{w.Host, w.Seats[1].Machine} {
			for _, w.RematchAt = range []fixed.Ticks{0, w.Tick + w.Rules.Presence.RematchCountdown} {
				for _, w.Seats[0].Ready = range []bool{false, true} {
					check(New(ctx, view))
				}
			}
		}
	})
}

func TestAloneTheFirstButtonIsAgainAndNothingIsAboutFriends(t *testing.T) {
	ctx := menutest.NewScaledContext(t)
	view := screentest.NewSession(t, ctx, 0, 0)
	view.World().Run.Outcome = world.Wiped
	s := New(ctx, view).(*results)
	s.Update(&input.State{})
	shown := menutest.DrawnText(ctx.Canvas, s.Draw)
	if s.form.Focus != replayRow || !slices.Contains(shown, i18n.T("results.again")) {
		t.Errorf("the focus is on button %d, among %q", s.form.Focus, shown)
	}
	for _, id := range []msg.ID{"summary.rescues", "summary.downs", "summary.legend_rescued", "summary.view_together", "chat.title"} {
		if slices.Contains(shown, i18n.T(id)) {
			t.Errorf("%s is shown", id)
		}
	}
}
