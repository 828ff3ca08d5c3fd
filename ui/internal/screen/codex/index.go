package codex

import (
	"image"
	"slices"
	"strings"

	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	minRows             = 8
	maxColumnsWithNames = 2 // with more, a tile has room only for its picture
	pagerHeight         = 12
)

// grid is the most tiles that a chapter shows at once.
type grid struct{ columns, rows int }

var (
	namedIcons   = grid{2, 12}
	largeIcons   = grid{5, 8}
	largeSprites = grid{4, 8}
)

// shape is the grid that the chapter uses. A short chapter has fewer and larger tiles.
func (ch *chapter) shape() grid {
	columns := min((len(ch.topics)+minRows-1)/minRows, ch.grid.columns)
	return grid{columns, min(max((len(ch.topics)+columns-1)/columns, minRows), ch.grid.rows)}
}

func (g grid) size() int { return g.columns * g.rows }

// visibleRange is the range of topics on the current grid. A long chapter is split over several grids.
func (ch *chapter) visibleRange() (first, end int) {
	size := ch.shape().size()
	first = ch.selected / size * size
	return first, min(first+size, len(ch.topics))
}

// cutPager cuts a pager off the bottom of the tiles, if the chapter needs one.
func (ch *chapter) cutPager(tiles *image.Rectangle) widget.Pager {
	size := ch.shape().size()
	pager := widget.Pager{Page: ch.selected / size, Count: (len(ch.topics) + size - 1) / size}
	if pager.Count > 1 {
		pager.Box = canvas.CutBottom(tiles, pagerHeight)
	}
	return pager
}

func (ch *chapter) tileRect(tiles image.Rectangle, i int) image.Rectangle {
	g := ch.shape()
	return canvas.Column(canvas.Row(tiles, i/g.columns%g.rows, g.rows, 1), i%g.columns, g.columns, 1)
}

// updateSelection reports whether the player selected another topic.
func (ch *chapter) updateSelection(in *input.State, tiles image.Rectangle) bool {
	before, count, columns := ch.selected, len(ch.topics), ch.shape().columns
	first, end := ch.visibleRange()
	pager := ch.cutPager(&tiles)
	ch.selected = widget.Cycle(ch.selected, in.Repeated.Axis(action.Left, action.Right), count)
	row := widget.Cycle(ch.selected/columns, in.Repeated.Axis(action.Up, action.Down), (count+columns-1)/columns)
	ch.selected = min(row*columns+ch.selected%columns, count-1)
	if pager.Update(in) {
		ch.selected = pager.Page * ch.shape().size()
	}
	for i := first; i < end; i++ {
		if in.Clicked(ch.tileRect(tiles, i)) {
			ch.selected = i
		}
	}
	return ch.selected != before
}

func (ch *chapter) drawIndex(c *canvas.Canvas, tiles image.Rectangle) {
	pager := ch.cutPager(&tiles)
	pager.Draw(c)
	for i, end := ch.visibleRange(); i < end; i++ {
		tile, picture, style := ch.tileRect(tiles, i), ch.topics[i].thumbnail, canvas.Body.WithColor(canvas.Plain)
		if i == ch.selected {
			picture.Frame, style.Color = int(c.Now/frameDuration), canvas.Gold
		}
		widget.DrawTile(c, tile, i == ch.selected)
		if ch.shape().columns > maxColumnsWithNames {
			if ch.grid == largeIcons {
				picture.Zoom = 2
			}
			c.DrawSpriteWith(tile, picture)
			continue
		}
		pictureWidth := 32
		if ch.shape().columns > 1 {
			pictureWidth, picture.Zoom = 20, 1
		}
		c.DrawSpriteWith(canvas.CutLeft(&tile, pictureWidth), picture)
		canvas.CutRight(&tile, 2)
		c.DrawText(tile, style, fitName(c, tile, ch.topics[i].name()))
	}
}

// fitName shortens a name that would not wrap into its tile. Its page has it in full.
func fitName(c *canvas.Canvas, tile image.Rectangle, name string) string {
	isTooWide := func(word string) bool { return c.TextWidth(canvas.Body, word) > tile.Dx() }
	if slices.ContainsFunc(strings.Fields(name), isTooWide) || c.ParagraphHeight(canvas.Body, tile.Dx(), name) > tile.Dy() {
		return c.Shorten(canvas.CutTop(&tile, canvas.LineHeight), name)
	}
	return name
}
