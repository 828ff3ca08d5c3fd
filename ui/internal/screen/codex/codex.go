// Package codex is the reference screen for classes, weapons, passives, game types and enemies. Its pages
// are generated from the rules, so an edited or added row shows up by itself.
//
// Start with chapters.go, which lists the pages. hero.go, weapon.go, mode.go, enemy.go and attack.go fill
// them in, page.go and picture.go draw them, and index.go is the grid of tiles.
package codex

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const indexWidth = 200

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
	s.Update(&input.State{}) // lays out the tabs and the button, in case Draw comes first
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
	widget.DrawFooter(c, s.Hint("codex.browse", input.Up, input.Left, input.Down, input.Right),
		s.Hint("codex.chapter", input.PreviousTab, input.NextTab), s.Hint("codex.close", input.Back))
}
