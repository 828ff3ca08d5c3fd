package widget

import (
	"image"

	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
)

// DockHeight is that of a DockButton.
const DockHeight = 34

// DockButton is a small button, with its icon over its label. Left and right move along a row of them.
func (f *Form) DockButton(box image.Rectangle, icon string, label msg.ID) bool {
	return f.addPressable(control{kind: dockButtonControl, box: box, icon: icon, label: msg.New(label)})
}

// dockStep is the step that left or right makes along a dock, and not off its ends.
func (f *Form) dockStep() int {
	step := f.in.Repeated.Axis(input.Left, input.Right)
	if next := f.Focus + step; next < 0 || next >= len(f.controls) || f.controls[next].kind != dockButtonControl {
		return 0
	}
	return step
}

// IsDockFocused reports whether a DockButton has the focus.
func (f *Form) IsDockFocused() bool { return f.focusIs(dockButtonControl) }

func (k *control) drawDockButton(c *canvas.Canvas, focused bool) {
	clr, inside := drawButtonBackground(c, k.box, focused), k.box.Inset(2)
	c.DrawText(canvas.CutBottom(&inside, canvas.LineHeight+1), canvas.Body.WithColor(clr).Centered(), i18n.Text(k.label))
	c.DrawSprite(inside, k.icon)
}
