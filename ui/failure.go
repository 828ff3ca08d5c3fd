package ui

import (
	"altair/net/invite"
	"altair/net/live"
	"altair/ui/internal/canvas"
	"altair/ui/internal/cue"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// failure says why a session could not begin or go on, and what to try.
type failure struct {
	*app
	form  widget.Form
	cause live.Failure
	retry launch // nil if there is no knowing how
}

func newFailure(a *app, v *visit) *failure {
	a.Sounds.Cue(cue.Error)
	return &failure{app: a, cause: *v.status.Failure, retry: a.wayBack(v)}
}

// wayBack is how to enter a session again: by its code, unless it never got as far as having one.
func (a *app) wayBack(v *visit) launch {
	if v.status.Code != (invite.Code{}) && (v.seated || v.again == nil && !v.status.Hosting) {
		return a.joining(v.status.Code.String())
	}
	return v.again
}

func (*failure) name() string { return "failure" }

func (s *failure) layout() menu.Dialog { return s.Dialog(390, 146) }

func (s *failure) update(in *input.State) {
	s.form.Begin(in, s.Sounds)
	d, count := s.layout(), 2
	if s.retry != nil {
		if count++; s.form.Button(d.Button(0, count), "Try again") {
			if err := s.enter(s.retry); err != nil {
				s.cause.Message = err.Error()
			}
		}
	}
	if s.form.Button(d.Button(count-2, count), "New code") {
		s.show(newJoin(s.app))
	}
	if s.form.Button(d.Button(count-1, count), "Title") || s.WentBack(in) {
		s.showTitle()
	}
}

func (s *failure) draw(f frame) {
	s.backdrop.draw(f, menu.Veil)
	d := s.layout()
	d.Draw(f.Canvas, "That did not work")
	side := canvas.CutLeft(&d.Body, 40)
	f.Picture(canvas.CutTop(&side, 48), canvas.Picture{Name: "glyph/away", Zoom: 3})
	canvas.CutLeft(&d.Body, canvas.Padding)
	canvas.CutTop(&d.Body, canvas.Padding)
	f.Paragraph(&d.Body, canvas.Body.In(canvas.Bad), words.Sentence(s.cause.Message))
	canvas.CutTop(&d.Body, widget.Gap)
	f.Paragraph(&d.Body, canvas.Body.In(canvas.Bright), words.Sentence(s.cause.Advice))
	s.form.Draw(f.Canvas)
	widget.Footer(f.Canvas, s.Hint("Choose", input.Left, input.Right), s.Hint("Go", input.Accept), s.Hint("Title", input.Back))
}
