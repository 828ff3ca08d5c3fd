package sessionui

import (
	"cmp"

	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const unlockCue cue.Name = "evolved"

var departures = map[world.Departure]msg.ID{
	world.Quit: "news.left", world.TimedOut: "news.timed_out", world.Idled: "news.idled",
	world.Kicked: "news.kicked", world.Banned: "news.banned",
}

// announceEvent shows a banner when a player joins, leaves or becomes the host, and when the leader ends a match.
func (s *Session) announceEvent(e *world.Event) {
	w, own := s.World(), s.Player.Seat
	switch seat, hosts := &w.Seats[e.Seat], w.SeatsOf(w.Host); {
	case e.Kind == world.PlayerJoined && e.Seat != own:
		s.Party.ShowMessageBanner("glyph/check", canvas.Plain, "news.joined", widget.SeatName(seat))
	case e.Kind == world.PlayerLeft && e.Seat != own:
		s.Party.ShowMessageBanner("glyph/away", canvas.Plain, cmp.Or(departures[seat.Departure], "news.left"), widget.SeatName(seat))
	case e.Kind == world.RunEnded && w.Run.Outcome == world.Stopped:
		s.announceStoppedMatch()
	case e.Kind != world.HostChanged || w.JoinCount < 2: // don't announce the first host
	case hosts.Has(own):
		s.Party.ShowMessageBanner("glyph/crown", canvas.Plain, "news.you_host")
	case hosts != 0:
		s.Party.ShowMessageBanner("glyph/crown", canvas.Plain, "news.new_host", widget.SeatName(&w.Seats[w.FirstJoined(hosts)]))
	}
}

func (s *Session) announceRefusals() {
	for _, err := range s.Refusals {
		s.ctx.Sounds.Play(cue.Error)
		s.Party.ShowMessageBanner("glyph/lock", canvas.Amber, "common.verbatim", err)
	}
}

// announced is what a player has been told about their profile in this session.
type announced struct {
	notice          string // untranslated, so that a change of language does not repeat it
	run             profile.RunID
	classes, stages int // how many of that run's unlocks have been announced
}

// announceProgress announces errors in saving, and classes and stages as they are unlocked.
func (s *Session) announceProgress(p *client.Player) {
	told, w := s.announced[p], s.World()
	if notice := p.Profile.Notice(); notice.Error() != told.notice {
		told.notice = notice.Error()
		if !notice.IsZero() {
			s.Party.ShowMessageBanner("glyph/coin", canvas.Amber, notice.ID, notice.Args...)
		}
	}
	if w.InRun() {
		progress := p.Progress()
		classes, stages := told.newUnlocks(s.RunID(), progress.PaymentFor(s.RunID()))
		for _, key := range classes {
			if id, err := w.Rules.FindClass(key); err == nil {
				s.announceUnlock(p, "news.you_unlocked", "news.unlocked", w.Rules.Classes[id].Name)
			}
		}
		for _, key := range stages {
			if id, err := w.Rules.FindMap(key); err == nil {
				s.announceUnlock(p, "news.you_opened_stage", "news.opened_stage", w.Rules.Maps[id].Name)
			}
		}
	}
	s.announced[p] = told
}

// newUnlocks returns the keys of what a run has unlocked since the last call. What it had unlocked when it was first seen is old
// news, from before it was continued or rejoined.
func (a *announced) newUnlocks(run profile.RunID, paid profile.Payment) (classes, stages []string) {
	if run != a.run {
		a.run, a.classes, a.stages = run, len(paid.Classes), len(paid.Stages)
	}
	classes, a.classes = paid.Classes[min(a.classes, len(paid.Classes)):], len(paid.Classes)
	stages, a.stages = paid.Stages[min(a.stages, len(paid.Stages)):], len(paid.Stages)
	return classes, stages
}

// announceUnlock names the player only if others share the screen.
func (s *Session) announceUnlock(p *client.Player, alone, onCouch msg.ID, name string) {
	if len(s.Players()) > 1 {
		s.Party.ShowMessageBanner("glyph/crown", canvas.Gold, onCouch, widget.SeatName(&s.World().Seats[p.Seat]), msg.Content(name))
	} else {
		s.Party.ShowMessageBanner("glyph/crown", canvas.Gold, alone, msg.Content(name))
	}
	s.ctx.Sounds.Play(unlockCue)
}

// warningBanner has no text if all is well.
func (s *Session) warningBanner() widget.Banner {
	status := s.Status
	if status.State == session.CutOff && s.World().WaitingFor != 0 { // the run is stopped, so don't suggest playing on
		status.State = session.Reconnecting
	}
	warning, glyph := status.Warning(), "glyph/signal"
	switch warning.Reason {
	case sessionrunner.NoPrediction, sessionrunner.TooSlow, sessionrunner.SlowHost:
		glyph = "glyph/clock"
	}
	return widget.Banner{Glyph: glyph, Color: canvas.Gold, Text: i18n.T(warning.Message)}
}

// Banners returns the warning, which may be empty, followed by any join request and the recent announcements.
func (s *Session) Banners() []widget.Banner {
	banners := []widget.Banner{s.warningBanner()}
	if request := s.Party.JoinRequestBanner(); request.Text != "" {
		banners = append(banners, request)
	}
	return append(banners, s.newsBanners()...)
}

// newsBanners is newest first.
func (s *Session) newsBanners() (banners []widget.Banner) {
	for banner := range s.news.Visible(s.ctx.Canvas.Now) {
		banners = append(banners, banner)
	}
	return banners
}

// DrawFooter shows a menu's hints beside the latest announcement, or a warning instead of both.
func (s *Session) DrawFooter(hints ...widget.Hint) {
	const newsWidth = 190
	c, window := s.ctx.Canvas, s.ctx.Canvas.Bounds()
	line := canvas.CutBottom(&window, widget.HintsHeight)
	if warning := s.warningBanner(); warning.Text != "" && s.Status.Warning().Reason != sessionrunner.NoPrediction { // menus don't need prediction
		widget.DrawFooter(c)
		warning.Draw(c, line)
		return
	}
	news, newsBox := s.newsBanners(), line
	if len(news) > 0 && news[0].Size(c, line.Dx()).X > newsWidth {
		hints = nil
	} else {
		newsBox.Min.X = line.Max.X - newsWidth
	}
	widget.DrawFooter(c, hints...)
	if len(news) > 0 {
		news[0].Draw(c, newsBox)
	}
	s.Party.Voices.DrawTalkHint(c, line, s.Devices.ReaderFor(s.Player).Prompt(action.Talk))
}
