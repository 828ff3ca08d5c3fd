package sessionview

import (
	"cmp"
	"image/color"

	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/net/live"
	"altair/net/session"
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

func (s *Session) announce(glyph string, ink color.RGBA, text string) {
	s.news.Add(s.ctx.Canvas.Now, widget.Banner{Glyph: glyph, Color: ink, Text: text})
}

// announceEvent tells who comes, goes and hosts.
func (s *Session) announceEvent(e *world.Event) {
	w, own := s.World(), s.Player.Seat
	switch seat, hosts := &w.Seats[e.Seat], w.SeatsOf(w.Host); {
	case e.Kind == world.PlayerJoined && e.Seat != own:
		s.announce("glyph/check", canvas.Plain, i18n.T("news.joined", seat.Name.String()))
	case e.Kind == world.PlayerLeft && e.Seat != own:
		s.announce("glyph/away", canvas.Plain, i18n.T(cmp.Or(departures[seat.Departure], "news.left"), seat.Name.String()))
	case e.Kind != world.HostChanged || w.JoinCount < 2: // the first host is not news
	case hosts.Has(own):
		s.announce("glyph/crown", canvas.Plain, i18n.T("news.you_host"))
	case hosts != 0:
		s.announce("glyph/crown", canvas.Plain, i18n.T("news.new_host", w.Seats[w.FirstJoined(hosts)].Name.String()))
	}
}

func (s *Session) announceRefusals() {
	for _, err := range s.Refusals {
		s.ctx.Sounds.Play(cue.Error)
		s.announce("glyph/lock", canvas.Amber, i18n.Error(err))
	}
}

// announced is what a player has been told about their profile in this session.
type announced struct {
	notice  string
	run     profile.RunID
	unlocks int // how many of that run's
}

// announceProgress tells of trouble with saving, and of classes as they are unlocked.
func (s *Session) announceProgress(p *client.Player) {
	told, w := s.announced[p], s.World()
	notice := i18n.Text(p.Profile.Notice())
	if notice != told.notice && notice != "" {
		s.announce("glyph/coin", canvas.Amber, notice)
	}
	if told.notice = notice; w.InRun() {
		progress := p.Progress()
		for _, key := range told.newUnlocks(progress.PaymentFor(s.RunID())) {
			s.announceUnlock(p, key)
		}
	}
	s.announced[p] = told
}

// newUnlocks returns each class that a run has unlocked once.
func (a *announced) newUnlocks(paid profile.Payment) (keys []string) {
	if paid.Run != a.run {
		a.run, a.unlocks = paid.Run, 0
	}
	keys, a.unlocks = paid.Classes[min(a.unlocks, len(paid.Classes)):], len(paid.Classes)
	return keys
}

func (s *Session) announceUnlock(p *client.Player, key string) {
	w := s.World()
	id, err := w.Rules.FindClass(key)
	if err != nil {
		return
	}
	class := msg.Content(w.Rules.Classes[id].Name)
	text := i18n.T("news.you_unlocked", class)
	if len(s.Players()) > 1 {
		text = i18n.T("news.unlocked", w.Seats[p.Seat].Name.String(), class)
	}
	s.announce("glyph/crown", canvas.Gold, text)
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
	case live.NoPrediction, live.TooSlow, live.SlowHost:
		glyph = "glyph/clock"
	}
	return widget.Banner{Glyph: glyph, Color: canvas.Gold, Text: i18n.T(warning.Message)}
}

// Banners is the warning, which may be empty, followed by any join request and the news.
func (s *Session) Banners() []widget.Banner {
	banners := []widget.Banner{s.warningBanner()}
	if request := s.Party.JoinRequestBanner(); request.Text != "" {
		banners = append(banners, request)
	}
	for banner := range s.news.Visible(s.ctx.Canvas.Now) {
		banners = append(banners, banner)
	}
	return banners
}

// DrawFooter shows a menu's hints beside the latest news, or a warning instead of both.
func (s *Session) DrawFooter(hints ...widget.Hint) {
	const newsWidth = 190
	c, window := s.ctx.Canvas, s.ctx.Canvas.Bounds()
	line := canvas.CutBottom(&window, widget.HintsHeight)
	if warning := s.warningBanner(); warning.Text != "" && s.Status.Warning().Reason != live.NoPrediction { // menus don't need prediction
		widget.DrawFooter(c)
		warning.Draw(c, line)
		return
	}
	defer s.Party.Voices.DrawTalkHint(c, line, s.Devices.Keys(s.Player).Prompt(action.Talk))
	for latest := range s.news.Visible(c.Now) {
		if latest.Size(c, line.Dx()).X > newsWidth {
			hints = nil
		} else {
			line = canvas.CutRight(&line, newsWidth)
		}
		widget.DrawFooter(c, hints...)
		latest.Draw(c, line)
		return
	}
	widget.DrawFooter(c, hints...)
}
