// Package results puts a run's summary on screen: as the results once the run is over, or as the last screen
// of a player whose session ended in the middle of it.
package results

import (
	"cmp"

	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/gametype"
	"altair/ui/internal/screen/runsummary"
	"altair/ui/internal/sessionui"
	"altair/ui/internal/widget"
)

// summary is what the two screens share.
type summary struct {
	*menu.Context
	session *sessionui.Session
	report  *runsummary.Report
	run     profile.RunID
	form    widget.Form
}

func newSummary(ctx *menu.Context, session *sessionui.Session) summary {
	w := session.World()
	report := runsummary.New(ctx, w, session.Player.Seat)
	report.NoCoinsReason = gametype.NoCoinsReason(w.Rules, w.RulesEdited, &w.Run.Settings)
	if session.KeepsRun() && !w.InRun() {
		report.Reason = msg.New("common.sentences", report.Reason, msg.ID("saved_run.is_kept"))
	}
	return summary{Context: ctx, session: session, report: report, run: session.RunID()}
}

// updateReport updates the report and begins the form, so that the caller can add its buttons.
func (s *summary) updateReport(in *input.State) {
	viewer := cmp.Or(s.session.PlayerAt(s.report.ViewerSeat(s.session.LocalSeats())), s.session.Player)
	progress := viewer.Progress()
	s.report.SetProgress(data.BuiltIn(), &progress, s.run)
	s.report.Update(in)
	s.form.Begin(in, s.Sounds)
}

func (s *summary) DrawBackground(f menu.Frame, _ menu.Visibility) { s.session.DrawScene(f) }

type sessionEnded struct {
	summary
	canRejoin bool
	toTitle   func()
}

// NewSessionEnded shows the payout from a session that has ended.
func NewSessionEnded(ctx *menu.Context, session *sessionui.Session, toTitle func()) menu.Screen {
	status := &session.Status
	othersRemain := session.HasOtherMachines() || status.OthersFinished
	s := &sessionEnded{summary: newSummary(ctx, session), canRejoin: status.Online && othersRemain && session.CanRetry(), toTitle: toTitle}
	s.report.Outcome = runsummary.Outcome{Headline: msg.New("results.you_left"), Color: canvas.Bright}
	if session.KeepsRun() {
		s.report.Reason = msg.New("saved_run.is_kept")
	}
	if failure := status.Failure; failure != nil {
		reason := msg.New("common.sentences", failure.Message, failure.Advice)
		s.report.Outcome = runsummary.Outcome{Headline: msg.New("results.you_are_out"), Reason: reason, Color: canvas.Bad}
	}
	return s
}

func (*sessionEnded) Name() string { return "session-ended" }

func (s *sessionEnded) Update(in *input.State) bool {
	s.updateReport(in)
	if s.form.Button(s.report.ButtonRect(0), "entry.title") || s.BackPressed(in) {
		s.toTitle()
	}
	if s.canRejoin && s.form.Button(s.report.ButtonRect(1), "entry.rejoin") {
		if err := s.PlaySoundIfError(s.session.Retry()); err != nil {
			s.report.Reason, s.report.Color = msg.New("common.verbatim", err), canvas.Bad
		}
	}
	return true
}

func (s *sessionEnded) Draw() {
	s.report.Draw()
	s.form.Draw(s.Canvas)
	widget.DrawFooter(s.Canvas, s.report.Hints()...)
}
