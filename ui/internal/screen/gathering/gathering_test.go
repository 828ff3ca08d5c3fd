package gathering

import (
	"testing"
	"time"

	"altair/data"
	"altair/game/world"
	netsession "altair/net/session"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/screentest"
)

func TestTextFitsAndTheScreenClosesWhenTheRunGoesOn(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		session := screentest.NewSession(t, ctx, 0, 1)
		s, w := New(ctx, session, menuentries.Shared{Context: ctx}).(*screen), session.World()
		check := func(wantAdvice string) {
			t.Helper()
			if advice, _ := s.advice(); !s.Update(&input.State{}) || string(advice) != "saved_run."+wantAdvice {
				t.Errorf("the advice is %s, and not %s", advice, wantAdvice)
			}
			menutest.CheckText(t, ctx.Canvas, s.Draw, screentest.Verbatim)
		}
		w.Run.IsGathering = true
		check("all_back")
		w.Seats[1].Presence = world.Away
		check("couch_missing")

		session.Status.Online = true
		for id := world.SeatID(1); id < data.MaxSeats; id++ {
			w.Seats[id], w.Heroes[id] = w.Seats[1], w.Heroes[1]
			w.Seats[id].Machine = world.Key{byte(id)}
			w.Heroes[id].Class, w.Heroes[id].State, w.Heroes[id].Level = data.ClassID(id), world.Alive+world.HeroState(id%3), 100
		}
		check("friends_missing")
		w.Heroes[0].State = world.Downed
		check("nobody_standing")
		w.Seats[3].Presence, w.Host = world.Present, w.Seats[3].Machine
		check("leader_goes_on")
		session.Status.Party = netsession.Split
		check("other_copy")
		later := w.Clone()
		later.Run.Clock += 2 * world.FarAhead
		session.Player.Profile.Runs().Save(session.Status.Session, later, "", time.Now())
		check("own_is_later")
		session.Status.OthersFinished = true
		check("others_finished")
		w.Heroes[0], w.Seats[0].EndedRun = world.Hero{}, w.Run.Stamp
		check("you_watch")

		if w.Run.IsGathering = false; s.Update(&input.State{}) {
			t.Error("the screen stays open")
		}
	})
}
