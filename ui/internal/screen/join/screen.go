// Package join is the join screen: a box for an invite code (codebox.go) beside a list of open games (rows.go). Start
// with Screen.Update. The friends dialog (friends.go) opens from it.
package join

import (
	"image"
	"strings"

	"altair/data/msg"
	"altair/net/directory"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// The controls, in focus order. The rows are last, so that the others keep their index as games come and go.
const (
	focusCode = iota
	focusQuickJoin
	focusFriends
	focusFirstRow
)

const errNoOpenGame msg.ID = "join.no_open_game"

// GameBrowser is a search for games, such as a directory.Browser.
type GameBrowser interface {
	Games() []directory.Listing
	Status() directory.Status
}

// Config is the screen's data and callbacks.
type Config struct {
	*menu.Context
	Browser  GameBrowser
	LANOnly  bool // no broker is configured
	Progress directory.Progress
	HideCode bool
	// NeedsCode is set when a lobby that was dialled by address has asked for its code.
	NeedsCode bool

	// JoinTyped joins what was typed, and JoinListed a game from the list. Their errors are shown to the player.
	JoinTyped, JoinListed func(target string) error
	OpenFriends, OnBack   func()
}

// Screen is the join screen.
type Screen struct {
	Config
	form         widget.Form
	code         codeBox
	list         widget.List
	rows         []gameRow
	quickJoining bool  // Quick join is waiting for the first search to end
	listErr      error // from the last join from the list; cleared when the focus moves

	left, right, helpRect, buttons, noteRect image.Rectangle
}

// New opens the screen with the focus on the code, so that typing and Enter join at once.
func New(config Config) *Screen {
	return &Screen{Config: config, code: newCodeBox(), list: widget.List{RowHeight: 26, Gap: 2}}
}

func (s *Screen) layOut() {
	s.right = s.PageBounds()
	s.left = canvas.CutLeft(&s.right, 232)
	canvas.CutLeft(&s.right, menu.PanelGap)

	s.helpRect = s.left.Inset(canvas.Padding + 2)
	canvas.CutTop(&s.helpRect, titleHeight+2*canvas.LineHeight+2*canvas.Padding)
	s.code.textRect = canvas.CutTop(&s.helpRect, 30)
	canvas.CutTop(&s.helpRect, 2*canvas.Padding)
	s.code.keyboard.Box = canvas.CutTop(&s.helpRect, 4*(widget.ButtonHeight+8))
	canvas.CutTop(&s.helpRect, 2*canvas.Padding)

	s.list.Box = s.right.Inset(canvas.Padding + 2)
	canvas.CutTop(&s.list.Box, titleHeight+widget.Gap)
	s.buttons = canvas.CutTop(&s.list.Box, widget.ButtonHeight)
	canvas.CutTop(&s.list.Box, canvas.Padding)
	warningHeight := s.Canvas.ParagraphHeight(canvas.Body, s.list.Box.Dx(), i18n.T(s.brokerWarning()))
	s.noteRect = canvas.CutBottom(&s.list.Box, 2*canvas.LineHeight+max(warningHeight, canvas.LineHeight))
}

func (*Screen) Name() string { return "join" }

func (s *Screen) Update(in *input.State) bool {
	s.layOut()
	focus := s.form.Focus
	outcome, typed := s.code.update(in, s.Sounds)
	s.form.Begin(in, s.Sounds)
	if typed {
		s.form.Focus = focusCode
	}
	s.moveFocusSideways(in)
	if s.form.Focus != focus {
		s.quickJoining, s.listErr = false, nil
	}
	if _, pressed := s.form.NamedItem(s.code.textRect, "join.code"); pressed && in.OnPad {
		s.code.keyboardActive = true
	} else if pressed && !in.Pressed.Has(action.Click) {
		outcome = widget.Finished
	}
	s.updateGameList()

	switch {
	case outcome == widget.Canceled || s.BackPressed(in):
		s.OnBack()
	case outcome == widget.Finished || in.Consume(action.Menu):
		s.form.Focus, s.code.err = focusCode, s.PlaySoundIfError(s.JoinTyped(strings.TrimSpace(s.code.field.Text)))
	}
	return true
}

// moveFocusSideways moves between the code box and the two buttons.
func (s *Screen) moveFocusSideways(in *input.State) {
	step, before := in.Repeated.Axis(action.Left, action.Right), s.form.Focus
	if before < focusFirstRow {
		s.form.Focus = min(max(before+step, focusCode), focusFriends)
	} else if step < 0 {
		s.form.Focus = focusCode
	}
	if s.form.Focus != before {
		s.Sounds.Play(cue.Move)
	}
}

func (s *Screen) quickJoin() error {
	if best, found := directory.QuickJoin(s.Browser.Games(), s.Progress); found {
		return s.JoinListed(best.Code.String())
	}
	return errNoOpenGame
}

func (s *Screen) updateGameList() {
	if s.form.IconButton(canvas.Column(s.buttons, 0, 2, widget.Gap), "icon/menu-play", "join.quick_join") {
		s.quickJoining, s.listErr = true, nil
	}
	s.form.SetLastHelp(i18n.T("join.quick_join_help"))
	if s.quickJoining && !s.Browser.Status().Searching {
		s.quickJoining, s.listErr = false, s.PlaySoundIfError(s.quickJoin())
	}
	if s.form.IconButton(canvas.Column(s.buttons, 1, 2, widget.Gap), "icon/menu-friends", "join.friends") {
		s.OpenFriends()
	}
	s.form.SetLastHelp(i18n.T("join.friends_help"))
	s.rows = refreshRows(s.rows, max(s.form.Focus-focusFirstRow+1, 0), s.Browser.Games())
	for i, box := range s.list.Rows(&s.form, len(s.rows)) {
		game := &s.rows[i]
		// Only the host knows whose seat is reserved, so a full or locked game may still be tried.
		switch _, pressed := s.form.NamedItem(box, "common.verbatim", game.Host); {
		case !pressed:
		case game.gone || game.IsOtherVersion():
			s.Sounds.Play(cue.Error)
		default:
			s.listErr = s.PlaySoundIfError(s.JoinListed(game.Code.String()))
		}
		s.form.SetLastHelp(i18n.T(game.joinNotice()))
	}
}
