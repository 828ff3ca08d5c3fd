package codex

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	indexRows           = 8
	maxColumns          = 4
	maxColumnsWithNames = 2 // with more, a tile has room only for its picture
	pagerHeight         = 14
)

func (ch *chapter) columnCount() int { return min((len(ch.topics)+indexRows-1)/indexRows, maxColumns) }

// visibleRange is the topics on the current grid. A long chapter is split over several grids.
func (ch *chapter) visibleRange() (first, end int) {
	size := ch.columnCount() * indexRows
	first = ch.selected / size * size
	return first, min(first+size, len(ch.topics))
}

// cutPagerRects cuts the Back and More buttons off the bottom of the grid, if the chapter needs them.
func (ch *chapter) cutPagerRects(grid *image.Rectangle) (back, forward image.Rectangle) {
	if len(ch.topics) <= maxColumns*indexRows {
		return back, forward
	}
	line := canvas.CutBottom(grid, pagerHeight)
	return canvas.Column(line, 0, 2, 1), canvas.Column(line, 1, 2, 1)
}

func (ch *chapter) tileRect(grid image.Rectangle, i int) image.Rectangle {
	columns := ch.columnCount()
	return canvas.Column(canvas.Row(grid, i/columns%indexRows, indexRows, 1), i%columns, columns, 1)
}

// updateSelection reports whether the player selected another topic.
func (ch *chapter) updateSelection(in *input.State, grid image.Rectangle) bool {
	before, count, columns := ch.selected, len(ch.topics), ch.columnCount()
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
		c.DrawText(back, canvas.Body.WithColor(canvas.Gold).Centered(), i18n.T("codex.previous_grid"))
		c.DrawText(forward, canvas.Body.WithColor(canvas.Gold).Centered(), i18n.T("codex.next_grid"))
	}
	for i, end := ch.visibleRange(); i < end; i++ {
		tile, picture, style := ch.tileRect(grid, i), ch.topics[i].thumbnail, canvas.Body.WithColor(canvas.Plain)
		if i == ch.selected {
			picture.Frame, style.Color = int(c.Now/frameDuration), canvas.Gold
		}
		widget.DrawTile(c, tile, i == ch.selected)
		if ch.columnCount() > maxColumnsWithNames {
			c.DrawSpriteWith(tile, picture)
			continue
		}
		pictureWidth := 32
		if ch.columnCount() > 1 {
			pictureWidth = noteIconSize
		}
		c.DrawSpriteWith(canvas.CutLeft(&tile, pictureWidth), picture)
		c.DrawText(tile, style, i18n.Content(ch.topics[i].row.Name))
	}
}
