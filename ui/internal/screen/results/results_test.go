package results

import (
	"strings"
	"testing"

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
	})
}
