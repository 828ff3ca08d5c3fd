package pause

import (
	"image"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/screentest"
)

func TestTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		session := screentest.NewSession(t, ctx, 0, 1)
		s, w := New(ctx, session, menuentries.Shared{Context: ctx}, Chosen), session.World()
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

func TestTheFullestMenuFitsWithAVoteAndEachButtonsHelp(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		session := screentest.NewSession(t, ctx, 0, 1)
		s, w := New(ctx, session, menuentries.Shared{Context: ctx}, PadLost).(*screen), session.World()
		session.Status.Online, session.Party.Voices.PushToTalk, w.Seats[0].WantsPause = true, true, true
		for id := 2; id < data.MaxSeats; id++ {
			w.Seats[id], w.Heroes[id] = w.Seats[1], w.Heroes[1]
			w.Seats[id].Machine, w.Seats[id].WantsPause = world.Key{byte(id)}, false
		}
		for _, change := range []func(){
			func() {}, w.StartResumeCountdown,
			func() { w.Heroes[0].State = world.Dead }, // with the shop, and Step away for the couch player
			func() { w.Heroes[0].State, w.WaitingFor = world.Dead, 0b100 },
		} {
			change()
			for menutest.Press(s, action.Down); s.form.Focus > 0; menutest.Press(s, action.Down) {
				menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
			}
		}
	})
}

func TestOnACouchStepAwayAsksWhoIsGoingAndThenClosesTheMenu(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		session := screentest.NewSession(t, ctx, 0, 1)
		s := New(ctx, session, menuentries.Shared{Context: ctx}, Chosen)
		var list menu.Screen
		ctx.Open = func(opened menu.Screen) { list = opened }
		s.Update(&input.State{})
		menutest.Press(s, action.Down, action.Accept)
		list.Update(&input.State{})
		menutest.Press(list, action.Down, action.Down)
		menutest.CheckText(t, ctx.Canvas, list.Draw, screentest.Verbatim)
		if menutest.Press(list, action.Accept) || s.Update(&input.State{}) {
			t.Error("a menu is still open")
		}
		screentest.Await(t, session, func(w *world.World) bool { return w.SteppedAwaySeats() == 0b10 && w.PauseVoters() == 0 })
	})
}

func TestTheClickThatBringsTheWindowBackPressesNoButton(t *testing.T) {
	ctx := menutest.NewContext(t)
	s := New(ctx, screentest.NewSession(t, ctx, 0, 0), menuentries.Shared{Context: ctx}, FocusLost).(*screen)
	s.Update(&input.State{})
	clickResume := func() (open bool) {
		return s.Update(&input.State{Focused: true, Pressed: action.SetOf(action.Click), Pointer: image.Pt(s.buttons.Min.X+9, s.note.Min.Y+9)})
	}
	if !clickResume() {
		t.Error("the first click resumed")
	}
	if ctx.Canvas.Now += fixed.Second; clickResume() {
		t.Error("a later click did not resume")
	}
}

func TestAloneTheControlsLeaveOutThoseForAParty(t *testing.T) {
	ctx := menutest.NewScaledContext(t)
	for couch := range 2 {
		s := New(ctx, screentest.NewSession(t, ctx, 0, couch), menuentries.Shared{Context: ctx}, Chosen)
		s.Update(&input.State{})
		shown := menutest.DrawnText(ctx.Canvas, s.Draw)
		for _, id := range []msg.ID{"pause.ping", "pause.chat", "pause.find_party"} {
			if slices.Contains(shown, i18n.T(id)) != (couch > 0) {
				t.Errorf("with %d couch players, %s is wrongly shown or hidden", couch, id)
			}
		}
	}
}

func TestTheControlsAreThoseOfAHeroAWispOrASpectator(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		session := screentest.NewSession(t, ctx, 0, 1)
		s, heroes := New(ctx, session, menuentries.Shared{Context: ctx}, Chosen), &session.World().Heroes
		die := func(h *world.Hero) { h.State, h.Wisp.IsOut = world.Dead, true }
		for _, step := range []struct {
			change func()
			want   msg.ID
		}{
			{func() { die(&heroes[0]) }, "pause.take_card"}, // for the couch player
			{func() { die(&heroes[1]) }, "pause.chill"},
			{func() { heroes[0], heroes[1] = world.Hero{}, world.Hero{Seat: 1} }, "hud.free_camera"},
		} {
			step.change()
			s.Update(&input.State{})
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
			shown := menutest.DrawnText(ctx.Canvas, s.Draw)
			for _, id := range []msg.ID{"pause.take_card", "pause.chill", "hud.free_camera"} {
				if slices.Contains(shown, i18n.T(id)) != (id == step.want) {
					t.Errorf("%s is wrongly shown or hidden, where %s should be", id, step.want)
				}
			}
		}
	})
}

func TestTheMenuSaysHowToKeepARunForAnotherDay(t *testing.T) {
	ctx := menutest.NewScaledContext(t)
	session := screentest.NewSession(t, ctx, 0, 0)
	expect := func(s menu.Screen, id msg.ID) {
		t.Helper()
		s.Update(&input.State{})
		if shown := strings.Join(menutest.DrawnText(ctx.Canvas, s.Draw), " "); !strings.Contains(shown, i18n.T(id)) {
			t.Errorf("%s is not in %q", id, shown)
		}
	}
	expect(New(ctx, session, menuentries.Shared{Context: ctx}, Chosen), "pause.saved")
	var question menu.Screen
	ctx.Open = func(opened menu.Screen) { question = opened }
	session.EndMatchEntries()[0].OnSelect()
	expect(question, "leader.leave_to_keep")
}
