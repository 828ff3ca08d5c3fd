// Package join is the join screen: a box for an invite code (codebox.go), beside a list of the games
// that need none (rows.go). Start at Screen.Update. The sheet of friends (friends.go) opens from it.
package join

import (
	"errors"
	"image"
	"strings"

	"altair/net/directory"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// The places of the controls. The rows come last, so that no other moves as they come and go.
const (
	onCode = iota
	onQuickJoin
	onFriends
	firstRow
)

var errNoneOpen = errors.New("no game is open to you now: go back and host one, and set it to Public")

// Search is a running look for games, as a directory.Browser is.
type Search interface {
	Games() []directory.Listing
	Status() directory.Status
}

// Window is what the screen shows, and where it leads.
type Window struct {
	*menu.Kit
	Search   Search
	LANOnly  bool // no broker is named, so none is missed
	Progress directory.Progress
	HideCode bool
	// Private says that the lobby at an address has asked for its code.
	Private bool

	// Enter joins what was typed, and Pick a listed game. Their errors are fit to show.
	Enter, Pick   func(target string) error
	Friends, Back func()
}

// Screen is the join screen.
type Screen struct {
	Window
	form         widget.Form
	code         codeBox
	list         widget.List
	rows         []row
	quickJoining bool  // Quick join is pressed, and waits for the first search to end
	problem      error // of the list's last press, until the focus moves

	left, right, advice, buttons, note image.Rectangle
}

// New opens the screen with the focus on the code, so that typing and Enter join at once.
func New(w Window) *Screen {
	return &Screen{Window: w, code: newCodeBox(), list: widget.List{RowHeight: 26, Gap: 2}}
}

func (s *Screen) layOut() {
	s.right = s.Page()
	s.left = canvas.CutLeft(&s.right, 232)
	canvas.CutLeft(&s.right, menu.PanelGap)

	s.advice = s.left.Inset(canvas.Padding + 2)
	canvas.CutTop(&s.advice, titleHeight+2*canvas.LineHeight+2*canvas.Padding)
	s.code.line = canvas.CutTop(&s.advice, 30)
	canvas.CutTop(&s.advice, 2*canvas.Padding)
	s.code.keys.Box = canvas.CutTop(&s.advice, 4*(widget.ButtonHeight+8))
	canvas.CutTop(&s.advice, 2*canvas.Padding)

	s.list.Box = s.right.Inset(canvas.Padding + 2)
	canvas.CutTop(&s.list.Box, titleHeight+widget.Gap)
	s.buttons = canvas.CutTop(&s.list.Box, widget.ButtonHeight)
	canvas.CutTop(&s.list.Box, canvas.Padding)
	s.note = canvas.CutBottom(&s.list.Box, 3*canvas.LineHeight)
}

// Update takes a tick's input.
func (s *Screen) Update(in *input.State) {
	s.layOut()
	focus := s.form.Focus
	outcome, typed := s.code.update(in, s.Sounds)
	if s.form.Begin(in, s.Sounds); typed {
		s.form.Focus = onCode
	}
	if s.crossOver(in); s.form.Focus != focus {
		s.quickJoining, s.problem = false, nil
	}
	if _, pressed := s.form.NamedItem(s.code.line, "Code"); pressed && in.OnPad {
		s.code.picking = true
	} else if pressed && !in.Pressed.Has(input.Click) {
		outcome = widget.Finished
	}
	s.updateGames()

	switch {
	case outcome == widget.Abandoned || s.WentBack(in):
		s.Back()
	case outcome == widget.Finished || in.Take(input.Menu):
		s.form.Focus, s.code.problem = onCode, s.Enter(strings.TrimSpace(s.code.target.Text))
	}
}

// crossOver gives left and right to the controls that stand side by side.
func (s *Screen) crossOver(in *input.State) {
	step, before := in.Repeated.Axis(input.Left, input.Right), s.form.Focus
	if before < firstRow {
		s.form.Focus = min(max(before+step, onCode), onFriends)
	} else if step < 0 {
		s.form.Focus = onCode
	}
	if s.form.Focus != before {
		s.Sounds.Cue(cue.Move)
	}
}

func (s *Screen) quickJoin() {
	s.quickJoining, s.problem = false, errNoneOpen
	if best, found := directory.QuickJoin(s.Search.Games(), s.Progress); found {
		s.problem = s.Pick(best.Code.String())
	} else {
		s.Sounds.Cue(cue.Error)
	}
}

func (s *Screen) updateGames() {
	if s.form.IconButton(canvas.Column(s.buttons, 0, 2, widget.Gap), "icon/menu-play", "Quick join") {
		s.quickJoining, s.problem = true, nil
	}
	if s.quickJoining && !s.Search.Status().Searching {
		s.quickJoin()
	}
	if s.form.IconButton(canvas.Column(s.buttons, 1, 2, widget.Gap), "icon/menu-friends", "Friends") {
		s.Friends()
	}
	s.rows = refresh(s.rows, max(s.form.Focus-firstRow+1, 0), s.Search.Games())
	for i, box := range s.list.Rows(&s.form, len(s.rows)) {
		game := &s.rows[i]
		// Only the host knows whose seat is kept, so a full or locked game may still be tried.
		switch _, pressed := s.form.NamedItem(box, game.Host); {
		case !pressed:
		case game.gone || game.OtherVersion():
			s.Sounds.Cue(cue.Error)
		default:
			s.problem = s.Pick(game.Code.String())
		}
	}
}
