package menu

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// Entry is a line of a menu.
type Entry struct {
	Icon, Label, About string
	Choose             func()
}

// Choices is a Sheet that is only a short menu, under a line that closes it.
type Choices struct {
	*Kit
	Title   string
	Entries func() []Entry

	form   widget.Form
	dialog Dialog
	about  string
}

func (*Choices) Name() string { return "menu" }

func (m *Choices) Update(in *input.State) bool {
	const width, frame = 210, 72
	open := !m.WentBack(in) && !in.Take(input.Menu)
	entries := append([]Entry{{Icon: "icon/menu-play", Label: "Back", Choose: func() { open = false }}}, m.Entries()...)
	m.dialog = m.Dialog(width, frame+len(entries)*(widget.ButtonHeight+widget.Gap))
	m.form.Begin(in, m.Sounds)
	m.about = Offer(&m.form, &m.dialog.Body, entries)
	return open
}

func (m *Choices) Draw() {
	m.dialog.Draw(m.Canvas, m.Title)
	m.form.Draw(m.Canvas)
	note := m.dialog.Buttons
	m.Canvas.Paragraph(&note, canvas.Body.In(canvas.Muted).Centred(), m.about)
	widget.Footer(m.Canvas, m.Hint("Choose", input.Up, input.Down), m.Hint("Go", input.Accept), m.Hint("Back", input.Back))
}

// Offer puts buttons down a column, and returns what the focused one is about.
func Offer(form *widget.Form, column *image.Rectangle, entries []Entry) (about string) {
	for _, entry := range entries {
		if form.IconButton(NextButton(column), entry.Icon, entry.Label) {
			entry.Choose()
		}
		if form.LastHasFocus() {
			about = entry.About
		}
	}
	return about
}

// Dock puts buttons side by side in a row, and returns what the focused one is about.
func Dock(form *widget.Form, row image.Rectangle, entries []Entry) (about string) {
	for i, entry := range entries {
		if form.DockButton(canvas.Column(row, i, len(entries), widget.Gap/2), entry.Icon, entry.Label) {
			entry.Choose()
		}
		if form.LastHasFocus() {
			about = entry.About
		}
	}
	return about
}
