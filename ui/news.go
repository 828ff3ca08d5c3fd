package ui

import (
	"log/slog"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/live"
	"altair/net/session"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

var departures = map[world.Departure]string{
	world.Quit:     " left",
	world.TimedOut: " lost their connection",
	world.Idled:    " was removed for idling",
	world.Kicked:   " was kicked",
	world.Banned:   " was banned",
}

// announce notes who comes and goes.
func (v *visit) announce(e *world.Event, now fixed.Ticks) {
	w := v.view.Confirmed
	say := func(glyph, text string) {
		v.news.Add(now, widget.Banner{Glyph: glyph, Color: canvas.Plain, Text: text})
	}
	switch seat, hosts := &w.Seats[e.Seat], w.SeatsOf(w.Host); {
	case e.Kind == world.PlayerJoined && e.Seat != v.seat:
		say("glyph/check", seat.Name.String()+" joined")
	case e.Kind == world.PlayerLeft && e.Seat != v.seat:
		say("glyph/away", seat.Name.String()+departures[seat.Departure])
	case e.Kind != world.HostChanged || w.JoinCount < 2: // the first host is no news
	case hosts.Has(v.seat):
		say("glyph/crown", "You are the host now")
	case hosts != 0:
		say("glyph/crown", w.Seats[w.FirstJoined(hosts)].Name.String()+" is the host now")
	}
}

// trouble is the session's warning, and is empty if all is well.
func (v *visit) trouble() widget.Banner {
	status := v.status
	if status.State == session.CutOff && v.view.Confirmed.WaitingFor != 0 { // there is no playing on
		status.State = session.Reconnecting
	}
	warning, glyph := status.Warning(), "glyph/signal"
	switch warning.Reason {
	case live.NoPrediction, live.TooSlow, live.SlowHost:
		glyph = "glyph/clock"
	}
	return widget.Banner{Glyph: glyph, Color: canvas.Gold, Text: i18n.T(warning.Message)}
}

// banners is what the session has to say, the most urgent first.
func (v *visit) banners(now fixed.Ticks) []widget.Banner {
	banners := []widget.Banner{v.trouble()}
	if request := v.party.JoinRequestBanner(); request.Text != "" {
		banners = append(banners, request)
	}
	for banner := range v.news.Visible(now) {
		banners = append(banners, banner)
	}
	return banners
}

func (v *visit) hasNews(now fixed.Ticks) bool { return len(v.banners(now)) > 1 }

// drawFooter shows a menu's hints and the latest news, or instead any trouble with the link.
func (v *visit) drawFooter(c *canvas.Canvas, hints ...widget.Hint) {
	window := c.Bounds()
	line := canvas.CutBottom(&window, widget.HintsHeight)
	if trouble := v.trouble(); trouble.Text != "" && v.status.Warning().Reason != live.NoPrediction { // a menu works without it
		widget.DrawFooter(c)
		trouble.Draw(c, line)
		return
	}
	defer v.party.Voices.DrawTalkHint(c, line, v.keys.Prompt(input.Talk))
	const besideHints = 190
	for banner := range v.news.Visible(c.Now) {
		if banner.Size(c, line.Dx()).X > besideHints {
			hints = nil
		} else {
			line = canvas.CutRight(&line, besideHints)
		}
		widget.DrawFooter(c, hints...)
		banner.Draw(c, line)
		return
	}
	widget.DrawFooter(c, hints...)
}

// loggedEvents are those that a script which drives the window waits for.
var loggedEvents = map[world.EventKind]string{
	world.Pinged: "ping", world.Chatted: "chat", world.LeveledUp: "level-up",
	world.CardTaken: "card", world.HeroDowned: "downed", world.HeroRevived: "revived",
}

func logEvent(e *world.Event) {
	if kind, logged := loggedEvents[e.Kind]; logged {
		slog.Debug("event", "kind", kind, "seat", e.Seat+1)
	}
}
