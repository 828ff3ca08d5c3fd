package widget

import (
	"image"

	"altair/assets"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// The heights of controls, and the room between two.
const (
	ButtonHeight = 20
	ChoiceHeight = 15
	Gap          = 4
)

// Draw shows the controls that were last declared. A field's keyboard may lie over what is near it,
// so a form with a field is best drawn last.
func (f *Form) Draw(c *canvas.Canvas) {
	for i := range f.controls {
		if f.controls[i].box.Empty() { // scrolled out of a List
			continue
		}
		switch control, focused := &f.controls[i], i == f.Focus; control.kind {
		case buttonControl:
			control.drawButton(c, focused)
		case choiceControl:
			control.drawChoice(c, focused && !control.locked)
		case fieldControl:
			control.drawField(c, focused, focused && f.IsTyping())
		case sliderControl:
			control.drawSlider(c, focused)
		case dockButtonControl:
			control.drawDockButton(c, focused)
		case itemControl:
		}
	}
	f.window = c.Bounds()
	if f.popup != nil {
		f.popup.draw(c)
	}
}

// DrawTile draws the background of anything that can have the focus.
func DrawTile(c *canvas.Canvas, box image.Rectangle, focused bool) {
	if focused {
		c.DrawPlate(box, assets.Night[3], canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second)))
	} else {
		c.DrawPlate(box, assets.Night[2], canvas.Dark)
	}
}

// drawLabel stops short of the control's value.
func (k *control) drawLabel(c *canvas.Canvas, right int) {
	c.DrawText(image.Rect(k.box.Min.X+5, k.box.Min.Y, right, k.box.Max.Y), canvas.Body.WithColor(canvas.Plain), i18n.Text(k.label))
}
