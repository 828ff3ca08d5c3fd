package widget

import (
	"image"

	"altair/data/msg"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
)

const (
	scrollbarWidth = 5
	minThumbHeight = 12
)

// List is a column of a form's controls that scrolls to follow the focus, the wheel or its scrollbar.
// Set Box, RowHeight and Gap, declare one control in each of Rows, and Draw the bar.
type List struct {
	Box            image.Rectangle
	RowHeight, Gap int

	count, top int
	dragging   bool
}

// Rows is the box of each row. One that is out of view has an empty box, and its control must be declared
// anyway, so that the focus can reach it.
func (l *List) Rows(f *Form, count int) []image.Rectangle {
	l.count = count
	first := len(f.controls)
	focused := f.Focus - first
	inList := focused >= 0 && focused < count
	if scrolled := l.handleScroll(f.in); inList && !scrolled {
		l.top = min(max(l.top, focused-l.visibleRows()+1), focused)
	}
	if l.top = max(min(l.top, count-l.visibleRows()), 0); inList {
		f.Focus = first + min(max(focused, l.top), l.top+l.visibleRows()-1)
	}
	boxes := make([]image.Rectangle, count)
	for i := range boxes {
		boxes[i] = l.RowBox(i)
	}
	return boxes
}

// handleScroll reports whether the mouse moved the view.
func (l *List) handleScroll(in *input.State) bool {
	bar := l.scrollbarBox()
	if l.dragging = l.dragging && in.Held.Has(action.Click) || !bar.Empty() && in.Clicked(bar.Inset(-1)); l.dragging {
		l.top = (in.Pointer.Y-bar.Min.Y)*l.count/max(bar.Dy(), 1) - l.visibleRows()/2
		return true
	}
	if in.Wheel == 0 || !in.Pointer.In(l.Box) {
		return false
	}
	l.top += in.Wheel
	return true
}

func (l *List) visibleRows() int { return max((l.Box.Dy()+l.Gap)/max(l.RowHeight+l.Gap, 1), 1) }

// RowBox is the box of the i-th row, which is empty if it is out of view.
func (l *List) RowBox(i int) image.Rectangle {
	if i < l.top || i >= l.top+l.visibleRows() {
		return image.Rectangle{}
	}
	row := canvas.Box(l.Box.Min.X, l.Box.Min.Y+(i-l.top)*(l.RowHeight+l.Gap), l.Box.Dx(), l.RowHeight)
	if !l.scrollbarBox().Empty() {
		row.Max.X -= scrollbarWidth + 3
	}
	return row
}

// scrollbarBox is empty if all the rows fit.
func (l *List) scrollbarBox() image.Rectangle {
	if l.count <= l.visibleRows() {
		return image.Rectangle{}
	}
	return canvas.Box(l.Box.Max.X-scrollbarWidth, l.Box.Min.Y, scrollbarWidth, l.visibleRows()*(l.RowHeight+l.Gap)-l.Gap)
}

// Draw paints the scrollbar. The form draws the rows.
func (l *List) Draw(c *canvas.Canvas) {
	bar := l.scrollbarBox()
	if bar.Empty() {
		return
	}
	height, clr := max(bar.Dy()*l.visibleRows()/l.count, minThumbHeight), canvas.Muted
	if l.dragging {
		clr = canvas.Gold
	}
	c.Fill(bar, canvas.Dark)
	c.DrawRaisedTile(canvas.Box(bar.Min.X, bar.Min.Y+(bar.Dy()-height)*l.top/(l.count-l.visibleRows()), bar.Dx(), height), clr, canvas.Dark)
}

// DrawTiles paints a list whose rows are a form's Items: a tile and its contents for each row in view, and the scrollbar.
func (l *List) DrawTiles(c *canvas.Canvas, count, focused int, drawRow func(row image.Rectangle, i int)) {
	for i := range count {
		if row := l.RowBox(i); !row.Empty() {
			DrawTile(c, row, i == focused)
			drawRow(row, i)
		}
	}
	l.Draw(c)
}

// Column is a right-aligned column at the end of a table's rows. Draw a row's columns from right to left.
type Column struct {
	title    msg.ID
	minWidth int
}

func NewColumn(title msg.ID, minWidth int) Column { return Column{title, minWidth} }

// Width is the column's minimum width, or more if the title needs it.
func (col Column) Width(c *canvas.Canvas) int {
	return max(col.minWidth, c.TextWidth(canvas.Body, i18n.T(col.title))+2*Gap)
}

// DrawCell draws the column's cell at the end of a row, and cuts it off the row.
func (col Column) DrawCell(c *canvas.Canvas, row *image.Rectangle, style canvas.Style, text string) {
	cell := canvas.CutRight(row, col.Width(c))
	canvas.CutRight(&cell, Gap)
	c.DrawText(cell, style.RightAligned(), text)
}

// DrawTitle is DrawCell for the table's heading.
func (col Column) DrawTitle(c *canvas.Canvas, heading *image.Rectangle) {
	col.DrawCell(c, heading, canvas.Body.WithColor(canvas.Muted), i18n.T(col.title))
}
