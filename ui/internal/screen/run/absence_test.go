package run

import (
	"testing"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render"
	"altair/render/atlas"
	"altair/ui/internal/action"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/screentest"
)

// newSoloScreen returns a run in progress, and whether it has opened the menu.
func newSoloScreen(t *testing.T) (s *Screen, opened *bool) {
	t.Helper()
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	ctx, opened := menutest.NewContext(t), new(false)
	ctx.Open = func(menu.Screen) { *opened = true }
	session := screentest.NewSession(t, ctx, 0, 0)
	s = New(ctx, session, menuentries.Shared{Context: ctx}, render.BuiltInLooks(sprites))
	screentest.Await(t, session, (*world.World).IsPausedByVote)
	session.VotePause(world.WithdrawVote)
	screentest.Await(t, session, func(w *world.World) bool { return !w.IsPausedByVote() })
	return s, opened
}

func TestLosingTheFocusPausesOnlyWhereThatStopsTheRun(t *testing.T) {
	s, opened := newSoloScreen(t)
	w := s.session.World()
	w.Seats[1] = world.Seat{Presence: world.Present, Machine: world.Key{9}}
	if s.Update(&input.State{FocusLost: true}); *opened {
		t.Error("the menu opened with a player at another machine")
	}
	w.Seats[1].Bot = true
	if s.Update(&input.State{FocusLost: true}); !*opened {
		t.Fatal("the menu did not open with only a bot for company")
	}
	screentest.Await(t, s.session, func(w *world.World) bool { return w.IsPausedByVote() && w.Run.Pause.ResumeTimer > 0 })
}

func TestAPlayerWhoSteppedAwayComesBackOnlyByALaterPress(t *testing.T) {
	s, opened := newSoloScreen(t)
	s.Update(&input.State{})
	s.session.Player.Send(world.Command{Kind: world.StepAway, Value: 1})
	screentest.Await(t, s.session, func(w *world.World) bool { return w.SteppedAwaySeats() != 0 })
	escape := input.State{Touched: true, Pressed: action.SetOf(action.Menu)}

	s.Update(new(escape)) // the second half of a double click
	s.Canvas.Now += fixed.Second
	s.Update(&input.State{PadLost: true, FocusLost: true, PointerMoved: true})
	s.session.Player.Send(world.Command{Kind: world.SetVoice, Value: 1}) // commands apply in order, so this follows any return
	screentest.Await(t, s.session, func(w *world.World) bool { return w.Seats[0].HasVoice })
	if s.session.World().SteppedAwaySeats() == 0 {
		t.Fatal("the player is back too soon")
	}

	s.Update(new(escape))
	screentest.Await(t, s.session, func(w *world.World) bool { return w.SteppedAwaySeats() == 0 })
	if *opened {
		t.Error("the menu opened")
	}
}
