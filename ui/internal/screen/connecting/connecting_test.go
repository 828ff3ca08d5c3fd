package connecting

import (
	"testing"

	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/ui/internal/client"
	"altair/ui/internal/config"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
)

func TestTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, status := range []sessionrunner.Status{
			{Reach: sessionrunner.ReachLAN},
			{Online: true, Reach: sessionrunner.ReachInternet},
			{Online: true, Reach: sessionrunner.ReachNoBroker},
			{Status: session.Status{AwaitingApproval: true}},
			{Status: session.Status{State: session.Connecting}},
			{Status: session.Status{State: session.Loading}},
			{Status: session.Status{State: session.Loading, Problem: session.SlowLink}},
		} {
			s := New(ctx, &client.Session{Status: status}, &config.Settings{})
			for range showAfter {
				s.Update(&input.State{})
			}
			menutest.CheckText(t, ctx.Canvas, s.Draw)
		}
	})
}
