package menu

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// Entry is a line of a menu.
type Entry struct {
	Icon, Label, Description string
	OnSelect                 func()
}

// ListDialog is a Sheet that is only a short menu, under a line that closes it.
type ListDialog struct {
	*Context
	Title   string
	Entries func() []Entry

	form        widget.Form
	dialog      Dialog
	description string
}

func (*ListDialog) Name() string { return "menu" }

func (m *ListDialog) Update(in *input.State) bool {
	const width, frame = 210, 72
	open := !m.BackPressed(in) && !in.Consume(input.Menu)
	entries := append([]Entry{{Icon: "icon/menu-play", Label: "Back", OnSelect: func() { open = false }}}, m.Entries()...)
	m.dialog = m.LayOutDialog(width, frame+len(entries)*(widget.ButtonHeight+widget.Gap))
	m.form.Begin(in, m.Sounds)
	m.description = ButtonColumn(&m.form, &m.dialog.Body, entries)
	return open
}

func (m *ListDialog) Draw() {
	m.dialog.Draw(m.Canvas, m.Title)
	m.form.Draw(m.Canvas)
	note := m.dialog.Buttons
	m.Canvas.DrawParagraph(&note, canvas.Body.WithColor(canvas.Muted).Centered(), m.description)
	widget.DrawFooter(m.Canvas, m.Hint("Choose", input.Up, input.Down), m.Hint("Go", input.Accept), m.Hint("Back", input.Back))
}

// ButtonColumn puts buttons down a column, and returns what the focused one is about.
func ButtonColumn(form *widget.Form, column *image.Rectangle, entries []Entry) (description string) {
	for _, entry := range entries {
		if form.IconButton(CutButtonRect(column), entry.Icon, entry.Label) {
			entry.OnSelect()
		}
		if form.LastHasFocus() {
			description = entry.Description
		}
	}
	return description
}

// ButtonRow puts buttons side by side in a row, and returns what the focused one is about.
func ButtonRow(form *widget.Form, row image.Rectangle, entries []Entry) (description string) {
	for i, entry := range entries {
		if form.DockButton(canvas.Column(row, i, len(entries), widget.Gap/2), entry.Icon, entry.Label) {
			entry.OnSelect()
		}
		if form.LastHasFocus() {
			description = entry.Description
		}
	}
	return description
}
