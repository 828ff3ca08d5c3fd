package ui

import (
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/live"
	"altair/render"
	"altair/render/sound/cue"
	"altair/ui/internal/screen/party"
	"altair/ui/internal/widget"
)

// firstPlayer is the index of the one who began the session on this machine.
const firstPlayer = 0

// mostUnseen bounds the events that wait for a frame, since a hidden window draws none.
const mostUnseen = 1024

// visit is this window's stay in one session.
type visit struct {
	local // the first player

	again   launch // nil if the command line began it
	address string // that the player typed to join it, if any
	party   *party.Party

	status live.Status
	view   view.View

	// Update and Draw both look at the session, at rates of their own, and each must get every event.
	events, unheard, unseen []world.Event // of this tick; for the next tick; for the next frame

	watch cue.StateWatcher
	news  widget.Feed
	scene *render.Scene // of the latest run
}

func (a *app) newVisit(game *live.Game, again launch) *visit {
	v := &visit{local: local{game: game, profile: a.Player, keys: a.couch.FirstPlayer()}, again: again, status: game.Status()}
	v.party = party.New(party.Config{
		Context: &a.Context, View: &v.view, Status: &v.status, Seat: &v.seat, SendCommand: v.do, AnswerJoinRequest: game.AnswerJoinRequest,
		ShowBanner: func(news widget.Banner) { v.news.Add(a.Canvas.Now, news) },
		Player:     a.Player, Settings: &a.Settings, ChangeSettings: a.changeSettings,
		DrawFooter: func(hints ...widget.Hint) { v.drawFooter(a.Canvas, hints...) },
	})
	return v
}

// look refreshes the view, and reports whether there is a world.
func (v *visit) look() bool {
	if !v.game.FillView(&v.view) {
		return false
	}
	v.unheard = append(v.unheard, v.view.Events...)
	if len(v.unseen) < mostUnseen {
		v.unseen = append(v.unseen, v.view.Events...)
	}
	return true
}

func (v *visit) update(sounds cue.Player, now fixed.Ticks) {
	v.status = v.game.Status()
	if v.look() {
		v.findSeat(v)
	}
	v.events, v.unheard = v.unheard, v.events[:0]
	if !v.seated {
		return
	}
	v.watch.Update(sounds, v.view.Confirmed, v.seat)
	for i := range v.events {
		e := &v.events[i]
		sounds.PlayEvent(v.view.Confirmed, v.listener(e), e)
		v.announce(e, now)
		logEvent(e)
	}
}

// moment is the run as it is at this instant, which may be between two ticks. Take one a frame.
func (v *visit) moment() view.View {
	v.look()
	moment := v.view
	moment.Events, v.unseen = v.unseen, v.unseen[:0]
	return moment
}

// drawScene paints the run over the whole window.
func (v *visit) drawScene(f frame) {
	moment := v.moment()
	v.scene.Draw(f.window, &moment, v.focus, f.elapsed)
}
