package menu

import (
	"image"

	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// Entry is a line of a menu.
type Entry struct {
	Icon               string
	Label, Description msg.ID
	Args               []any // of the label
	OnSelect           func()
}

// ListDialog is a short menu, whose first button closes it.
type ListDialog struct {
	*Context
	Title   msg.ID
	Entries func() []Entry

	form        widget.Form
	dialog      Dialog
	description string
}

func (*ListDialog) Name() string { return "menu" }

func (m *ListDialog) Update(in *input.State) bool {
	const width, frame = 210, 72
	open := !m.BackPressed(in) && !in.Consume(input.Menu)
	entries := append([]Entry{{Icon: "icon/menu-play", Label: "common.back", OnSelect: func() { open = false }}}, m.Entries()...)
	m.dialog = m.LayOutDialog(width, frame+len(entries)*(widget.ButtonHeight+widget.Gap))
	m.form.Begin(in, m.Sounds)
	m.description = ButtonColumn(&m.form, &m.dialog.Body, entries)
	return open
}

func (m *ListDialog) Draw() {
	m.dialog.Draw(m.Canvas, i18n.T(m.Title))
	m.form.Draw(m.Canvas)
	note := m.dialog.Buttons
	m.Canvas.DrawParagraph(&note, canvas.Body.WithColor(canvas.Muted).Centered(), m.description)
	widget.DrawFooter(m.Canvas, m.Hint("hint.choose", input.Up, input.Down), m.Hint("hint.go", input.Accept), m.Hint("common.back", input.Back))
}

// ButtonColumn puts buttons down a column, and returns what the focused one is about.
func ButtonColumn(form *widget.Form, column *image.Rectangle, entries []Entry) (description string) {
	for _, entry := range entries {
		if form.IconButton(CutButtonRect(column), entry.Icon, entry.Label, entry.Args...) {
			entry.OnSelect()
		}
		if form.LastHasFocus() {
			description = i18n.T(entry.Description)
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
			description = i18n.T(entry.Description)
		}
	}
	return description
}
