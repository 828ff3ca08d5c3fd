package gametype

import (
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// nameDialog is the dialog that asks what to call a type that is being saved.
type nameDialog struct {
	form   widget.Form
	field  widget.Field
	dialog menu.Dialog
}

func (s *screen) openNameDialog() {
	s.nameDialog = &nameDialog{field: widget.Field{Text: s.Settings.Title.String(), Limit: world.MaxNameLength}}
	s.updateNameDialog(&input.State{})
}

func (s *screen) updateNameDialog(in *input.State) {
	n := s.nameDialog
	n.dialog = s.LayOutDialog(280, 116)
	n.form.Begin(in, s.Sounds)
	finished := n.form.Field(menu.CutButtonRect(&n.dialog.Body), "Name", &n.field)
	pressed := n.form.Button(n.dialog.ButtonRect(0, 2), "Save")
	if n.form.Button(n.dialog.ButtonRect(1, 2), "Cancel") || s.BackPressed(in) || (finished || pressed) && s.saveTypeAs(n.field.Text) {
		s.nameDialog = nil
	}
}

func (s *screen) drawNameDialog(c *canvas.Canvas) {
	n := s.nameDialog
	c.Fill(c.Bounds(), canvas.Fade(canvas.Dark, menu.BackdropDim))
	c.Fill(n.dialog.Panel.Inset(1), canvas.Dark)
	n.dialog.Draw(c, "Save your "+s.mode().Name)
	note, text, ink := n.dialog.Body, "Your guests see this name.", canvas.Muted
	if name, _ := world.NewName(n.field.Text); s.banner.Text != "" {
		text, ink = s.banner.Text, s.banner.Color
	} else if s.savedIndexByName(name) >= 0 {
		text, ink = "This replaces the one that has the name now.", canvas.Amber
	}
	c.DrawParagraph(&note, canvas.Body.WithColor(ink).Centered(), text)
	n.form.Draw(c)
	if n.form.IsTyping() {
		widget.DrawFooter(c, s.TypingHints(&n.form)...)
	} else {
		widget.DrawFooter(c, s.Hint("Choose", input.Up, input.Down), s.Hint("Go", input.Accept), s.Hint("Cancel", input.Back))
	}
}
