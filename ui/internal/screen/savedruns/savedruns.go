// Package savedruns is the screen that lists a player's saved runs, to continue or discard one.
package savedruns

import (
	"image"
	"time"

	"altair/data"
	"altair/data/msg"
	"altair/game/history"
	"altair/game/profile"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/save/runstore"
	"altair/ui/internal/task"
	"altair/ui/internal/widget"
)

// Store has the runs, and starts them. A client.Client is one.
type Store interface {
	SavedRuns() []runstore.Entry
	LoadSavedRun(profile.RunID) (client.SavedRun, error)
	Continue(client.SavedRun, client.ContinueOptions) error
	DiscardSavedRun(profile.RunID)
}

type screen struct {
	*menu.Context
	rules *data.Rules
	store Store

	runs         []runstore.Entry
	isDiscarding bool // the next run that is picked is to be discarded
	loading      task.Task[loadResult]
	err          error // of the last press

	form   widget.Form
	list   widget.List
	dialog menu.Dialog
	note   image.Rectangle
}

type loadResult struct {
	run client.SavedRun
	err error
}

// New opens with the focus on the latest run.
func New(ctx *menu.Context, rules *data.Rules, store Store) menu.Screen {
	return &screen{Context: ctx, rules: rules, store: store}
}

func (*screen) Name() string { return "continue" }

func (s *screen) layOut() {
	const width, frame, noteHeight, maxRows = 540, 66, 2*canvas.LineHeight + widget.Gap, 4
	s.list.RowHeight, s.list.Gap = rowHeight, widget.Gap
	s.dialog = s.LayOutDialog(width, frame+noteHeight+min(max(len(s.runs), 1), maxRows)*(rowHeight+widget.Gap))
	s.list.Box = s.dialog.Body
	s.note = canvas.CutBottom(&s.list.Box, noteHeight)
}

func (s *screen) Update(in *input.State) bool {
	if loaded, isDone := s.loading.Poll(); isDone {
		if loaded.err == nil {
			loaded.err = s.store.Continue(loaded.run, client.ContinueOptions{Online: loaded.run.IsOnline})
		}
		s.err = s.PlaySoundIfError(loaded.err)
	} else if in.Pressed != 0 {
		s.err = nil
	}
	if s.runs = s.store.SavedRuns(); len(s.runs) == 0 && s.err == nil {
		return false
	}
	s.layOut()
	s.form.Begin(in, s.Sounds)
	for i, box := range s.list.Rows(&s.form, len(s.runs)) {
		run := s.runs[i]
		if _, pressed := s.form.NamedItem(box, "common.verbatim", s.stageName(&run)); pressed && !s.loading.Busy() {
			s.pick(run)
		}
		s.form.SetLastHelp(i18n.T(s.helpFor(&run)))
	}
	label := msg.ID("saved_run.discard_one")
	if s.isDiscarding {
		label = "saved_run.keep_all"
	}
	if s.form.Button(s.dialog.ButtonRect(0, 2), label) {
		s.isDiscarding, s.form.Focus = !s.isDiscarding, 0
	}
	s.form.SetLastHelp(i18n.T("saved_run.kept_help"))
	return !s.form.Button(s.dialog.ButtonRect(1, 2), "common.back") && !s.BackPressed(in)
}

func (s *screen) helpFor(run *runstore.Entry) msg.ID {
	switch {
	case s.isDiscarding:
		return "saved_run.discard_help"
	case run.IsOnline:
		return "saved_run.online_help"
	case run.IsParty():
		return "saved_run.couch_help"
	}
	return "saved_run.solo_help"
}

func (s *screen) pick(run runstore.Entry) {
	if !s.isDiscarding {
		s.loading.Start(func() (result loadResult) {
			result.run, result.err = s.store.LoadSavedRun(run.Run)
			return result
		})
		return
	}
	s.isDiscarding = false
	s.Open(&menu.ConfirmDialog{
		Context: s.Context, Title: msg.New("saved_run.discard_title"), Yes: "saved_run.discard", No: "saved_run.keep",
		Text:      msg.New("saved_run.discard_text", s.stageName(&run), history.FormatClock(run.Seconds)),
		OnConfirm: func() { s.store.DiscardSavedRun(run.Run) },
	})
}

func (s *screen) Draw() {
	c, title, accept, now := s.Canvas, msg.ID("saved_run.title"), msg.ID("saved_run.continue"), time.Now()
	if s.isDiscarding {
		title, accept = "saved_run.discard_which", "saved_run.discard"
	}
	if s.form.Focus >= len(s.runs) {
		accept = "hint.go"
	}
	s.dialog.Draw(c, i18n.T(title))
	s.list.DrawTiles(c, len(s.runs), s.form.Focus, func(row image.Rectangle, i int) { s.drawRow(row, &s.runs[i], now) })
	s.form.Draw(c)
	note, clr := s.form.Help(), canvas.Muted
	if s.err != nil {
		note, clr = i18n.Error(s.err), canvas.Bad
	}
	widget.DrawCenteredParagraph(c, s.note, canvas.Body.WithColor(clr), note)
	widget.DrawFooter(c, s.Hint("hint.choose", action.Up, action.Down), s.Hint(accept, action.Accept), s.Hint("common.back", action.Back))
}
