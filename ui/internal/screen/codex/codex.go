// Package codex is the reference screen for builds, game types, stages and enemies. Its pages are generated from the rules, so an
// edited or added row shows up by itself.
//
// Start with chapters.go, which lists the pages. index.go is the grid of tiles, page.go, note.go and picture.go draw a page,
// and the other files each fill in one kind of page.
package codex

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	indexWidth = 200
	tabRows    = 2
	tabsHeight = 27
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
	s := &screen{Context: ctx, chapters: buildChapters(ctx, rules), tabs: menu.Tabs{Rows: tabRows}, openedAt: ctx.Canvas.Now}
	for _, chapter := range s.chapters {
		s.tabs.Labels = append(s.tabs.Labels, chapter.title)
	}
	return s
}

func (*screen) Name() string { return "codex" }

type layout struct{ tabs, index, tiles, button, page image.Rectangle }

func (s *screen) layout() (l layout) {
	l.page = s.PageBounds()
	l.page.Min.Y -= tabsHeight - menu.TabsHeight // the second row of tabs comes out of the margin
	l.tabs = canvas.CutTop(&l.page, tabsHeight)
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
		s.activeChapter().selectLinked(s.links)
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
		if s.chapters[i].selectLinked(s.links[clicked : clicked+1]) {
			s.tabs.Active = i
			return true
		}
	}
	return false
}

// selectLinked selects the first topic that one of the links leads to, unless the selected one is among them. So a player with no
// mouse gets from a weapon to its talents by turning to the next chapter. It reports whether any link leads into the chapter.
func (ch *chapter) selectLinked(links []link) bool {
	isLinked := func(t topic) bool { return slices.ContainsFunc(links, func(l link) bool { return l.target == t.row }) }
	at := slices.IndexFunc(ch.topics, isLinked)
	if at >= 0 && !isLinked(ch.topics[ch.selected]) {
		ch.selected = at
	}
	return at >= 0
}

func (s *screen) Draw() {
	c, l, chapter := s.Canvas, s.layout(), s.activeChapter()
	s.tabs.Draw(s.Context)
	c.DrawPanel(l.index)
	chapter.drawIndex(c, l.tiles)
	s.form.Draw(c)
	topic := &chapter.topics[chapter.selected]
	s.links = topic.buildPage().draw(c, c.DrawPanel(l.page), topic, c.Now-s.openedAt)
	widget.DrawFooter(c, s.Hint("codex.browse", action.Up, action.Left, action.Down, action.Right),
		s.Hint("codex.chapter", action.PreviousTab, action.NextTab), s.Hint("codex.close", action.Back))
}
