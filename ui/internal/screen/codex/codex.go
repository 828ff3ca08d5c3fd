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
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const indexWidth = 200

type codex struct {
	*menu.Kit
	chapters []chapter
	tabs     menu.Tabs
	form     widget.Form
	opened   fixed.Ticks // when the page was turned to
	links    []link      // as last drawn
}

// link is a place on the page that leads to another row's.
type link struct {
	box image.Rectangle
	to  *data.Entry
}

// New opens the codex at its first page.
func New(kit *menu.Kit, rules *data.Rules) menu.Sheet {
	x := &codex{Kit: kit, chapters: write(rules), opened: kit.Canvas.Now}
	for _, chapter := range x.chapters {
		x.tabs.Labels = append(x.tabs.Labels, chapter.title)
	}
	x.Update(&input.State{}) // lays out the tabs and the button, for a frame that comes before a tick
	return x
}

func (*codex) Name() string { return "codex" }

type layout struct{ tabs, index, tiles, button, page image.Rectangle }

func (x *codex) layout() (l layout) {
	l.page = x.Page()
	l.tabs = canvas.CutTop(&l.page, menu.TabsHeight)
	canvas.CutTop(&l.page, menu.PanelGap)
	l.index = canvas.CutLeft(&l.page, indexWidth)
	canvas.CutLeft(&l.page, menu.PanelGap)
	l.tiles = l.index.Inset(canvas.Padding)
	l.button = canvas.CutBottom(&l.tiles, widget.ButtonHeight)
	canvas.CutBottom(&l.tiles, widget.Gap)
	return l
}

func (x *codex) chapter() *chapter { return &x.chapters[x.tabs.Open] }

func (x *codex) Update(in *input.State) bool {
	l := x.layout()
	x.tabs.Box = l.tabs
	if x.tabs.Update(x.Kit, in) {
		x.opened, x.links = x.Canvas.Now, nil
	}
	if x.chapter().browse(in, l.tiles) || x.followLink(in) {
		x.opened, x.links = x.Canvas.Now, nil
		x.Sounds.Cue(cue.Move)
	}
	x.form.Begin(in, x.Sounds)
	return !x.form.Button(l.button, "Close") && !x.WentBack(in)
}

func (x *codex) followLink(in *input.State) bool {
	clicked := slices.IndexFunc(x.links, func(l link) bool { return in.Clicked(l.box) })
	if clicked < 0 {
		return false
	}
	for i := range x.chapters {
		if at := slices.IndexFunc(x.chapters[i].pages, func(p page) bool { return p.Entry == x.links[clicked].to }); at >= 0 {
			x.tabs.Open, x.chapters[i].open = i, at
			return true
		}
	}
	return false
}

func (x *codex) Draw() {
	c, l, chapter := x.Canvas, x.layout(), x.chapter()
	x.tabs.Draw(x.Kit)
	c.Panel(l.index)
	chapter.drawIndex(c, l.tiles)
	x.form.Draw(c)
	x.links = chapter.pages[chapter.open].draw(c, c.Panel(l.page), c.Now-x.opened)
	widget.Footer(c, x.Hint("Browse", input.Up, input.Left, input.Down, input.Right),
		x.Hint("Chapter", input.PreviousTab, input.NextTab), x.Hint("Close", input.Back))
}
