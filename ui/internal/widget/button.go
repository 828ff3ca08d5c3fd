package widget

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data/fixed"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// Button reports whether it was pressed.
func (f *Form) Button(box image.Rectangle, label string) bool { return f.IconButton(box, "", label) }

// IconButton is a Button with a sprite before its label. Either may be empty.
func (f *Form) IconButton(box image.Rectangle, icon, label string) bool {
	return f.press(control{kind: button, box: box, icon: icon, label: label})
}

// Item is a box that takes the focus and is pressed like a button, but which its owner draws. Tile
// is the usual background.
func (f *Form) Item(box image.Rectangle) (focused, pressed bool) { return f.NamedItem(box, "") }

// NamedItem is an Item that a script which drives the window can seek.
func (f *Form) NamedItem(box image.Rectangle, label string) (focused, pressed bool) {
	pressed = f.press(control{kind: item, box: box, label: label})
	return f.LastHasFocus(), pressed
}

func (f *Form) press(c control) bool {
	pressed := f.add(c) && (f.in.Take(input.Accept) || f.in.Clicked(c.box))
	if pressed {
		f.sounds.Cue(cue.Accept)
	}
	return pressed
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
