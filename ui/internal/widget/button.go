package widget

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// Button reports whether it was pressed.
func (f *Form) Button(box image.Rectangle, label msg.ID, args ...any) bool {
	return f.IconButton(box, "", label, args...)
}

// IconButton is a Button with a sprite before its label. Either may be empty.
func (f *Form) IconButton(box image.Rectangle, icon string, label msg.ID, args ...any) bool {
	return f.addPressable(control{kind: buttonControl, box: box, icon: icon, label: msg.New(label, args...)})
}

// Item is a box that takes the focus and is pressed like a button, but which its owner draws. DrawTile
// draws the usual background.
func (f *Form) Item(box image.Rectangle) (focused, pressed bool) { return f.NamedItem(box, "") }

// NamedItem is an Item with a label, by which the UI driver can find it.
func (f *Form) NamedItem(box image.Rectangle, label msg.ID, args ...any) (focused, pressed bool) {
	pressed = f.addPressable(control{kind: itemControl, box: box, label: msg.New(label, args...)})
	return f.LastHasFocus(), pressed
}

func (f *Form) addPressable(c control) bool {
	pressed := f.addControl(c) && (f.in.Consume(action.Accept) || f.in.Clicked(c.box))
	if pressed {
		f.sounds.Play(cue.Accept)
	}
	return pressed
}

func (k *control) drawButton(c *canvas.Canvas, focused bool) {
	const iconWidth, cursorWidth = 24, 17
	line, style := k.box, canvas.Heading.WithColor(drawButtonBackground(c, k.box, focused)).Centered()
	label := i18n.Text(k.label)
	var nudge image.Point
	if focused {
		nudge.X = int(2.9 * c.Pulse(fixed.Second))
	}
	switch {
	case k.icon != "" && k.label.IsZero():
		c.DrawSprite(line, k.icon)
	case k.icon != "": // at the left, so that a column of them lines up
		c.DrawSprite(canvas.CutLeft(&line, iconWidth).Add(nudge), k.icon)
		canvas.CutLeft(&line, Gap)
		style.Align = canvas.AlignStart
	case focused && line.Dx()-c.TextWidth(style.Font, label) >= 2*cursorWidth:
		c.DrawSprite(canvas.Box(line.Min.X, line.Min.Y, cursorWidth, line.Dy()).Add(nudge), "glyph/cursor")
	}
	if c.TextWidth(style.Font, label) > line.Dx()-Gap {
		style.Font = canvas.Body
	}
	c.DrawText(line, style, label)
}

// drawButtonBackground draws the background of a button, and returns the text colour that suits it.
func drawButtonBackground(c *canvas.Canvas, box image.Rectangle, focused bool) color.RGBA {
	if !focused {
		DrawTile(c, box, false)
		return canvas.Plain
	}
	c.DrawRaisedTile(box, assets.Ember[0], focusColor(c))
	return canvas.Bright
}

// DockHeight is the height of a DockButton.
const DockHeight = 34

// DockButton is a small button, with its icon over its label. Left and right move along a row of them.
// A badge of 0 is not shown.
func (f *Form) DockButton(box image.Rectangle, icon string, label msg.ID, badge int) bool {
	return f.addPressable(control{kind: dockButtonControl, box: box, icon: icon, label: msg.New(label), badge: badge})
}

// LabelColumns divides a row among labels: equally, or by their widths if one would not fit.
func LabelColumns(row image.Rectangle, gap int, labels ...msg.ID) []image.Rectangle {
	widths := make([]int, len(labels))
	for i, label := range labels {
		widths[i] = canvas.MaxBodyWidth(i18n.T(label)) + Gap
	}
	return canvas.Columns(row, gap, widths...)
}

// dockStep is how far left or right moves the focus along a dock. It stops at the ends.
func (f *Form) dockStep() int {
	step := f.in.Repeated.Axis(action.Left, action.Right)
	if next := f.Focus + step; next < 0 || next >= len(f.controls) || f.controls[next].kind != dockButtonControl {
		return 0
	}
	return step
}

// IsDockFocused reports whether a DockButton has the focus.
func (f *Form) IsDockFocused() bool { return f.focusIs(dockButtonControl) }

func (k *control) drawDockButton(c *canvas.Canvas, focused bool) {
	clr, inside := drawButtonBackground(c, k.box, focused), k.box.Inset(2)
	label, height := i18n.Text(k.label), canvas.LineHeight+1
	if c.TextWidth(canvas.Body, label) > inside.Dx() {
		inside.Max.Y, height = k.box.Max.Y, 2*canvas.LineHeight
	}
	caption := canvas.CutBottom(&inside, height)
	c.DrawSprite(inside, k.icon)
	c.DrawText(caption, canvas.Body.WithColor(clr).Centered(), label)
	if box := k.box; k.badge > 0 {
		DrawCountBadge(c, canvas.CutTop(&box, 7), focusColor(c), canvas.Gold, k.badge)
	}
}
