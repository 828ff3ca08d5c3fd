package menu

import (
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// Question is a Sheet that asks before a step that cannot be taken back. Its focus starts on No.
type Question struct {
	*Kit
	Title, Text, Yes, No string
	Then                 func()

	form   widget.Form
	dialog Dialog
}

func (*Question) Name() string { return "question" }

func (q *Question) Update(in *input.State) bool {
	q.dialog = q.Dialog(300, 112)
	q.form.Begin(in, q.Sounds)
	declined := q.form.Button(q.dialog.Button(0, 2), q.No) || q.WentBack(in)
	if q.form.Button(q.dialog.Button(1, 2), q.Yes) {
		q.Then()
		return false
	}
	return !declined
}

func (q *Question) Draw() {
	body := q.dialog.Body
	q.dialog.Draw(q.Canvas, q.Title)
	canvas.CutTop(&body, widget.Gap)
	q.Canvas.Paragraph(&body, canvas.Body.In(canvas.Bright).Centred(), q.Text)
	q.form.Draw(q.Canvas)
	widget.Footer(q.Canvas, q.Hint("Choose", input.Left, input.Right), q.Hint("Go", input.Accept), q.Hint(q.No, input.Back))
}
