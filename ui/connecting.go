package ui

import (
	"fmt"

	"altair/data/fixed"
	"altair/net/live"
	"altair/net/session"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/party"
	"altair/ui/internal/widget"
)

// noticeable is how long a wait goes unremarked. Playing alone or hosting starts sooner than this.
const noticeable = fixed.Second / 5

// connecting is the wait for a seat.
type connecting struct {
	*app
	form   widget.Form
	waited fixed.Ticks
}

var joinSteps = [...]string{
	session.Searching:  "Searching for the host",
	session.Connecting: "Finding a route to the host",
	session.Loading:    "Loading the game",
}

// stepDetail says more of the step under way.
func stepDetail(status *live.Status) string {
	switch {
	case status.Problem > session.NoPrediction:
		return i18n.T(status.Warning().Message)
	case status.AwaitingApproval:
		return "The leader sees your name, and has a minute to let you in."
	case status.State == session.Searching && !status.SearchesBrokers():
		return "Looking without the help of a broker."
	case status.State == session.Searching && status.Reach == live.ReachInternet:
		return "Looking on this network, and on the internet."
	case status.State == session.Searching:
		return "Looking on this network. No internet broker has answered yet."
	case status.State == session.Connecting:
		return "The host has answered. Trying each way through your routers."
	default:
		return "Linked. Fetching the host's rules and world."
	}
}

func (*connecting) name() string { return "connecting" }

func (s *connecting) layout() menu.Dialog { return s.LayOutDialog(290, 186) }

func (s *connecting) update(in *input.State) {
	if s.waited++; s.waited < noticeable {
		return
	}
	s.form.Begin(in, s.Sounds)
	if s.form.Button(s.layout().ButtonRect(0, 1), "Cancel") || s.BackPressed(in) {
		s.end()
	}
}

func (s *connecting) draw(f frame) {
	s.backdrop.draw(f, menu.BackdropDim)
	if s.waited < noticeable {
		return
	}
	d, status := s.layout(), &s.visit.status
	d.Draw(f.Canvas, "Connecting")
	heading, steps := party.DisplayCode(status.Code, &s.Settings), joinSteps
	if status.AwaitingApproval {
		heading, steps[session.Searching] = "ASKING TO JOIN", "Waiting for the leader"
	}
	f.DrawText(canvas.CutTop(&d.Body, 26), canvas.Code.WithColor(canvas.Bright).Centered(), heading)
	stage := min(status.State, session.Loading)
	for step, words := range steps {
		switch line := canvas.CutTop(&d.Body, 17); {
		case step < int(stage):
			widget.DrawIconLabel(f.Canvas, &line, "glyph/check", canvas.Body.WithColor(canvas.Plain), words)
		case step == int(stage):
			f.DrawSpriteWith(canvas.CutLeft(&line, widget.GlyphSize), canvas.SpriteOptions{Name: "pickup/gem-1", Frame: int(f.Now / 8)})
			f.DrawText(line.Inset(3), canvas.Body.WithColor(canvas.Bright), words+"..."[:f.Now/20%4])
			f.DrawText(line, canvas.Body.WithColor(canvas.Muted).RightAligned(), fmt.Sprintf("%d s", s.waited/fixed.Second))
		default:
			canvas.CutLeft(&line, widget.GlyphSize)
			f.DrawText(line.Inset(3), canvas.Body.WithColor(canvas.Faint), words)
		}
	}
	done := float64(stage) + max(status.LoadProgress.Float(), 0.3)
	f.DrawBar(canvas.Centered(canvas.CutTop(&d.Body, 18), d.Body.Dx(), 7), done/float64(len(joinSteps)), canvas.Amber)
	f.DrawParagraph(&d.Body, canvas.Body.WithColor(canvas.Muted).Centered(), stepDetail(status))
	s.form.Draw(f.Canvas)
	widget.DrawFooter(f.Canvas, s.Hint("Cancel", input.Back))
}
