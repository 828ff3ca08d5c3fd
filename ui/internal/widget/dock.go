package widget

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// DockHeight is that of a DockButton.
const DockHeight = 34

// DockButton is a small button, with its icon over its label. Left and right move along a row of them.
func (f *Form) DockButton(box image.Rectangle, icon, label string) bool {
	return f.press(control{kind: docked, box: box, icon: icon, label: label})
}

// dockStep is the step that left or right makes along a dock, and not off its ends.
func (f *Form) dockStep() int {
	step := f.in.Repeated.Axis(input.Left, input.Right)
	if next := f.Focus + step; next < 0 || next >= len(f.controls) || f.controls[next].kind != docked {
		return 0
	}
	return step
}

// InDock reports whether a DockButton has the focus.
func (f *Form) InDock() bool { return f.focusIs(docked) }

func (k *control) drawDocked(c *canvas.Canvas, focused bool) {
	ink, inside := buttonPlate(c, k.box, focused), k.box.Inset(2)
	c.Text(canvas.CutBottom(&inside, canvas.LineHeight+1), canvas.Body.In(ink).Centred(), k.label)
	c.Sprite(inside, k.icon)
}
