package menu

import (
	"image"

	"altair/data/msg"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// Dialog is a panel in the middle of the window, with a title and a row of buttons.
type Dialog struct{ Panel, Title, Body, Buttons image.Rectangle }

// LayOutDialog centres a dialog on the page.
func (ctx *Context) LayOutDialog(width, height int) Dialog {
	d := Dialog{Panel: canvas.Centered(ctx.PageBounds(), width, height)}
	d.Body = d.Panel.Inset(canvas.Padding + 4)
	d.Title = canvas.CutTop(&d.Body, 24)
	d.Buttons = canvas.CutBottom(&d.Body, widget.ButtonHeight)
	return d
}

// ButtonRect is the box of the i-th of count buttons.
func (d Dialog) ButtonRect(i, count int) image.Rectangle {
	return canvas.Column(d.Buttons, i, count, widget.Gap)
}

// Draw paints the panel and its title.
func (d Dialog) Draw(c *canvas.Canvas, title string) {
	c.MarkOverlay(d.Panel)
	c.DrawPanel(d.Panel)
	c.DrawText(canvas.CutTop(&d.Title, 12), canvas.Heading.WithColor(canvas.Gold).Centered(), title)
	c.DrawDivider(d.Title)
}

const coinsHeight = 20

// ConfirmDialog asks before an action that cannot be undone. Its focus starts on No.
type ConfirmDialog struct {
	*Context
	Title, Text msg.Message
	Yes, No     msg.ID
	OnConfirm   func()
	// Coins, unless it is empty, is an amount to show above the text, in large gold type.
	Coins msg.Message

	form   widget.Form
	dialog Dialog
}

func (*ConfirmDialog) Name() string { return "question" }

func (d *ConfirmDialog) Update(in *input.State) bool {
	const width, frame, minTextHeight = 300, 72, 40
	textHeight := d.Canvas.ParagraphHeight(canvas.Body, d.LayOutDialog(width, frame).Body.Dx(), i18n.Text(d.Text))
	if !d.Coins.IsZero() {
		textHeight += coinsHeight
	}
	d.dialog = d.LayOutDialog(width, frame+max(textHeight+widget.Gap, minTextHeight))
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
	if d.Coins.IsZero() {
		canvas.CutTop(&body, widget.Gap)
	} else {
		line := canvas.CutTop(&body, coinsHeight)
		widget.DrawCenteredIconLabel(d.Canvas, line, "glyph/coin", canvas.Heading.WithColor(canvas.Gold), i18n.Text(d.Coins))
	}
	d.Canvas.DrawParagraph(&body, canvas.Body.WithColor(canvas.Bright).Centered(), i18n.Text(d.Text))
	d.form.Draw(d.Canvas)
	widget.DrawFooter(d.Canvas, d.Hint("hint.choose", action.Left, action.Right), d.Hint("hint.go", action.Accept), d.Hint(d.No, action.Back))
}

// Entry is a line of a menu.
type Entry struct {
	Icon               string
	Label, Description msg.ID
	Args               []any // of the label
	DescriptionArgs    []any
	Badge              int // a count, shown only in a ButtonRow
	OnSelect           func()
}

// ListDialog is a short menu, whose first button closes it.
type ListDialog struct {
	*Context
	Title   msg.ID
	Entries func() []Entry

	form   widget.Form
	dialog Dialog
}

func (*ListDialog) Name() string { return "menu" }

func (m *ListDialog) Update(in *input.State) bool {
	const width, frame = 210, 72
	open := !m.BackPressed(in) && !in.Consume(action.Menu)
	entries := append([]Entry{{Icon: "icon/menu-play", Label: "common.back", OnSelect: func() { open = false }}}, m.Entries()...)
	extra, textWidth := 0, m.LayOutDialog(width, frame).Buttons.Dx()
	for _, entry := range entries { // descriptions are drawn in place of the buttons
		extra = max(extra, m.Canvas.ParagraphHeight(canvas.Body, textWidth, i18n.T(entry.Description, entry.DescriptionArgs...))-widget.ButtonHeight)
	}
	m.dialog = m.LayOutDialog(width, frame+extra+len(entries)*(widget.ButtonHeight+widget.Gap))
	m.dialog.Buttons.Min.Y -= extra
	m.form.Begin(in, m.Sounds)
	ButtonColumn(&m.form, &m.dialog.Body, entries)
	return open
}

func (m *ListDialog) Draw() {
	m.dialog.Draw(m.Canvas, i18n.T(m.Title))
	m.form.Draw(m.Canvas)
	note := m.dialog.Buttons
	m.Canvas.DrawParagraph(&note, canvas.Body.WithColor(canvas.Muted).Centered(), m.form.Help())
	widget.DrawFooter(m.Canvas, m.FormHints(&m.form, "common.back")...)
}

// ButtonColumn cuts buttons off the top of a column, closer together if it is too short for them. Their descriptions become the
// form's help.
func ButtonColumn(form *widget.Form, column *image.Rectangle, entries []Entry) {
	pitch := min(widget.ButtonHeight+widget.Gap, (column.Dy()+widget.Gap)/max(len(entries), 1))
	for _, entry := range entries {
		box := canvas.CutTop(column, min(widget.ButtonHeight, pitch-1))
		canvas.CutTop(column, pitch-box.Dy())
		if form.IconButton(box, entry.Icon, entry.Label, entry.Args...) {
			entry.OnSelect()
		}
		form.SetLastHelp(i18n.T(entry.Description, entry.DescriptionArgs...))
	}
}

// ButtonRow is ButtonColumn for small buttons side by side.
func ButtonRow(form *widget.Form, row image.Rectangle, entries []Entry) {
	labels := make([]msg.ID, len(entries))
	for i, entry := range entries {
		labels[i] = entry.Label
	}
	boxes := widget.LabelColumns(row, widget.Gap/2, labels...)
	for i, entry := range entries {
		if form.DockButton(boxes[i], entry.Icon, entry.Label, entry.Badge) {
			entry.OnSelect()
		}
		form.SetLastHelp(i18n.T(entry.Description, entry.DescriptionArgs...))
	}
}
