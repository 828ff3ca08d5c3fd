package menu

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// Dialog is a panel in the middle of the window, with a title and a row of buttons.
type Dialog struct{ Panel, Title, Body, Buttons image.Rectangle }

// LayOutDialog lays one out.
func (ctx *Context) LayOutDialog(width, height int) Dialog {
	d := Dialog{Panel: canvas.Centered(ctx.PageBounds(), width, height)}
	d.Body = d.Panel.Inset(canvas.Padding + 4)
	d.Title = canvas.CutTop(&d.Body, 24)
	d.Buttons = canvas.CutBottom(&d.Body, widget.ButtonHeight)
	return d
}

// ButtonRect is the place of one button in a row of so many.
func (d Dialog) ButtonRect(i, count int) image.Rectangle {
	return canvas.Column(d.Buttons, i, count, widget.Gap)
}

// Draw paints the panel and its title.
func (d Dialog) Draw(c *canvas.Canvas, title string) {
	c.DrawPanel(d.Panel)
	c.DrawText(canvas.CutTop(&d.Title, 12), canvas.Heading.WithColor(canvas.Gold).Centered(), title)
	c.DrawDivider(d.Title)
}
