package quickchat

import (
	"image"
	"testing"

	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/screentest"
)

func TestEachDeviceSaysTheMessageThatItPicks(t *testing.T) {
	const choice = 5 // in the second row of the second column
	for device, pick := range map[string]func(*screen) (open bool){
		"mouse":  func(s *screen) bool { return menutest.Click(s, s.rows[choice]) },
		"number": func(s *screen) bool { return menutest.Press(s, action.ForNumberKey(choice)) },
		"arrows": func(s *screen) bool { return menutest.Press(s, action.Down, action.Right, action.Accept) },
		"gamepad": func(s *screen) bool {
			menutest.Press(s, action.Down, action.Right)
			return s.Update(&input.State{OnPad: true, Pressed: action.SetOf(action.Accept, action.ForNumberKey(0))}) // A is both
		},
	} {
		t.Run(device, func(t *testing.T) {
			ctx := menutest.NewContext(t)
			session := screentest.NewSession(t, ctx, 0, 0)
			s := New(ctx, session, session.Player).(*screen)
			if s.Update(&input.State{}); pick(s) {
				t.Fatal("the list is still open")
			}
			screentest.Await(t, session, func(w *world.World) bool { return LatestMessage(w, 0) != "" })
			if got, want := LatestMessage(session.World(), 0), i18n.Content(s.messages()[choice]); got != want {
				t.Errorf("said %q, want %q", got, want)
			}
		})
	}
}

func TestTheMouseClosesTheListByARightClickOrAClickOutside(t *testing.T) {
	ctx := menutest.NewContext(t)
	session := screentest.NewSession(t, ctx, 0, 0)
	s := New(ctx, session, session.Player).(*screen)
	s.Update(&input.State{})
	if !menutest.Click(s, s.title) {
		t.Error("a click on the title closed it")
	}
	if menutest.Click(s, canvas.BoxAround(s.panel.Min.Sub(image.Pt(9, 9)), 2, 2)) {
		t.Error("a click outside left it open")
	}
	if s.Update(&input.State{Pressed: ctx.Keys.Bindings.ActionsFor("MouseRight")}) {
		t.Error("a right click left it open")
	}
}
