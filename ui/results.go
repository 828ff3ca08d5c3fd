package ui

import (
	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/screen/gametype"
	"altair/ui/internal/screen/runsummary"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// report is the account of one run, which the session may since have left behind.
type report struct {
	*runsummary.Report
	run   profile.RunID
	couch world.SeatSet
}

func newReport(a *app, v *visit) report {
	w := v.view.Confirmed
	r := report{runsummary.New(&a.Context, w, v.seat), v.runID(), v.own()}
	r.Voices = &v.party.Voices
	r.NoCoinsReason = gametype.NoCoinsReason(w.Rules, w.RulesEdited, &w.Run.Settings)
	return r
}

func (r report) update(a *app, in *input.State) {
	progress := a.profileAt(r.ViewerSeat(r.couch)).Progress()
	r.SetProgress(data.BuiltIn(), &progress, r.run)
	r.Update(in)
}

// drawReport lays a report over what is left of its run.
func drawReport(f frame, v *visit, report report) {
	if v.scene != nil {
		v.drawScene(f)
	}
	report.Draw()
}

// results follows a run. Each player goes back to the lobby in their own time.
type results struct {
	*app
	form   widget.Form
	report report
}

func newResults(a *app) *results {
	return &results{app: a, report: newReport(a, a.visit)}
}

func (*results) name() string { return "results" }

func (r *results) update(in *input.State) {
	r.report.update(r.app, in)
	r.form.Begin(in, r.Sounds)
	if r.form.Button(r.report.ButtonRect(0), "Continue") {
		r.visit.do(world.Command{Kind: world.LeaveResults})
	}
	if r.form.Button(r.report.ButtonRect(1), "Leave") {
		r.end()
	}
}

func (r *results) draw(f frame) {
	drawReport(f, r.visit, r.report)
	r.form.Draw(f.Canvas)
	r.visit.drawFooter(f.Canvas, r.report.Hints()...)
}

// farewell shows the payout of a player whose session ended in the middle of a run.
type farewell struct {
	*app
	form   widget.Form
	report report
	left   *visit
	rejoin launch // nil if nobody is left in the run
}

func newFarewell(a *app, v *visit) *farewell {
	s := &farewell{app: a, report: newReport(a, v), left: v}
	s.report.Voices = nil
	s.report.Outcome = runsummary.Outcome{Headline: msg.New("common.verbatim", "You left the run"), Ink: canvas.Bright}
	if cause := v.status.Failure; cause != nil {
		s.report.Headline, s.report.Reason = msg.New("common.verbatim", "You are out of the run"), msg.New("common.sentences", cause.Message, cause.Advice)
		s.report.Ink = canvas.Bad
	}
	if v.status.Online && (v.view.Confirmed.HumanSeats()&^v.own() != 0 || v.status.OthersFinished) {
		s.rejoin = a.wayBack(v)
	}
	return s
}

func (*farewell) name() string { return "farewell" }

func (s *farewell) update(in *input.State) {
	s.report.update(s.app, in)
	s.form.Begin(in, s.Sounds)
	if s.form.Button(s.report.ButtonRect(0), "Title") || s.BackPressed(in) {
		s.showTitle()
	}
	if s.rejoin != nil && s.form.Button(s.report.ButtonRect(1), "Rejoin") {
		if err := s.enter(s.rejoin); err != nil {
			s.report.Reason, s.report.Ink = msg.New("common.verbatim", words.AsSentence(err.Error())), canvas.Bad
		}
	}
}

func (s *farewell) draw(f frame) {
	drawReport(f, s.left, s.report)
	s.form.Draw(f.Canvas)
	widget.DrawFooter(f.Canvas, s.report.Hints()...)
}
