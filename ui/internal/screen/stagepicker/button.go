package stagepicker

import (
	"image"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// Button shows a stage's picture and name on another screen.
type Button struct {
	Box     image.Rectangle
	Focused bool
}

// Update adds the button to a form, and reports whether it was pressed.
func (b *Button) Update(form *widget.Form) (pressed bool) {
	b.Focused, pressed = form.NamedItem(b.Box, "stage.label")
	form.SetLastHelp(i18n.T("stage.help"))
	return pressed
}

// Draw gives the picture whatever room the name leaves.
func (b *Button) Draw(ctx *menu.Context, rules *data.Rules, id data.MapID) {
	const minTextWidth = 58
	c, box, name := ctx.Canvas, b.Box.Inset(2), i18n.Content(rules.Maps[id].Name)
	widget.DrawTile(c, b.Box, b.Focused)
	width := minTextWidth
	for width < box.Dx()-widget.Gap && c.ParagraphHeight(canvas.Body, width, name) > 2*canvas.LineHeight {
		width++
	}
	text := canvas.Centered(canvas.CutRight(&box, width), width, 3*canvas.LineHeight)
	if canvas.CutRight(&box, widget.Gap); !box.Empty() {
		ctx.DrawStagePicture(box, rules, id)
	}
	c.DrawText(canvas.CutTop(&text, canvas.LineHeight), canvas.Body.WithColor(canvas.Info), i18n.T("stage.link"))
	c.DrawParagraph(&text, canvas.Body.WithColor(canvas.Gold), name)
}
