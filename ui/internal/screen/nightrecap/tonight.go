package nightrecap

import (
	"altair/data/msg"
	"altair/game/history"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// Titles for NewTonight.
const (
	SoFarTitle msg.ID = "recap.tonight_so_far"
	FinalTitle msg.ID = "recap.night_over"
)

// NewTonight opens on a session's runs, and shows the whole night as soon as that has been fetched.
func (f Factory) NewTonight(id msg.ID, session history.Night, whole func(history.Night) history.Night) menu.Screen {
	title := i18n.T(id)
	if len(session.Runs) == 0 {
		s := &emptyNightDialog{Factory: f, title: title}
		s.Update(&input.State{})
		return s
	}
	r := f.newRecap(title, session)
	r.nightTask.Start(func() history.Night { return whole(session) })
	return r
}

// emptyNightDialog is the recap before the first run.
type emptyNightDialog struct {
	Factory
	title  string
	form   widget.Form
	dialog menu.Dialog
}

func (*emptyNightDialog) Name() string { return "recap" }

func (s *emptyNightDialog) Update(in *input.State) bool {
	s.dialog = s.LayOutDialog(320, 164)
	s.form.Begin(in, s.Sounds)
	return !s.form.Button(s.dialog.ButtonRect(1, 3), "Close") && !s.BackPressed(in)
}

func (s *emptyNightDialog) Draw() {
	s.dialog.Draw(s.Canvas, s.title)
	drawPlaceholder(s.Canvas, s.dialog.Body, "icon/menu-history", "The night is young", "After a run, its times, totals and awards are here.")
	s.form.Draw(s.Canvas)
	widget.DrawFooter(s.Canvas, s.Hint("Close", input.Back))
}
