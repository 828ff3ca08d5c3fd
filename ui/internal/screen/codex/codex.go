// Package codex is the book of classes, weapons, passives, arms, game types and enemies. Its pages are
// written from the rules, so an edited or added row shows up by itself.
//
// Start with write.go, which turns the rules into pages through one file for each kind of row. A page
// is plain data: page.go draws it, index.go lists a chapter's, and this file takes the input.
package codex

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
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
	openedAt fixed.Ticks // when the page was turned to
	links    []link      // as last drawn
}

// link is a place on the page that leads to another row's.
type link struct {
	box    image.Rectangle
	target *data.Entry
}

// New opens the codex at its first page.
func New(ctx *menu.Context, rules *data.Rules) menu.Screen {
	s := &screen{Context: ctx, chapters: buildChapters(rules), openedAt: ctx.Canvas.Now}
	for _, chapter := range s.chapters {
		s.tabs.Labels = append(s.tabs.Labels, msg.ID(chapter.title))
	}
	s.Update(&input.State{}) // lays out the tabs and the button, for a frame that comes before a tick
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
	return !s.form.Button(l.button, "Close") && !s.BackPressed(in)
}

func (s *screen) followLink(in *input.State) bool {
	clicked := slices.IndexFunc(s.links, func(l link) bool { return in.Clicked(l.box) })
	if clicked < 0 {
		return false
	}
	for i := range s.chapters {
		if at := slices.IndexFunc(s.chapters[i].pages, func(p page) bool { return p.Entry == s.links[clicked].target }); at >= 0 {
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
	s.links = chapter.pages[chapter.selected].draw(c, c.DrawPanel(l.page), c.Now-s.openedAt)
	widget.DrawFooter(c, s.Hint("Browse", input.Up, input.Left, input.Down, input.Right),
		s.Hint("Chapter", input.PreviousTab, input.NextTab), s.Hint("Close", input.Back))
}
