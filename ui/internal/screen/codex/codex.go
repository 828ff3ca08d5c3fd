// Package codex is the reference screen for classes, weapons, passives, game types and enemies. Its pages
// are generated from the rules, so an edited or added row shows up by itself.
//
// Start with chapters.go, which lists the pages. hero.go, weapon.go, mode.go and enemy.go fill them in,
// and page.go and picture.go draw them. This file is the screen, with its grid of tiles.
package codex

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	indexWidth          = 200
	indexRows           = 8
	maxColumns          = 4
	maxColumnsWithNames = 2 // with more, a tile has room only for its picture
	pagerHeight         = 14
)

type screen struct {
	*menu.Context
	chapters []chapter
	tabs     menu.Tabs
	form     widget.Form
	openedAt fixed.Ticks // when the current page was opened
	links    []link      // as last drawn
}

// link is a clickable area that opens another row's page.
type link struct {
	box    image.Rectangle
	target *data.Entry
}

// New opens the codex at its first page.
func New(ctx *menu.Context, rules *data.Rules) menu.Screen {
	s := &screen{Context: ctx, chapters: buildChapters(rules), openedAt: ctx.Canvas.Now}
	for _, chapter := range s.chapters {
		s.tabs.Labels = append(s.tabs.Labels, chapter.title)
	}
	return s
}

func (*screen) Name() string { return "codex" }

type layout struct{ tabs, index, tiles, button, page image.Rectangle }

func (s *screen) layout() (l layout) {
	l.page = s.PageBounds()
	l.tabs = canvas.CutTop(&l.page, menu.TabsHeight)
	canvas.CutTop(&l.page, menu.PanelGap)
	l.index = canvas.CutLeft(&l.page, indexWidth)
	canvas.CutLeft(&l.page, menu.PanelGap)
	l.tiles = l.index.Inset(canvas.Padding)
	l.button = canvas.CutBottom(&l.tiles, widget.ButtonHeight)
	canvas.CutBottom(&l.tiles, widget.Gap)
	return l
}

func (s *screen) activeChapter() *chapter { return &s.chapters[s.tabs.Active] }

func (s *screen) Update(in *input.State) bool {
	l := s.layout()
	s.tabs.Box = l.tabs
	if s.tabs.Update(s.Context, in) {
		s.openedAt, s.links = s.Canvas.Now, nil
	}
	if s.activeChapter().updateSelection(in, l.tiles) || s.followLink(in) {
		s.openedAt, s.links = s.Canvas.Now, nil
		s.Sounds.Play(cue.Move)
	}
	s.form.Begin(in, s.Sounds)
	return !s.form.Button(l.button, "codex.close") && !s.BackPressed(in)
}

func (s *screen) followLink(in *input.State) bool {
	clicked := slices.IndexFunc(s.links, func(l link) bool { return in.Clicked(l.box) })
	if clicked < 0 {
		return false
	}
	for i := range s.chapters {
		if at := slices.IndexFunc(s.chapters[i].topics, func(t topic) bool { return t.row == s.links[clicked].target }); at >= 0 {
			s.tabs.Active, s.chapters[i].selected = i, at
			return true
		}
	}
	return false
}

func (s *screen) Draw() {
	c, l, chapter := s.Canvas, s.layout(), s.activeChapter()
	s.tabs.Draw(s.Context)
	c.DrawPanel(l.index)
	chapter.drawIndex(c, l.tiles)
	s.form.Draw(c)
	topic := &chapter.topics[chapter.selected]
	s.links = topic.buildPage().draw(c, c.DrawPanel(l.page), topic.row, c.Now-s.openedAt)
	widget.DrawFooter(c, s.Hint("codex.browse", action.Up, action.Left, action.Down, action.Right),
		s.Hint("codex.chapter", action.PreviousTab, action.NextTab), s.Hint("codex.close", action.Back))
}

func (ch *chapter) columnCount() int { return min((len(ch.topics)+indexRows-1)/indexRows, maxColumns) }

// visibleRange is the range of topics on the current grid. A long chapter is split over several grids.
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
	ch.selected = widget.Cycle(ch.selected, in.Repeated.Axis(action.Left, action.Right), count)
	rows := (count + columns - 1) / columns
	row := widget.Cycle(ch.selected/columns, in.Repeated.Axis(action.Up, action.Down), rows)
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
			pictureWidth = 20
		}
		c.DrawSpriteWith(canvas.CutLeft(&tile, pictureWidth), picture)
		canvas.CutRight(&tile, 3)
		c.DrawText(tile, style, i18n.Content(ch.topics[i].row.Name))
	}
}
