package couch

import (
	"testing"

	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/screentest"
)

func TestTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		session := screentest.NewSession(t, ctx, 0, 1).Session
		s := New(ctx, session, session.Players()[1])
		check := func(actions ...input.Action) {
			t.Helper()
			s.Update(&input.State{})
			menutest.Press(s, actions...)
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
		}
		check()
		check(input.Left) // a locked class
		check(input.Up, input.Up, input.Right)
		session.World().Admission.Locked = true
		check()

		ctx.Open = func(opened menu.Screen) { s = opened }
		MenuEntries(ctx, session)[0].OnSelect()
		check(input.Down)
	})
}
