package widget

import (
	"image"
	"iter"

	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

const (
	scrollbarWidth = 5
	leastThumb     = 12
)

// List is a column of a form's controls that scrolls: after the focus, by the wheel, or by its bar.
// Set Box, RowHeight and Gap, declare one control in each of Rows, and Draw the bar.
type List struct {
	Box            image.Rectangle
	RowHeight, Gap int

	count, top int
	dragging   bool
}

// Rows gives the box of each row in turn. One that is out of view has an empty box, and its control
// must be declared all the same, so that the focus can reach it.
func (l *List) Rows(f *Form, count int) iter.Seq2[int, image.Rectangle] {
	l.count = count
	first := len(f.controls)
	focused := f.Focus - first
	inList := focused >= 0 && focused < count
	if scrolled := l.scroll(f.in); inList && !scrolled {
		l.top = min(max(l.top, focused-l.shown()+1), focused)
	}
	if l.top = max(min(l.top, count-l.shown()), 0); inList {
		f.Focus = first + min(max(focused, l.top), l.top+l.shown()-1)
	}
	return func(yield func(int, image.Rectangle) bool) {
		for i := range count {
			if !yield(i, l.Row(i)) {
				return
			}
		}
	}
}

// scroll reports whether the mouse moved the view.
func (l *List) scroll(in *input.State) bool {
	bar := l.bar()
	if l.dragging = l.dragging && in.Held.Has(input.Click) || !bar.Empty() && in.Clicked(bar.Inset(-1)); l.dragging {
		l.top = (in.Pointer.Y-bar.Min.Y)*l.count/max(bar.Dy(), 1) - l.shown()/2
		return true
	}
	if in.Wheel == 0 || !in.Pointer.In(l.Box) {
		return false
	}
	l.top += in.Wheel
	return true
}

func (l *List) shown() int { return max((l.Box.Dy()+l.Gap)/max(l.RowHeight+l.Gap, 1), 1) }

// Row is the box of the i-th row, which is empty if it is out of view.
func (l *List) Row(i int) image.Rectangle {
	if i < l.top || i >= l.top+l.shown() {
		return image.Rectangle{}
	}
	row := canvas.Box(l.Box.Min.X, l.Box.Min.Y+(i-l.top)*(l.RowHeight+l.Gap), l.Box.Dx(), l.RowHeight)
	if !l.bar().Empty() {
		row.Max.X -= scrollbarWidth + 3
	}
	return row
}

// bar is empty if all the rows fit.
func (l *List) bar() image.Rectangle {
	if l.count <= l.shown() {
		return image.Rectangle{}
	}
	return canvas.Box(l.Box.Max.X-scrollbarWidth, l.Box.Min.Y, scrollbarWidth, l.shown()*(l.RowHeight+l.Gap)-l.Gap)
}

// Draw paints the scrollbar. The form draws the rows.
func (l *List) Draw(c *canvas.Canvas) {
	bar := l.bar()
	if bar.Empty() {
		return
	}
	height, ink := max(bar.Dy()*l.shown()/l.count, leastThumb), canvas.Muted
	if l.dragging {
		ink = canvas.Gold
	}
	c.Fill(bar, canvas.Dark)
	c.Plate(canvas.Box(bar.Min.X, bar.Min.Y+(bar.Dy()-height)*l.top/(l.count-l.shown()), bar.Dx(), height), ink, canvas.Dark)
}
