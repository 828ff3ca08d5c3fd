package widget

import (
	"image"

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

// Draw shows the controls that were last declared.
func (f *Form) Draw(c *canvas.Canvas) {
	for i := range f.controls {
		switch control, focused := &f.controls[i], i == f.Focus; control.kind {
		case button:
			control.drawButton(c, focused)
		case choice:
			control.drawChoice(c, focused && !control.locked)
		case field:
			control.drawField(c, focused)
		}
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
	style := canvas.Heading.In(canvas.Plain).Centred()
	if !focused {
		Tile(c, k.box, false)
		c.Text(k.box, style, k.label)
		return
	}
	c.Plate(k.box, assets.Ember[0], canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second)))
	style.Ink = canvas.Bright
	c.Text(k.box, style, k.label)
	nudge := int(2.9 * c.Pulse(fixed.Second))
	c.Sprite(canvas.Box(k.box.Min.X+3+nudge, k.box.Min.Y, 11, k.box.Dy()), "glyph/cursor")
}

// choiceParts is the right of a choice: its value between two arrows.
func choiceParts(box image.Rectangle) (back, value, forward image.Rectangle) {
	value = canvas.CutRight(&box, 100)
	forward = canvas.CutRight(&value, 14)
	return canvas.CutLeft(&value, 14), value, forward
}

func (k *control) drawChoice(c *canvas.Canvas, focused bool) {
	back, value, forward := choiceParts(k.box)
	if !k.locked {
		Tile(c, k.box, focused)
		arrows := canvas.Heading.In(canvas.Faint).Centred()
		if focused {
			arrows.Ink = canvas.Gold
		}
		c.Text(back, arrows, "<")
		c.Text(forward, arrows, ">")
	}
	c.Text(k.box.Inset(5), canvas.Body.In(canvas.Plain), k.label)
	c.Text(value, canvas.Body.In(canvas.Gold).Centred(), k.value)
}

func (k *control) drawField(c *canvas.Canvas, focused bool) {
	rim := assets.Night[3]
	if focused {
		rim = canvas.Gold
	}
	c.Plate(k.box, canvas.Dark, rim)
	line := k.box.Inset(5)
	c.Flow(&line, canvas.Body.In(canvas.Muted), k.label+"  ")
	c.Flow(&line, canvas.Body.In(canvas.Bright), k.value)
	if focused {
		Caret(c, canvas.Centred(canvas.CutLeft(&line, 3), 1, 9))
	}
}

// Caret blinks where typing will appear.
func Caret(c *canvas.Canvas, box image.Rectangle) {
	if c.Now%fixed.Second < fixed.Second*2/3 {
		c.Fill(box, canvas.Gold)
	}
}
