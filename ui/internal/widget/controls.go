package widget

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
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
		case button:
			control.drawButton(c, focused)
		case choice:
			control.drawChoice(c, focused && !control.locked)
		case field:
			control.drawField(c, focused, focused && f.Typing())
		case slider:
			control.drawSlider(c, focused)
		case docked:
			control.drawDocked(c, focused)
		case item:
		}
	}
	f.window = c.Bounds()
	if f.popup != nil {
		f.popup.draw(c)
	}
}

// Tile draws the background of anything that can have the focus.
func Tile(c *canvas.Canvas, box image.Rectangle, focused bool) {
	if focused {
		c.Plate(box, assets.Night[3], canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second)))
	} else {
		c.Plate(box, assets.Night[2], canvas.Dark)
	}
}

func (k *control) drawButton(c *canvas.Canvas, focused bool) {
	const iconWidth, cursorWidth = 24, 17
	line, style := k.box, canvas.Heading.In(buttonPlate(c, k.box, focused)).Centred()
	var nudge image.Point
	if focused {
		nudge.X = int(2.9 * c.Pulse(fixed.Second))
	}
	switch {
	case k.icon != "" && k.label == "":
		c.Sprite(line, k.icon)
	case k.icon != "": // at the left, so that a column of them lines up
		c.Sprite(canvas.CutLeft(&line, iconWidth).Add(nudge), k.icon)
		canvas.CutLeft(&line, Gap)
		style.Align = canvas.Start
	case focused && line.Dx()-c.Measure(style.Font, k.label) >= 2*cursorWidth:
		c.Sprite(canvas.Box(line.Min.X, line.Min.Y, cursorWidth, line.Dy()).Add(nudge), "glyph/cursor")
	}
	if c.Measure(style.Font, k.label) > line.Dx()-Gap {
		style.Font = canvas.Body
	}
	c.Text(line, style, k.label)
}

// buttonPlate draws the background of a button, and returns the ink that reads on it.
func buttonPlate(c *canvas.Canvas, box image.Rectangle, focused bool) color.RGBA {
	if !focused {
		Tile(c, box, false)
		return canvas.Plain
	}
	c.Plate(box, assets.Ember[0], canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second)))
	return canvas.Bright
}

// choiceParts is the right of a choice: its value between two arrows.
func choiceParts(box image.Rectangle, wide bool) (back, value, forward image.Rectangle) {
	width := 100
	if wide {
		width = box.Dx() * 3 / 4
	}
	value = canvas.CutRight(&box, width)
	forward = canvas.CutRight(&value, 14)
	return canvas.CutLeft(&value, 14), value, forward
}

func (k *control) drawChoice(c *canvas.Canvas, focused bool) {
	back, value, forward := choiceParts(k.box, k.wide)
	if !k.locked {
		Tile(c, k.box, focused)
		arrows := canvas.Heading.In(canvas.Faint).Centred()
		if focused {
			arrows.Ink = canvas.Gold
		}
		c.Text(back, arrows, "<")
		c.Text(forward, arrows, ">")
	}
	k.drawLabel(c, back.Min.X)
	c.Text(value, canvas.Body.In(canvas.Gold).Centred(), k.value)
}

// drawLabel stops short of the control's value.
func (k *control) drawLabel(c *canvas.Canvas, right int) {
	c.Text(image.Rect(k.box.Min.X+5, k.box.Min.Y, right, k.box.Max.Y), canvas.Body.In(canvas.Plain), k.label)
}

func (k *control) drawField(c *canvas.Canvas, focused, typing bool) {
	rim := assets.Night[3]
	if focused {
		rim = canvas.Gold
	}
	c.Plate(k.box, canvas.Dark, rim)
	line := k.box.Inset(5)
	c.Flow(&line, canvas.Body.In(canvas.Muted), k.label+"  ")
	c.Flow(&line, canvas.Body.In(canvas.Bright), k.value)
	if typing {
		Caret(c, canvas.Centred(canvas.CutLeft(&line, 3), 1, 9))
	}
}

// Caret blinks where typing will appear.
func Caret(c *canvas.Canvas, box image.Rectangle) {
	if c.Now%fixed.Second < fixed.Second*2/3 {
		c.Fill(box, canvas.Gold)
	}
}
