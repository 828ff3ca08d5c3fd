// Package pause is the pause menu. While it is open, this machine votes to pause the run, which happens once every machine
// that is still fighting has voted.
package pause

import (
	"image"
	"slices"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/couch"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/sessionui"
	"altair/ui/internal/widget"
)

// Cause is why the menu opened.
type Cause uint8

const (
	Chosen Cause = iota
	FocusLost
	PadLost
)

var causeTexts = [...]msg.ID{FocusLost: "pause.focus_lost", PadLost: "pause.pad_lost"}

type screen struct {
	*menu.Context
	session           *sessionui.Session
	shared            menuentries.Shared
	cause             Cause
	form              widget.Form
	closed            bool
	ignoreClicksUntil fixed.Ticks

	dialog                menu.Dialog // its body lists the controls
	buttons, note, invite image.Rectangle
}

// New opens the menu and votes to pause. Closing the menu withdraws the vote.
func New(ctx *menu.Context, session *sessionui.Session, shared menuentries.Shared, cause Cause) menu.Overlay {
	vote := world.CastVote
	if cause != Chosen {
		vote = world.CastVoteWithCountdown
	}
	session.VotePause(vote)
	return &screen{Context: ctx, session: session, shared: shared, cause: cause}
}

func (*screen) Name() string { return "pause" }

func (*screen) IsOverlay() {}

func (s *screen) resume() {
	s.closed = true
	s.session.VotePause(world.WithdrawVote)
}

// layOut puts the buttons beside a note and the controls, and any invite code below them all. The tallest menu leaves room for the
// line about couch players.
func (s *screen) layOut(buttons int) {
	const width, frame, minHeight, maxHeight, noteHeight = 480, 44, 206, 300, 42
	height, inviteHeight := frame+max(minHeight, buttons*(widget.ButtonHeight+widget.Gap)), 0
	if s.session.Status.Online {
		inviteHeight = widget.DockHeight
	}
	s.dialog = s.LayOutDialog(width, min(height+inviteHeight*5/4, maxHeight))
	body := s.dialog.Body.Union(s.dialog.Buttons)
	s.invite = canvas.CutBottom(&body, inviteHeight)
	canvas.CutBottom(&body, inviteHeight/4)
	s.buttons = canvas.CutLeft(&body, 140)
	canvas.CutLeft(&body, 2*canvas.Padding)
	s.note = canvas.CutTop(&body, noteHeight)
	canvas.CutTop(&body, widget.Gap)
	s.dialog.Body = body
}

// ignoreFocusingClick keeps the click that brings the window back from pressing whichever button is under it.
func (s *screen) ignoreFocusingClick(in *input.State) {
	if s.cause == FocusLost && !in.Focused {
		s.ignoreClicksUntil = s.Canvas.Now + fixed.Second/4
	}
	if s.Canvas.Now < s.ignoreClicksUntil {
		in.Consume(action.Click)
	}
}

func (s *screen) Update(in *input.State) bool {
	if s.closed { // by a dialog over it
		return false
	}
	s.ignoreFocusingClick(in)
	s.form.Begin(in, s.Sounds)
	if s.BackPressed(in) || in.Consume(action.Menu) {
		s.resume()
		return false
	}
	buttons := slices.Concat(
		[]menu.Entry{{Icon: "icon/menu-play", Label: "pause.resume", OnSelect: s.resume}},
		s.giveUpEntries(), s.stepAwayEntries(), s.session.PartyEntries(), couch.MenuEntries(s.Context, s.session.Session), s.shopEntries(),
		s.session.EndMatchEntries(),
		[]menu.Entry{s.shared.Settings(), s.shared.Codex(s.session.World().Rules)}, s.exitEntries(),
	)
	s.layOut(len(buttons))
	menu.ButtonColumn(&s.form, &s.buttons, buttons)
	if s.session.Status.Online {
		s.session.Party.UpdateInvite(&s.form, s.invite)
	}
	return !s.closed
}

// exitEntries are Leave run and Quit. Their help says whether the run is saved.
func (s *screen) exitEntries() []menu.Entry {
	leave, quit := menu.Entry{Icon: "icon/menu-join", Label: "pause.leave_run", OnSelect: s.session.Leave}, s.shared.Quit()
	if s.session.KeepsRun() {
		leave.Description, quit.Description = "saved_run.is_kept", "saved_run.is_kept"
	}
	return []menu.Entry{leave, quit}
}

// giveUpEntries is the leader's button while the run waits for a disconnected player.
func (s *screen) giveUpEntries() []menu.Entry {
	if s.session.World().WaitingFor == 0 || !s.session.IsLeader() {
		return nil
	}
	return []menu.Entry{{Icon: "icon/hourglass", Label: "pause.give_up", OnSelect: func() {
		s.Open(&menu.ConfirmDialog{
			Context: s.Context, Title: msg.New("pause.give_up_title"), Text: msg.New("pause.give_up_text"),
			Yes: "pause.give_up", No: "pause.wait", OnConfirm: func() {
				s.session.Player.Send(world.Command{Kind: world.EndWait})
				s.resume()
			},
		})
	}}}
}

func (s *screen) Draw() {
	c, w := s.Canvas, s.session.World()
	title, darkness := i18n.T("pause.title"), menu.BackdropDim
	switch {
	case w.WaitingFor != 0:
		title = i18n.T("pause.waiting", hud.WaitingForText(w), w.RemainingReconnectWait().Seconds().Ceil())
	case !s.session.HasOtherMachines() || w.IsPausedByVote():
	case w.IsResuming():
		title, darkness = i18n.T("notice.resumes_in", w.Run.Pause.ResumeTimer.Seconds().Ceil()), menu.BackdropDim/2
	case !w.IsPaused():
		title, darkness = i18n.T("pause.goes_on"), menu.BackdropDim/2
	}
	c.DimWindow(darkness)
	s.dialog.Draw(c, title)
	s.form.Draw(c)
	if s.session.Status.Online {
		s.session.Party.DrawInvite(c, s.invite)
	}
	s.drawNote()
	s.drawControls()
	widget.DrawFooter(c, s.FormHints(&s.form, "pause.resume")...)
	s.drawCouchLine()
}

// statusText says how the vote stands, or else why the menu opened by itself.
func (s *screen) statusText() string {
	w := s.session.World()
	switch vote := hud.PauseVoteText(w, s.session.Player.Seat); {
	case !s.session.HasOtherMachines() || w.WaitingFor != 0:
		return i18n.T(causeTexts[s.cause])
	case vote != "" && !w.IsPausedByVote():
		return i18n.Sentences(vote, i18n.T("pause.how_to_agree"))
	default:
		return vote
	}
}

// keptText says what a player who leaves now keeps.
func (s *screen) keptText() (text string) {
	if w := s.session.World(); w.PaysCoins() {
		text = i18n.T("pause.banked", w.Payout(&w.Heroes[s.session.Player.Seat]))
	}
	if s.session.KeepsRun() {
		text = i18n.Sentences(text, i18n.T("pause.saved"))
	}
	return text
}

// drawNote shows the status, above what the focused button does or else what is kept.
func (s *screen) drawNote() {
	c, note := s.Canvas, canvas.Centered(s.note, s.note.Dx()-canvas.Padding*3/2, s.note.Dy())
	status, help, helpColor := s.statusText(), s.form.Help(), canvas.Plain
	if help == "" {
		help, helpColor = s.keptText(), canvas.Gold
	}
	if c.ParagraphHeight(canvas.Body, note.Dx(), status, help) > note.Dy() {
		help = ""
	}
	c.DrawRaisedTile(s.note, canvas.Fade(canvas.Dark, 0.6), assets.Night[2])
	note = canvas.Centered(note, note.Dx(), c.ParagraphHeight(canvas.Body, note.Dx(), status, help))
	c.DrawParagraph(&note, canvas.Body.WithColor(canvas.Info).Centered(), status)
	c.DrawParagraph(&note, canvas.Body.WithColor(helpColor).Centered(), help)
}

// drawCouchLine says whose pad is missing, or else how to join.
func (s *screen) drawCouchLine() {
	window := s.Canvas.Bounds()
	canvas.CutBottom(&window, widget.HintsHeight)
	line, players := canvas.CutBottom(&window, widget.HintsHeight+2), s.session.Players()
	if i := slices.IndexFunc(players, s.session.Devices.IsUnplugged); i >= 0 {
		widget.WarningBanner(i18n.T("couch.unplugged_help", s.session.World().Seats[players[i].Seat].Name.String())).Draw(s.Canvas, line)
	} else {
		widget.DrawShadedHints(s.Canvas, line, s.session.Devices.JoinHints()...)
	}
}
