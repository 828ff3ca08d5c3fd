package ui

import (
	"altair/net/invite"
	"altair/net/live"
	"altair/ui/internal/canvas"
	"altair/ui/internal/cue"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// failure says why a session could not begin or go on, and what to try.
type failure struct {
	*app
	form  widget.Form
	cause live.Failure
	retry launch // nil if there is no knowing how
}

func newFailure(a *app, v *visit) *failure {
	a.sounds.Cue(cue.Error)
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

func (s *failure) layout() dialog { return s.dialog(390, 146) }

func (s *failure) update(in *input.State) {
	s.form.Begin(in, s.sounds)
	d, count := s.layout(), 2
	if s.retry != nil {
		if count++; s.form.Button(d.button(0, count), "Try again") {
			if err := s.enter(s.retry); err != nil {
				s.cause.Message = err.Error()
			}
		}
	}
	if s.form.Button(d.button(count-2, count), "New code") {
		s.show(newJoin(s.app))
	}
	if s.form.Button(d.button(count-1, count), "Title") || s.wentBack(in) {
		s.showTitle()
	}
}

func (s *failure) draw(f frame) {
	s.backdrop.draw(f, veil)
	d := s.layout()
	d.draw(f.Canvas, "That did not work")
	side := canvas.CutLeft(&d.body, 40)
	f.Picture(canvas.CutTop(&side, 48), canvas.Picture{Name: "glyph/away", Zoom: 3})
	canvas.CutLeft(&d.body, canvas.Padding)
	canvas.CutTop(&d.body, canvas.Padding)
	f.Paragraph(&d.body, canvas.Body.In(canvas.Bad), sentence(s.cause.Message))
	canvas.CutTop(&d.body, widget.Gap)
	f.Paragraph(&d.body, canvas.Body.In(canvas.Bright), sentence(s.cause.Advice))
	s.form.Draw(f.Canvas)
	widget.Footer(f.Canvas, s.hint("Choose", input.Left, input.Right), s.hint("Go", input.Accept), s.hint("Title", input.Back))
}
