package gametype

import (
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// naming is the dialog that asks what to call a type that is being saved.
type naming struct {
	form   widget.Form
	field  widget.Field
	dialog menu.Dialog
}

func (s *sheet) beginNaming() {
	s.naming = &naming{field: widget.Field{Text: s.Settings.Title.String(), Limit: world.MaxNameLength}}
	s.updateNaming(&input.State{})
}

func (s *sheet) updateNaming(in *input.State) {
	n := s.naming
	n.dialog = s.Dialog(280, 116)
	n.form.Begin(in, s.Sounds)
	finished := n.form.Field(menu.NextButton(&n.dialog.Body), "Name", &n.field)
	pressed := n.form.Button(n.dialog.Button(0, 2), "Save")
	if n.form.Button(n.dialog.Button(1, 2), "Cancel") || s.WentBack(in) || (finished || pressed) && s.save(n.field.Text) {
		s.naming = nil
	}
}

func (s *sheet) drawNaming(c *canvas.Canvas) {
	n := s.naming
	c.Fill(c.Bounds(), canvas.Fade(canvas.Dark, menu.Veil))
	c.Fill(n.dialog.Panel.Inset(1), canvas.Dark)
	n.dialog.Draw(c, "Save your "+s.mode().Name)
	note, text, ink := n.dialog.Body, "Your guests see this name.", canvas.Muted
	if name, _ := world.NewName(n.field.Text); s.news.Text != "" {
		text, ink = s.news.Text, s.news.Ink
	} else if s.savedAs(name) >= 0 {
		text, ink = "This replaces the one that has the name now.", canvas.Amber
	}
	c.Paragraph(&note, canvas.Body.In(ink).Centred(), text)
	n.form.Draw(c)
	if n.form.Typing() {
		widget.Footer(c, s.TypingHints(&n.form)...)
	} else {
		widget.Footer(c, s.Hint("Choose", input.Up, input.Down), s.Hint("Go", input.Accept), s.Hint("Cancel", input.Back))
	}
}
