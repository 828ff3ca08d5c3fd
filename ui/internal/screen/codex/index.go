package codex

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	indexRows    = 8
	mostColumns  = 4
	namedColumns = 2 // with more, a tile has room only for its picture
	pagerHeight  = 14
)

// chapter is one tab: a grid of tiles, and the page of the open one.
type chapter struct {
	title string
	pages []page
	open  int
}

func (ch *chapter) columns() int { return min((len(ch.pages)+indexRows-1)/indexRows, mostColumns) }

// shown is the range of pages that have a tile. A chapter too long for one grid has several.
func (ch *chapter) shown() (first, end int) {
	size := ch.columns() * indexRows
	first = ch.open / size * size
	return first, min(first+size, len(ch.pages))
}

// pager cuts the arrows that lead to the other grids off the foot of this one, if there are any.
func (ch *chapter) pager(grid *image.Rectangle) (back, forward image.Rectangle) {
	if len(ch.pages) <= mostColumns*indexRows {
		return back, forward
	}
	line := canvas.CutBottom(grid, pagerHeight)
	return canvas.Column(line, 0, 2, 1), canvas.Column(line, 1, 2, 1)
}

func (ch *chapter) tile(grid image.Rectangle, i int) image.Rectangle {
	columns := ch.columns()
	return canvas.Column(canvas.Row(grid, i/columns%indexRows, indexRows, 1), i%columns, columns, 1)
}

// browse reports whether the player turned to another page.
func (ch *chapter) browse(in *input.State, grid image.Rectangle) bool {
	before, count, columns := ch.open, len(ch.pages), ch.columns()
	first, end := ch.shown()
	ch.open = widget.Cycle(ch.open, in.Repeated.Axis(input.Left, input.Right), count)
	rows := (count + columns - 1) / columns
	row := widget.Cycle(ch.open/columns, in.Repeated.Axis(input.Up, input.Down), rows)
	ch.open = min(row*columns+ch.open%columns, count-1)

	switch back, forward := ch.pager(&grid); {
	case in.Clicked(back):
		ch.open = widget.Cycle(first, -1, count)
	case in.Clicked(forward):
		ch.open = end % count
	}
	for i := first; i < end; i++ {
		if in.Clicked(ch.tile(grid, i)) {
			ch.open = i
		}
	}
	return ch.open != before
}

func (ch *chapter) drawIndex(c *canvas.Canvas, grid image.Rectangle) {
	if back, forward := ch.pager(&grid); !back.Empty() {
		c.Text(back, canvas.Body.In(canvas.Gold).Centred(), "< Back")
		c.Text(forward, canvas.Body.In(canvas.Gold).Centred(), "More >")
	}
	for i, end := ch.shown(); i < end; i++ {
		tile, picture, style := ch.tile(grid, i), ch.pages[i].tile, canvas.Body.In(canvas.Plain)
		if i == ch.open {
			picture.Frame, style.Ink = int(c.Now/frameTime), canvas.Gold
		}
		widget.Tile(c, tile, i == ch.open)
		if ch.columns() > namedColumns {
			c.Picture(tile, picture)
			continue
		}
		c.Picture(ch.cutPicture(&tile), picture)
		c.Text(tile, style, ch.pages[i].Name)
	}
}

// cutPicture leaves the room for a tile's name. Two columns have only enough for an icon.
func (ch *chapter) cutPicture(tile *image.Rectangle) image.Rectangle {
	if ch.columns() == 1 {
		return canvas.CutLeft(tile, 32)
	}
	return canvas.CutLeft(tile, 22)
}
