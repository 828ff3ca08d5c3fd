package results

import (
	"image"

	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/quickchat"
	"altair/ui/internal/sessionui"
	"altair/ui/internal/widget"
)

type results struct {
	summary
	sawRematch bool
}

// The buttons' rows.
const (
	replayRow = iota
	lobbyRow
	leaveRow
	rowCount
)

// New shows a finished run. Each player goes back to the lobby in their own time.
func New(ctx *menu.Context, session *sessionui.Session) menu.Screen {
	s := &results{summary: newSummary(ctx, session)}
	s.report.Voices = &session.Party.Voices
	if session.HasOtherMachines() { // a stray press must not hurry the others
		s.form.Focus = lobbyRow
	}
	return s
}

func (*results) Name() string { return "results" }

func (s *results) Update(in *input.State) bool {
	isCalled := s.session.RematchSeconds() > 0
	if isCalled && !s.sawRematch && s.form.Focus == lobbyRow {
		s.form.Focus = replayRow
	}
	s.sawRematch = isCalled
	s.updateReport(in)
	s.updateReplayButton(s.report.SmallButtonRect(replayRow, rowCount))
	if s.form.Button(s.report.SmallButtonRect(lobbyRow, rowCount), "results.lobby") {
		s.session.Player.Send(world.Command{Kind: world.LeaveResults})
	}
	last := s.report.SmallButtonRect(leaveRow, rowCount)
	if s.offersChat() {
		columns := widget.LabelColumns(last, 2, "chat.title", "entry.leave")
		if last = columns[1]; s.form.Button(columns[0], "chat.title") || quickchat.IsShortcutPressed(in) {
			s.Open(quickchat.New(s.Context, s.session, s.session.Player))
		}
	}
	if s.form.Button(last, "entry.leave") {
		s.session.Leave()
	}
	return true
}

func (s *results) offersChat() bool {
	return quickchat.IsOffered(s.session) && s.session.HasOtherMachines()
}

func (s *results) isReady() bool { return s.session.World().Seats[s.session.Player.Seat].Ready }

// updateReplayButton acts for everyone at this machine, since they share the screen.
func (s *results) updateReplayButton(box image.Rectangle) {
	calls, label := s.session.IsLeader() && s.session.RematchSeconds() == 0, msg.ID("lobby.ready")
	switch {
	case calls && !s.session.HasOtherMachines():
		label = "results.again"
	case calls:
		label = "results.rematch"
	case s.session.IsLeader():
		label = "common.cancel"
	case s.isReady():
		label = "lobby.not_ready"
	}
	switch {
	case !s.form.Button(box, label):
	case calls:
		s.session.Player.Send(world.Command{Kind: world.CallRematch})
	default:
		for _, p := range s.session.Players() {
			p.SetReady(!s.isReady())
		}
	}
}

func (s *results) Draw() {
	s.report.Draw()
	s.form.Draw(s.Canvas)
	area, hints := s.report.NoticeArea(), s.report.Hints()
	s.drawRematchCall(&area)
	quickchat.DrawFeed(s.Canvas, area, s.session.World())
	if hasNews := len(s.session.Banners()) > 1; s.offersChat() && !hasNews {
		hints = append(hints, quickchat.Hint(s.Context))
	}
	s.session.DrawFooter(hints...)
}

// drawRematchCall cuts its room off the bottom of an area.
func (s *results) drawRematchCall(area *image.Rectangle) {
	c, w, seconds := s.Canvas, s.session.World(), s.session.RematchSeconds()
	if seconds == 0 {
		return
	}
	humans := w.HumanSeats().Count()
	title, detail := i18n.T("results.rematch_in", seconds), i18n.T("results.ready_count", humans-w.UnreadySeats().Count(), humans)
	if !s.isReady() {
		detail = i18n.T("results.rematch_called", s.session.LeaderName())
	}
	line := canvas.CutBottom(area, 30)
	box := canvas.CutRight(&line, max(c.TextWidth(canvas.Heading, title), c.TextWidth(canvas.Body, detail))+3*canvas.Padding)
	canvas.CutBottom(area, 1)
	c.MarkOverlay(box)
	c.DrawRaisedTile(box, canvas.Dark, canvas.Gold)
	box = box.Inset(3)
	c.DrawText(canvas.CutTop(&box, 13), canvas.Heading.WithColor(canvas.Gold).Centered(), title)
	c.DrawText(box, canvas.Body.WithColor(canvas.Bright).Centered(), detail)
}
