package lobby

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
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
		s, w := New(ctx, session, menuentries.Shared{Context: ctx}).(*screen), session.World()
		check := func() {
			t.Helper()
			s.editedUntil = 0
			s.Update(&input.State{})
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
		}
		w.Run.Outcome, w.Seats[0].UpgradeLevels[0] = world.Wiped, 25
		check()
		session.Status.Online = true
		for mode := range data.ModeID(len(w.Rules.Modes)) {
			w.Settings = world.DefaultSettings(w.Rules, mode)
			for range 16 { // the option or seat with the focus adds its help
				if menutest.Press(s, action.Down); s.typeFocused || s.stage.Focused || s.focusedOption != nil || s.focusedSeat != 0 {
					check()
				}
			}
			s.form.Focus, w.Settings.Bots, w.Settings.Modifiers.Darkness = 0, true, true
			w.Settings.TimeLimit, w.Settings.Modifiers.Cooldowns = w.Settings.TimeLimit/2, w.Settings.Modifiers.Cooldowns/4
			check()
		}
		w.Settings = world.DefaultSettings(w.Rules, 0)
		for _, w.Settings.Map = range w.Rules.Stages() {
			check()
		}
		for class := range data.ClassID(len(w.Rules.Classes)) {
			w.Seats[0].Class, w.Seats[1].Class = class, class
			check()
		}
		w.Settings, w.Seats[0].Class, w.RunCount = world.DefaultSettings(w.Rules, 0), 0, 0
		for _, change := range []func(){
			func() { w.Settings.Visibility, w.Settings.Tier = world.Private, 1 },
			func() { w.Seats[1].Ready, w.Admission.Locked = true, true },
			func() { w.Seats[1].AtResults, w.RulesEdited = true, true },
			func() { w.Seats[1].Presence, w.Admission.Locked = world.Vacant, false },
			func() { w.Host = world.Key{9} }, // as a guest
			func() { w.Seats[0].Ready = true },
		} {
			change()
			check()
		}
	})
}

// A footer that is too full leaves out its first hint, and the lobby's is the fullest.
func TestTheEnglishFooterHasRoomForEveryHint(t *testing.T) {
	for i, keys := range []*input.Reader{{}, input.NewPadReader(false), input.NewPadReader(true)} {
		ctx := menutest.NewScaledContext(t)
		ctx.Keys = keys
		s := New(ctx, screentest.NewSession(t, ctx, 0, 0), menuentries.Shared{Context: ctx})
		if s.Update(&input.State{}); !slices.Contains(menutest.DrawnText(ctx.Canvas, s.Draw), i18n.T("hint.choose")) {
			t.Errorf("a hint is missing on device %d", i)
		}
	}
}

// fillSeats adds guests until there are eight, each with something to say.
func fillSeats(w *world.World) {
	for id := range (^w.OccupiedSeats()).All() {
		key := world.Key{byte(id)}
		w.Seats[id] = world.Seat{Player: world.Player{Key: key, Name: w.Seats[0].Name}, Presence: world.Present, Machine: key, JoinOrder: 9}
	}
	for i := range w.Seats {
		w.Seats[i].Team, w.Seats[i].UpgradeLevels[0], w.Seats[i].Signals.Chat = uint8(i%2), 25, uint8(len(w.Rules.QuickChat.Messages)+i)
	}
}

func TestEightSeatsFit(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		session := screentest.NewSession(t, ctx, 0, 1)
		s, w := New(ctx, session, menuentries.Shared{Context: ctx}).(*screen), session.World()
		check := func() {
			t.Helper()
			s.Update(&input.State{})
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
		}
		fillSeats(w)
		session.Status.Online, w.Settings.MaxPlayers, w.Seats[0].Choosing = true, data.MaxSeats, true
		for _, w.Run.Clock = range []fixed.Ticks{0, w.Rules.Presence.MiddleWindow, w.Run.TimeLimit} { // as a latecomer
			w.Seats[0].ChoosingSince = w.Rules.Presence.MiddleWindow
			check()
		}
		w.Run.Outcome = world.Wiped
		for _, key := range []string{"survival", "team-slayer"} {
			mode, _ := w.Rules.FindMode(key)
			w.Settings = world.DefaultSettings(w.Rules, mode)
			w.Settings.MaxPlayers = data.MaxSeats
			for first := 0; first < len(w.Rules.Classes); first += data.MaxSeats - 2 {
				for i := range w.Seats[2:] {
					w.Seats[2+i].Class = data.ClassID((first + i) % len(w.Rules.Classes))
				}
				check()
			}
		}
		w.Seats[1].Ready = true
		check()
		ctx.Open = func(dialog menu.Screen) {
			dialog.Update(&input.State{})
			menutest.CheckText(t, ctx.Canvas, dialog.Draw, screentest.Verbatim)
		}
		s.start()
		s.openChat(session.Player)
		for i := range w.Seats {
			w.Seats[i].Signals.ChatUntil = w.Tick + 1
		}
		w.RematchAt = w.Tick + w.Rules.Presence.RematchCountdown
		check()
	})
}

func TestACouchPlayerIsAlwaysToldHowToGetReady(t *testing.T) {
	ctx := menutest.NewScaledContext(t)
	session := screentest.NewSession(t, ctx, 0, 1)
	s := New(ctx, session, menuentries.Shared{Context: ctx})
	session.World().Run.Outcome = world.Wiped
	for ; ctx.Canvas.Now < 8*fixed.Second; ctx.Canvas.Now += fixed.Second {
		if s.Update(&input.State{}); !slices.Contains(menutest.DrawnText(ctx.Canvas, s.Draw), i18n.T("lobby.ready")) {
			t.Errorf("no hint after %v", ctx.Canvas.Now)
		}
	}
}
