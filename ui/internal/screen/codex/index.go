package codex

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	indexRows           = 8
	maxColumns          = 4
	maxColumnsWithNames = 2 // with more, a tile has room only for its picture
	pagerHeight         = 14
)

// chapter is one tab: a grid of tiles, and the page of the open one.
type chapter struct {
	title    string
	pages    []page
	selected int
}

func (ch *chapter) columnCount() int { return min((len(ch.pages)+indexRows-1)/indexRows, maxColumns) }

// visibleRange is the range of pages that have a tile. A chapter too long for one grid has several.
func (ch *chapter) visibleRange() (first, end int) {
	size := ch.columnCount() * indexRows
	first = ch.selected / size * size
	return first, min(first+size, len(ch.pages))
}

// cutPagerRects cuts the arrows that lead to the other grids off the foot of this one, if there are any.
func (ch *chapter) cutPagerRects(grid *image.Rectangle) (back, forward image.Rectangle) {
	if len(ch.pages) <= maxColumns*indexRows {
		return back, forward
	}
	line := canvas.CutBottom(grid, pagerHeight)
	return canvas.Column(line, 0, 2, 1), canvas.Column(line, 1, 2, 1)
}

func (ch *chapter) tileRect(grid image.Rectangle, i int) image.Rectangle {
	columns := ch.columnCount()
	return canvas.Column(canvas.Row(grid, i/columns%indexRows, indexRows, 1), i%columns, columns, 1)
}

// updateSelection reports whether the player turned to another page.
func (ch *chapter) updateSelection(in *input.State, grid image.Rectangle) bool {
	before, count, columns := ch.selected, len(ch.pages), ch.columnCount()
	first, end := ch.visibleRange()
	ch.selected = widget.Cycle(ch.selected, in.Repeated.Axis(input.Left, input.Right), count)
	rows := (count + columns - 1) / columns
	row := widget.Cycle(ch.selected/columns, in.Repeated.Axis(input.Up, input.Down), rows)
	ch.selected = min(row*columns+ch.selected%columns, count-1)

	switch back, forward := ch.cutPagerRects(&grid); {
	case in.Clicked(back):
		ch.selected = widget.Cycle(first, -1, count)
	case in.Clicked(forward):
		ch.selected = end % count
	}
	for i := first; i < end; i++ {
		if in.Clicked(ch.tileRect(grid, i)) {
			ch.selected = i
		}
	}
	return ch.selected != before
}

func (ch *chapter) drawIndex(c *canvas.Canvas, grid image.Rectangle) {
	if back, forward := ch.cutPagerRects(&grid); !back.Empty() {
		c.DrawText(back, canvas.Body.WithColor(canvas.Gold).Centered(), "< Back")
		c.DrawText(forward, canvas.Body.WithColor(canvas.Gold).Centered(), "More >")
	}
	for i, end := ch.visibleRange(); i < end; i++ {
		tile, picture, style := ch.tileRect(grid, i), ch.pages[i].thumbnail, canvas.Body.WithColor(canvas.Plain)
		if i == ch.selected {
			picture.Frame, style.Color = int(c.Now/frameDuration), canvas.Gold
		}
		widget.DrawTile(c, tile, i == ch.selected)
		if ch.columnCount() > maxColumnsWithNames {
			c.DrawSpriteWith(tile, picture)
			continue
		}
		c.DrawSpriteWith(ch.cutPictureRect(&tile), picture)
		c.DrawText(tile, style, ch.pages[i].Name)
	}
}

// cutPictureRect leaves the room for a tile's name. Two columns have only enough for an icon.
func (ch *chapter) cutPictureRect(tile *image.Rectangle) image.Rectangle {
	if ch.columnCount() == 1 {
		return canvas.CutLeft(tile, 32)
	}
	return canvas.CutLeft(tile, 22)
}
