// Package failure says why a session could not start or go on, and offers what to try next.
package failure

import (
	"cmp"

	"altair/data/msg"
	"altair/net/session"
	"altair/net/sessionrunner"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// Actions are what the player can do besides trying again.
type Actions struct{ TestNetwork, FindGame, ToTitle func() }

type look struct {
	title msg.ID
	glyph string
}

var (
	// looksByEnd takes priority. It covers endings that share a failure reason or have none.
	looksByEnd = map[session.EndReason]look{
		session.NeedsCode: {"failed.needs_code", "glyph/lock"},
		session.Kicked:    {"failed.kicked", "glyph/away"},
	}
	looksByReason = map[sessionrunner.Reason]look{
		sessionrunner.Mistyped:        {"failed.mistyped", "glyph/away"},
		sessionrunner.NotFound:        {"failed.not_found", "glyph/away"},
		sessionrunner.NoBroker:        {"failed.no_broker", "glyph/signal"},
		sessionrunner.NoRoute:         {"failed.no_route", "glyph/signal"},
		sessionrunner.Full:            {"failed.full", "glyph/away"},
		sessionrunner.Locked:          {"failed.locked", "glyph/lock"},
		sessionrunner.Banned:          {"failed.banned", "glyph/skull"},
		sessionrunner.Declined:        {"failed.declined", "glyph/lock"},
		sessionrunner.Duplicate:       {"failed.duplicate", "glyph/away"},
		sessionrunner.TooSlow:         {"failed.too_slow", "glyph/clock"},
		sessionrunner.SlowLink:        {"failed.slow_link", "glyph/signal"},
		sessionrunner.VersionMismatch: {"failed.version", "glyph/clock"},
	}
)

type screen struct {
	*menu.Context
	look    look
	failure sessionrunner.Failure
	buttons []menu.Entry
	toTitle func()
	form    widget.Form
}

// New opens the screen for a session whose status has a failure.
func New(ctx *menu.Context, ended *client.Session, actions Actions) menu.Screen {
	ctx.Sounds.Play(cue.Error)
	s := &screen{Context: ctx, failure: *ended.Status.Failure, toTitle: actions.ToTitle}
	reason := s.failure.Reason
	s.look = cmp.Or(looksByEnd[ended.Status.EndReason], looksByReason[reason], look{"failed.other", "glyph/away"})
	if reason == sessionrunner.Duplicate {
		s.failure.Advice = msg.New("failed.new_identity_advice")
		s.addRetry("failed.new_identity", ended.RetryWithNewIdentity)
	} else if ended.CanRetry() {
		s.addRetry("failed.try_again", ended.Retry)
	}
	if reason == sessionrunner.NoBroker || reason == sessionrunner.NoRoute {
		s.buttons = append(s.buttons, menu.Entry{Label: "failed.test_network", OnSelect: actions.TestNetwork})
	}
	s.buttons = append(s.buttons,
		menu.Entry{Label: "failed.find_game", OnSelect: actions.FindGame}, menu.Entry{Label: "entry.title", OnSelect: actions.ToTitle})
	return s
}

func (s *screen) addRetry(label msg.ID, retry func() error) {
	s.buttons = append(s.buttons, menu.Entry{Label: label, OnSelect: func() {
		if err := s.PlaySoundIfError(retry()); err != nil {
			s.failure.Message = msg.New("common.verbatim", err)
		}
	}})
}

func (*screen) Name() string { return "failure" }

func (s *screen) layout() menu.Dialog { return s.LayOutDialog(450, 146) }

func (s *screen) Update(in *input.State) bool {
	s.form.Begin(in, s.Sounds)
	for i, button := range s.buttons {
		if s.form.Button(s.layout().ButtonRect(i, len(s.buttons)), button.Label) {
			button.OnSelect()
		}
	}
	if s.BackPressed(in) {
		s.toTitle()
	}
	return true
}

func (s *screen) Draw() {
	c, d := s.Canvas, s.layout()
	d.Draw(c, i18n.T(s.look.title))
	side := canvas.CutLeft(&d.Body, 40)
	c.DrawSpriteWith(canvas.CutTop(&side, 48), canvas.SpriteOptions{Name: s.look.glyph, Zoom: 3})
	canvas.CutLeft(&d.Body, canvas.Padding)
	canvas.CutTop(&d.Body, canvas.Padding)
	c.DrawParagraph(&d.Body, canvas.Body.WithColor(canvas.Bad), i18n.Text(s.failure.Message))
	canvas.CutTop(&d.Body, widget.Gap)
	c.DrawParagraph(&d.Body, canvas.Body.WithColor(canvas.Bright), i18n.Text(s.failure.Advice))
	s.form.Draw(c)
	widget.DrawFooter(c, s.Hint("hint.choose", action.Left, action.Right), s.Hint("hint.go", action.Accept), s.Hint("entry.title", action.Back))
}
