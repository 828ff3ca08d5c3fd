package menu

import (
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// ConfirmDialog asks before a step that cannot be taken back. Its focus starts on No.
type ConfirmDialog struct {
	*Context
	Title, Text msg.Message
	Yes, No     msg.ID
	OnConfirm   func()

	form   widget.Form
	dialog Dialog
}

func (*ConfirmDialog) Name() string { return "question" }

func (d *ConfirmDialog) Update(in *input.State) bool {
	d.dialog = d.LayOutDialog(300, 112)
	d.form.Begin(in, d.Sounds)
	declined := d.form.Button(d.dialog.ButtonRect(0, 2), d.No) || d.BackPressed(in)
	if d.form.Button(d.dialog.ButtonRect(1, 2), d.Yes) {
		d.OnConfirm()
		return false
	}
	return !declined
}

func (d *ConfirmDialog) Draw() {
	body := d.dialog.Body
	d.dialog.Draw(d.Canvas, i18n.Text(d.Title))
	canvas.CutTop(&body, widget.Gap)
	d.Canvas.DrawParagraph(&body, canvas.Body.WithColor(canvas.Bright).Centered(), i18n.Text(d.Text))
	d.form.Draw(d.Canvas)
	widget.DrawFooter(d.Canvas, d.Hint("hint.choose", input.Left, input.Right), d.Hint("hint.go", input.Accept), d.Hint(d.No, input.Back))
}
