package couch

import (
	"testing"

	"altair/ui/internal/action"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/screentest"
)

func TestTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		session := screentest.NewSession(t, ctx, 0, 1).Session
		s := New(ctx, session, session.Players()[1])
		check := func(actions ...action.Action) {
			t.Helper()
			s.Update(&input.State{})
			menutest.Press(s, actions...)
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
		}
		check()
		check(action.Left) // a locked class
		check(action.Up, action.Up, action.Right)
		session.World().Admission.Locked = true
		check()

		ctx.Open = func(opened menu.Screen) { s = opened }
		MenuEntries(ctx, session)[0].OnSelect()
		check(action.Down)
	})
}
