// Package connecting shows the progress of a join until the player has a seat.
package connecting

import (
	"altair/data/fixed"
	"altair/data/msg"
	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/party"
	"altair/ui/internal/widget"
)

// showAfter keeps the dialog from flashing up for a solo or hosted game, which starts faster than this.
const showAfter = fixed.Second / 5

var steps = [...]msg.ID{
	session.Searching: "connecting.searching", session.Connecting: "connecting.routing", session.Loading: "connecting.loading",
}

type screen struct {
	*menu.Context
	session  *client.Session
	settings *config.Settings
	form     widget.Form
	waited   fixed.Ticks
}

func New(ctx *menu.Context, session *client.Session, settings *config.Settings) menu.Screen {
	return &screen{Context: ctx, session: session, settings: settings}
}

func (*screen) Name() string { return "connecting" }

func (s *screen) layout() menu.Dialog { return s.LayOutDialog(290, 186) }

func (s *screen) Update(in *input.State) bool {
	if s.waited++; s.waited >= showAfter {
		s.form.Begin(in, s.Sounds)
		if s.form.Button(s.layout().ButtonRect(0, 1), "common.cancel") || s.BackPressed(in) {
			s.session.Leave()
		}
	}
	return true
}

func (s *screen) Draw() {
	if s.waited < showAfter {
		return
	}
	c, d, status := s.Canvas, s.layout(), &s.session.Status
	d.Draw(c, i18n.T("connecting.title"))
	heading, labels := party.DisplayCode(status.Code, s.settings), steps
	if status.AwaitingApproval {
		heading, labels[session.Searching] = i18n.T("connecting.asking"), "connecting.waiting"
	}
	c.DrawText(canvas.CutTop(&d.Body, 26), canvas.Code.WithColor(canvas.Bright).Centered(), heading)
	current := int(min(status.State, session.Loading))
	for step, label := range labels {
		line := canvas.CutTop(&d.Body, 17)
		switch icon, text := canvas.CutLeft(&line, widget.GlyphSize), i18n.T(label); {
		case step < current:
			c.DrawSprite(icon, "glyph/check")
			c.DrawText(line.Inset(3), canvas.Body.WithColor(canvas.Plain), text)
		case step == current:
			c.DrawSpriteWith(icon, canvas.SpriteOptions{Name: "pickup/gem-1", Frame: int(c.Now / 8)})
			c.DrawText(line.Inset(3), canvas.Body.WithColor(canvas.Bright), text+"..."[:c.Now/20%4])
			c.DrawText(line, canvas.Body.WithColor(canvas.Muted).RightAligned(), i18n.T("connecting.seconds", int(s.waited/fixed.Second)))
		default:
			c.DrawText(line.Inset(3), canvas.Body.WithColor(canvas.Faint), text)
		}
	}
	done := float64(current) + max(status.LoadProgress.Float(), 0.3)
	c.DrawBar(canvas.Centered(canvas.CutTop(&d.Body, 18), d.Body.Dx(), 7), done/float64(len(steps)), canvas.Amber)
	c.DrawParagraph(&d.Body, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T(stepDetail(status)))
	s.form.Draw(c)
	widget.DrawFooter(c, s.Hint("common.cancel", action.Back))
}

func stepDetail(status *sessionrunner.Status) msg.ID {
	switch {
	case status.Problem > session.NoPrediction:
		return status.Warning().Message
	case status.AwaitingApproval:
		return "connecting.waiting_detail"
	case status.State == session.Connecting:
		return "connecting.routing_detail"
	case status.State != session.Searching:
		return "connecting.loading_detail"
	case !status.SearchesBrokers():
		return "connecting.no_broker"
	case status.Reach == sessionrunner.ReachInternet:
		return "connecting.broker_reached"
	default:
		return "connecting.broker_pending"
	}
}
