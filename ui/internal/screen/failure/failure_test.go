package failure

import (
	"testing"

	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/ui/internal/client"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
)

func TestEveryFailureFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for reason := range session.EndReason(32) {
			status := sessionrunner.Status{Status: session.Status{EndReason: reason}, Online: true}
			if status.Failure = sessionrunner.FailureFromStatus(status); status.Failure != nil {
				s := New(ctx, &client.Session{Status: status}, Actions{})
				s.Update(&input.State{})
				menutest.CheckText(t, ctx.Canvas, s.Draw)
			}
		}
	})
}
