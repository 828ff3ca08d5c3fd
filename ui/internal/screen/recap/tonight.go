package recap

import (
	"altair/game/history"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// Tonight opens on a session's runs, and shows the whole night as soon as that has been fetched.
func (d Desk) Tonight(title string, session history.Night, whole func(history.Night) history.Night) menu.Sheet {
	if len(session.Runs) == 0 {
		s := &youngNight{Desk: d, title: title}
		s.Update(&input.State{})
		return s
	}
	r := d.recap(title, session)
	r.whole.Start(func() history.Night { return whole(session) })
	return r
}

// youngNight is the recap before the first run.
type youngNight struct {
	Desk
	title  string
	form   widget.Form
	dialog menu.Dialog
}

func (*youngNight) Name() string { return "recap" }

func (s *youngNight) Update(in *input.State) bool {
	s.dialog = s.Dialog(320, 164)
	s.form.Begin(in, s.Sounds)
	return !s.form.Button(s.dialog.Button(1, 3), "Close") && !s.WentBack(in)
}

func (s *youngNight) Draw() {
	s.dialog.Draw(s.Canvas, s.title)
	drawEmpty(s.Canvas, s.dialog.Body, "icon/menu-history", "The night is young", "After a run, its times, totals and awards are here.")
	s.form.Draw(s.Canvas)
	widget.Footer(s.Canvas, s.Hint("Close", input.Back))
}
