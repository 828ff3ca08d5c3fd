package ui

import (
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// results follows a run. Each player goes back to the lobby in their own time.
type results struct {
	*app
	form   widget.Form
	report report
}

func newResults(a *app) *results {
	r := &results{app: a, report: newReport(a, a.visit)}
	switch report := &r.report; report.world.Run.Outcome {
	case world.Victory:
		report.headline, report.reason, report.ink = "VICTORY!", "The last boss is slain, and the dead lie still.", canvas.Gold
	case world.Cleared:
		report.headline, report.reason, report.ink = "DAWN BREAKS!", "You lasted the night.", canvas.Gold
	default:
		report.headline, report.ink = "THE HORDE PREVAILS", canvas.Bad
	}
	return r
}

func (*results) name() string { return "results" }

func (r *results) update(in *input.State) {
	r.report.update(in)
	r.form.Begin(in, r.Sounds)
	if r.form.Button(r.report.button(0), "Continue") {
		r.visit.do(world.Command{Kind: world.LeaveResults})
	}
	if r.form.Button(r.report.button(1), "Leave") {
		r.end()
	}
}

func (r *results) draw(f frame) {
	r.report.draw(f)
	r.form.Draw(f.Canvas)
	r.visit.drawFooter(f.Canvas, r.report.hints()...)
}

// farewell shows the payout of a player whose session ended in the middle of a run.
type farewell struct {
	*app
	form   widget.Form
	report report
	rejoin launch // nil if nobody is left in the run
}

func newFarewell(a *app, v *visit) *farewell {
	s := &farewell{app: a, report: newReport(a, v)}
	s.report.headline, s.report.ink = "YOU LEFT THE RUN", canvas.Bright
	if cause := v.status.Failure; cause != nil {
		s.report.headline, s.report.reason = "YOU ARE OUT OF THE RUN", words.Sentence(cause.Message)+" "+words.Sentence(cause.Advice)
		s.report.ink = canvas.Bad
	}
	if v.status.Online && v.view.Confirmed.Humans()&^v.seat.Only() != 0 {
		s.rejoin = a.wayBack(v)
	}
	return s
}

func (*farewell) name() string { return "farewell" }

func (s *farewell) update(in *input.State) {
	s.report.update(in)
	s.form.Begin(in, s.Sounds)
	if s.form.Button(s.report.button(0), "Title") || s.WentBack(in) {
		s.showTitle()
	}
	if s.rejoin != nil && s.form.Button(s.report.button(1), "Rejoin") {
		if err := s.enter(s.rejoin); err != nil {
			s.report.reason, s.report.ink = words.Sentence(err.Error()), canvas.Bad
		}
	}
}

func (s *farewell) draw(f frame) {
	s.report.draw(f)
	s.form.Draw(f.Canvas)
	widget.Footer(f.Canvas, s.report.hints()...)
}
