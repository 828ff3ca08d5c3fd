package connecting

import (
	"testing"

	"altair/net/live"
	"altair/net/session"
	"altair/ui/internal/client"
	"altair/ui/internal/config"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
)

func TestTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, status := range []live.Status{
			{Reach: live.ReachLAN},
			{Online: true, Reach: live.ReachInternet},
			{Online: true, Reach: live.ReachNoBroker},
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
