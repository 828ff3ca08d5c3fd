package pause

import (
	"testing"

	"altair/data"
	"altair/ui/internal/action"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/screentest"
)

func TestTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		session := screentest.NewSession(t, ctx, 0, 1)
		s, w := New(ctx, session, menuentries.Shared{Context: ctx}), session.World()
		check := func(s menu.Screen) {
			t.Helper()
			s.Update(&input.State{})
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
		}
		for mode := range data.ModeID(len(w.Rules.Modes)) {
			for _, online := range []bool{false, true} {
				w.Run.Mode, session.Status.Online, session.Party.Voices.PushToTalk = mode, online, online
				check(s)
			}
		}
		w.Run.Mode, w.WaitingFor = 0, session.Players()[1].Seat.AsSet()
		check(s)
		ctx.Open = check
		menutest.Press(s, action.Down, action.Accept) // Give up
	})
}
