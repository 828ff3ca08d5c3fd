package ui

import (
	"altair/data/msg"
	"altair/net/invite"
	"altair/net/live"
	"altair/net/session"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// failure says why a session could not begin or go on, and what to try.
type failure struct {
	*app
	form    widget.Form
	cause   live.Failure
	look    failureLook
	retry   launch // nil if there is no knowing how, or no use in it
	address string // as in the visit
}

type failureLook struct {
	title, glyph string
	network      bool // is at fault, so its test may help
}

var failureLooks = map[live.Reason]failureLook{
	live.Mistyped:        {"Mistyped code", "glyph/away", false},
	live.NotFound:        {"Nobody is hosting", "glyph/away", false},
	live.NoBroker:        {"No broker reached", "glyph/signal", true},
	live.NoRoute:         {"No route to the host", "glyph/signal", true},
	live.Full:            {"No free seat", "glyph/away", false},
	live.Locked:          {"Locked out", "glyph/lock", false},
	live.Banned:          {"Banned", "glyph/skull", false},
	live.Declined:        {"Not let in", "glyph/lock", false},
	live.Duplicate:       {"Two copies of one player", "glyph/away", false},
	live.TooSlow:         {"Computer too slow", "glyph/clock", false},
	live.SlowLink:        {"Connection too slow", "glyph/signal", false},
	live.VersionMismatch: {"Another version", "glyph/clock", false},
}

func newFailure(a *app, v *visit) *failure {
	a.Sounds.Play(cue.Error)
	s := &failure{app: a, cause: *v.status.Failure, look: lookOf(&v.status), retry: a.wayBack(v), address: v.address}
	if s.cause.Reason == live.Duplicate {
		s.cause.Advice = msg.New("common.verbatim", "Take a new identity to join beside them. You keep your coins, upgrades, unlocks and history. Friends must add you again.")
	}
	return s
}

func lookOf(status *live.Status) failureLook {
	if status.EndReason == session.NeedsCode {
		return failureLook{title: "It needs its code", glyph: "glyph/lock"}
	}
	if look, known := failureLooks[status.Failure.Reason]; known {
		return look
	}
	if status.EndReason == session.Kicked {
		return failureLook{title: "Kicked", glyph: "glyph/away"}
	}
	return failureLook{title: "That did not work", glyph: "glyph/away"}
}

// wantsCode reports whether the player gave only the address of a lobby that takes no requests to join.
func (v *visit) wantsCode() bool {
	return v.address != "" && v.status.Failure != nil && v.status.Failure.Reason == live.Locked && v.status.EndReason != session.Locked
}

// wayBack is how to enter a session again: by its code, unless it never got as far as having one.
func (a *app) wayBack(v *visit) launch {
	switch {
	case v.status.EndReason == session.Banned, v.status.EndReason == session.NeedsCode:
		return nil
	case v.status.Code != (invite.Code{}) && (v.seated || v.again == nil && !v.status.Hosting):
		return a.joining(v.status.Code.String())
	}
	return v.again
}

func (*failure) name() string { return "failure" }

func (s *failure) layout() menu.Dialog { return s.LayOutDialog(450, 146) }

func (s *failure) entries() (entries []menu.Entry) {
	if s.retry != nil {
		entry := menu.Entry{Label: "Try again", OnSelect: s.tryAgain}
		if s.cause.Reason == live.Duplicate {
			entry = menu.Entry{Label: "New identity", OnSelect: s.renewIdentity}
		}
		entries = append(entries, entry)
	}
	if s.look.network {
		entries = append(entries, menu.Entry{Label: "Test network", OnSelect: s.testNetwork})
	}
	return append(entries,
		menu.Entry{Label: "Find a game", OnSelect: func() { s.show(newJoin(s.app, "")) }},
		menu.Entry{Label: "Title", OnSelect: s.showTitle})
}

func (s *failure) tryAgain() {
	if err := s.enter(s.retry); err != nil {
		s.cause.Message = msg.New("common.verbatim", err)
	} else {
		s.visit.address = s.address
	}
}

func (s *failure) renewIdentity() {
	if err := s.Player.RenewIdentity(); err != nil {
		s.cause.Message = msg.New("common.verbatim", err)
	} else {
		s.tryAgain()
	}
}

func (s *failure) update(in *input.State) {
	s.form.Begin(in, s.Sounds)
	d, entries := s.layout(), s.entries()
	for i, entry := range entries {
		if s.form.Button(d.ButtonRect(i, len(entries)), entry.Label) {
			entry.OnSelect()
		}
	}
	if s.BackPressed(in) {
		s.showTitle()
	}
}

func (s *failure) draw(f frame) {
	s.backdrop.draw(f, menu.BackdropDim)
	d := s.layout()
	d.Draw(f.Canvas, s.look.title)
	side := canvas.CutLeft(&d.Body, 40)
	f.DrawSpriteWith(canvas.CutTop(&side, 48), canvas.SpriteOptions{Name: s.look.glyph, Zoom: 3})
	canvas.CutLeft(&d.Body, canvas.Padding)
	canvas.CutTop(&d.Body, canvas.Padding)
	f.DrawParagraph(&d.Body, canvas.Body.WithColor(canvas.Bad), words.AsSentence(i18n.Text(s.cause.Message)))
	canvas.CutTop(&d.Body, widget.Gap)
	f.DrawParagraph(&d.Body, canvas.Body.WithColor(canvas.Bright), words.AsSentence(i18n.Text(s.cause.Advice)))
	s.form.Draw(f.Canvas)
	widget.DrawFooter(f.Canvas, s.Hint("Choose", input.Left, input.Right), s.Hint("Go", input.Accept), s.Hint("Title", input.Back))
}
