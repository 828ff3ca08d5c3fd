package ui

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/cue"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// What the screens' layouts have in common.

const (
	pageMargin = 10
	// veil is how much a fight is darkened behind a full screen of panels.
	veil = 0.6
)

// page is the room for a screen's panels, clear of the hints.
func (a *app) page() image.Rectangle {
	page := a.canvas.Page()
	canvas.CutBottom(&page, widget.HintsHeight-pageMargin/2)
	return page.Inset(pageMargin)
}

func (a *app) hint(does string, actions ...input.Action) widget.Hint {
	return widget.Hint{Key: a.reader.Bindings.Prompt(actions...), Does: does}
}

// sideways is the hint for left and right, on a screen with both settings and a class picker.
func (a *app) sideways(form *widget.Form) widget.Hint {
	if form.Choosing() {
		return a.hint("Change", input.Left, input.Right)
	}
	return a.hint("Class", input.Left, input.Right)
}

// wentBack reports whether the player asked to go back a step.
func (a *app) wentBack(in *input.State) bool {
	pressed := in.Take(input.Back)
	if pressed {
		a.sounds.Cue(cue.Back)
	}
	return pressed
}

// nextButton cuts a button's place off the top of a column.
func nextButton(column *image.Rectangle) image.Rectangle {
	box := canvas.CutTop(column, widget.ButtonHeight)
	canvas.CutTop(column, widget.Gap)
	return box
}

// dialog is a panel in the middle of the window, with a title and a row of buttons.
type dialog struct{ panel, title, body, buttons image.Rectangle }

func (a *app) dialog(width, height int) dialog {
	d := dialog{panel: canvas.Centred(a.page(), width, height)}
	d.body = d.panel.Inset(canvas.Padding + 4)
	d.title = canvas.CutTop(&d.body, 24)
	d.buttons = canvas.CutBottom(&d.body, widget.ButtonHeight)
	return d
}

func (d dialog) button(i, count int) image.Rectangle {
	return canvas.Column(d.buttons, i, count, widget.Gap)
}

func (d dialog) draw(c *canvas.Canvas, title string) {
	c.Panel(d.panel)
	c.Text(canvas.CutTop(&d.title, 12), canvas.Heading.In(canvas.Gold).Centred(), title)
	c.Rule(d.title)
}
